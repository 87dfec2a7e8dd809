import path from "node:path";
import type { Project } from "@botholomew/dream";
import { agentTools, dreamingTools, rememberingTools, type Tool } from "@botholomew/dream/tools";
import { OWN_TOOLS } from "@botholomew/hosts";
import type { GlobalArgs } from "../commands/command.ts";
import { type Config, readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { meetFolder } from "../hooks/unregistered.ts";
import { windowOptions, withProject } from "../project.ts";
import { printNote } from "../terminal/output.ts";
import { findCallingTail, findCallingThread } from "./calling-thread.ts";
import { INSTRUCTIONS } from "./instructions.ts";
import { type CallMeta, serveTools } from "./server.ts";

export async function runMcp(args: GlobalArgs & { allowWrites?: boolean; anywhere?: boolean }): Promise<void> {
  if (args.json) throw new CliError("usage", "mcp has no --json form.", { hint: "Leave --json out." });
  // One server is installed for all folders, and it serves only those that hooks would.
  const found = args.anywhere ? meetFolder(path.resolve(args.dir ?? ".")) : undefined;
  if (found === null) return serveTools(INSTRUCTIONS.notSetUp, () => []);
  if (found && !readConfig(found.filesDir).hook_enabled) return serveTools(INSTRUCTIONS.off, () => []);
  await withProject(args, async (project: Project, config: Config): Promise<void> => {
    const review = config.dream_review;
    // An agent that a dream's own command started has no person to quote, and would wait for ever on that dream's lock.
    const writes = !process.env.BOTHOLOMEW_DREAMING;
    const dreaming =
      args.allowWrites && writes ? dreamingTools(project, { ...windowOptions(project, config), review }) : [];
    const reading = (meta: CallMeta): Tool[] =>
      agentTools(project, { findCurrent: () => findCallingTail(project, meta) }).filter(({ name }) =>
        found ? OWN_TOOLS.includes(name) : name !== "prompt_read",
      );
    const remembering = (meta: CallMeta): Tool[] =>
      found && writes ? rememberingTools(project, { review, findThread: () => findCallingThread(project, meta) }) : [];
    if (process.stdin.isTTY) printNote("Waiting for an MCP client on stdin. Ctrl-C stops it.");
    await serveTools(found ? INSTRUCTIONS.remembering : INSTRUCTIONS.reading, (meta) => [
      ...remembering(meta),
      ...reading(meta),
      ...dreaming,
    ]);
  });
}
