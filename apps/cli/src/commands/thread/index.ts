import { SOURCE_NAMES } from "@botholomew/threads/sources";
import type { Register } from "../command.ts";

const TIME = "an ISO date or date-time, or an age such as 90m, 24h, 7d, 2w";
const ID = { type: "string", demandOption: true, describe: "The thread's id, or enough of its start" } as const;
/** Without `nargs`, a flag would take a pattern of `true` or `false` as its own value. */
const SWITCH = { type: "boolean", nargs: 0 } as const;
const FILTERS = {
  type: {
    alias: "t",
    choices: ["chat_session", "worker_tick"],
    requiresArg: true,
    describe: "Only this type of thread",
  },
  since: { alias: "s", type: "string", requiresArg: true, describe: `Threads started at or after: ${TIME}` },
  until: { type: "string", requiresArg: true, describe: "Threads started at or before; a bare date includes that day" },
  limit: { alias: "l", type: "string", requiresArg: true, default: "20", describe: "How many to show, or `all`" },
} as const;

export const registerThread: Register = (parser) => {
  parser.command("thread", "List, read, search and import conversations", (thread) => {
    thread
      .command(
        "list",
        "List threads, newest first",
        (command) => command.options({ ...FILTERS, limit: { ...FILTERS.limit, default: "all" } }),
        async (args) => (await import("./list.ts")).list(args),
      )
      .command(
        "view <id>",
        "Show a thread's messages",
        (command) =>
          command.positional("id", ID).options({
            only: { type: "string", requiresArg: true, describe: "Only these roles, such as user,assistant" },
            around: { type: "string", requiresArg: true, describe: "Only this sequence number and five on each side" },
            full: { type: "boolean", describe: "Do not shorten long messages" },
          }),
        async (args) => (await import("./view.ts")).view(args),
      )
      .command(
        "search [pattern]",
        "Find messages by regex, or by relevance with --ranked",
        (command) =>
          command
            .positional("pattern", {
              type: "string",
              describe: "A regex or a question; after `--` if it starts with a dash",
            })
            .options({
              ...FILTERS,
              role: {
                alias: "r",
                choices: ["user", "assistant", "system", "tool"] as const,
                requiresArg: true,
                describe: "Only messages with this role",
              },
              kind: {
                alias: "k",
                choices: ["message", "thinking", "tool_use", "tool_result", "context_update", "status_change"] as const,
                requiresArg: true,
                describe: "Only messages of this kind",
              },
              "ignore-case": { ...SWITCH, alias: "i", describe: "On by default; --no-ignore-case turns it off" },
              "fixed-strings": { ...SWITCH, alias: "F", describe: "Take the pattern as plain text" },
              ranked: { ...SWITCH, describe: "Take the pattern as a question, and show the best messages first" },
              "include-dreams": { ...SWITCH, describe: "With --ranked, search dreams' audit threads too" },
            }),
        async (args) => (await import("./search.ts")).search(args),
      )
      .command(
        "import <source> [path]",
        "Bring in another agent's history",
        (command) =>
          command
            .positional("source", { choices: SOURCE_NAMES, demandOption: true, describe: "Whose history it is" })
            .positional("path", {
              type: "string",
              describe: "A file or folder to take whole (default: the tool's usual place, or stdin for messages)",
            })
            .option("all", { type: "boolean", describe: "Take every project's conversations from the usual place" }),
        async (args) => (await import("./import.ts")).runImport(args),
      )
      .command(
        "delete <id>",
        "Delete a thread for good",
        (command) =>
          command.positional("id", ID).option("yes", { alias: "y", type: "boolean", describe: "Do not ask first" }),
        async (args) => (await import("./delete.ts")).remove(args),
      )
      .demandCommand(1, "Name what to do with threads.");
  });
};
