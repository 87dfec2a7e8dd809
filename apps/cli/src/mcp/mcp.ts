import path from "node:path";
import type { Project } from "@botholomew/dream";
import { agentTools, dreamingTools, type Tool } from "@botholomew/dream/tools";
import type { McpArgs } from "../commands/mcp/args.ts";
import type { Config } from "../config/read.ts";
import { readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { meetFolder } from "../hooks/unregistered.ts";
import { windowOptions, withProject } from "../project.ts";
import { printNote } from "../terminal/output.ts";
import { serveTools } from "./server.ts";

export async function runMcp(args: McpArgs): Promise<void> {
  if (args.json) throw new CliError("usage", "mcp has no --json form.", { hint: "Leave --json out." });
  // One server is installed for all folders, and it serves only those that hooks would.
  const found = args.anywhere ? meetFolder(path.resolve(args.dir ?? ".")) : undefined;
  if (found === null || (found && !readConfig(found.filesDir).hook_enabled)) return serveTools([]);
  await withProject(args, async (project: Project, config: Config): Promise<void> => {
    const tools = agentTools(project).filter((tool: Tool): boolean => tool.name !== "prompt_read");
    // An agent that a dream's own command started would wait for ever on that dream's lock.
    if (args.allowWrites && !process.env.BOTHOLOMEW_DREAMING) {
      const options = { ...windowOptions(project, config), review: config.dream_review };
      tools.push(...dreamingTools(project, options));
    }
    if (process.stdin.isTTY) printNote("Waiting for an MCP client on stdin. Ctrl-C stops it.");
    await serveTools(tools);
  });
}
