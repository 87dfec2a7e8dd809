import { SOURCE_NAMES } from "@botholomew/threads/sources";
import { needed, optional, type Register } from "../command.ts";
import { FILTERS, SEARCHING, VIEWING } from "./args.ts";

const ID = needed("The thread's id, or enough of its start");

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
        (command) => command.positional("id", ID).options(VIEWING),
        async (args) => (await import("./view.ts")).view(args),
      )
      .command(
        "search [pattern]",
        "Find messages by regex, or by relevance with --ranked",
        (command) =>
          command
            .positional("pattern", optional("A regex or a question; after `--` if it starts with a dash"))
            .options(SEARCHING),
        async (args) => (await import("./search.ts")).search(args),
      )
      .command(
        "import <source> [path]",
        "Bring in another agent's history",
        (command) =>
          command
            .positional("source", { choices: SOURCE_NAMES, demandOption: true, describe: "Whose history it is" })
            .positional(
              "path",
              optional("A file or folder to take whole (default: the tool's usual place, or stdin for messages)"),
            )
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
