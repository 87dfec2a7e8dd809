import type { Argv } from "yargs";
import type { GlobalArgs, Register } from "../command.ts";

export const registerMcp: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command(
    "mcp",
    "Serve threads and knowledge to an MCP client, on stdio",
    (mcp) =>
      mcp
        .option("allow-writes", {
          type: "boolean",
          describe: "Let the client dream: add dream_brief and dream_apply",
        })
        .option("anywhere", {
          type: "boolean",
          describe: "Serve `remember` and the few tools that setup installs; outside a project, none",
        }),
    async (args) => (await import("../../mcp/mcp.ts")).runMcp(args),
  );
};
