import { SOURCE_NAMES } from "@botholomew/threads/sources";
import { type Command, command, group, needed, optional, YES } from "../command.ts";
import { FILTERS, SEARCHING, VIEWING } from "./args.ts";

const id = needed("The thread's id, or enough of its start");

export const THREAD: Command = group(["thread"], "List, read, search and import conversations", [
  command("list", "List threads, newest first", {
    takes: { ...FILTERS, limit: { ...FILTERS.limit, default: "all" } },
    run: async (args) => (await import("./list.ts")).list(args),
  }),
  command("view <id>", "Show a thread's messages", {
    takes: { id, ...VIEWING },
    run: async (args) => (await import("./view.ts")).view(args),
  }),
  command("search [pattern]", "Find messages by regex, or by relevance with --ranked", {
    anyWords: true,
    takes: { pattern: optional("A regex or a question; after `--` if it starts with a dash"), ...SEARCHING },
    run: async (args) => (await import("./search.ts")).search(args),
  }),
  command("import <source> [path]", "Bring in another agent's history", {
    takes: {
      source: { choices: SOURCE_NAMES, demandOption: true, describe: "Whose history it is" },
      path: optional("A file or folder to take whole (default: the tool's usual place, or stdin for messages)"),
      all: { type: "boolean", describe: "Take every project's conversations from the usual place" },
    },
    run: async (args) => (await import("./import.ts")).runImport(args),
  }),
  command("delete <id>", "Delete a thread for good", {
    takes: { id, yes: YES },
    run: async (args) => (await import("./delete.ts")).remove(args),
  }),
]);
