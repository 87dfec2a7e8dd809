import type { Argv } from "yargs";
import { CliError } from "../../errors.ts";
import { type GlobalArgs, needed, optional, type Register, VALUE, withLists } from "../command.ts";
import { ALL_PROJECTS, CHANGE, LIMIT, LISTING, SCOPE, WRITING } from "./args.ts";

const PATH = needed("Such as preferences/package-manager.md");
const PREFIX = optional("Only paths that start with this");

export const registerKnowledge: Register = (parser) => {
  parser.command(["knowledge", "membot"], "Read, search and edit what is remembered", registerCommands);
};

function registerCommands(knowledge: Argv<GlobalArgs>): void {
  knowledge.option("scope", SCOPE);
  knowledge.command(
    "list [prefix]",
    "List the current entries",
    (command) => command.positional("prefix", PREFIX).options({ ...LISTING, limit: LIMIT }),
    async (args) => (await import("./browse.ts")).list(args),
  );
  knowledge.command(
    "tree [prefix]",
    "Show the entries' paths as a tree",
    (command) => command.positional("prefix", PREFIX).options(LISTING),
    async (args) => (await import("./browse.ts")).tree(args),
  );
  knowledge.command(
    "search <query>",
    "Find entries by their words, best first",
    (command) =>
      command
        .strict(false)
        .strictOptions()
        .positional("query", needed("Words or a question"))
        .options({
          ...ALL_PROJECTS,
          prefix: { ...PREFIX, ...VALUE },
          limit: { ...LIMIT, default: "10" },
        }),
    async (args) => (await import("./browse.ts")).search(args),
  );
  knowledge.command(
    "read <path>",
    "Show an entry, with the quotes that it rests on",
    (command) =>
      command
        .positional("path", PATH)
        .option("at", { ...VALUE, describe: "The version to show (default: the latest)" }),
    async (args) => (await import("./read.ts")).read(args),
  );
  knowledge.command(
    "versions <path>",
    "List an entry's versions",
    (command) => command.positional("path", PATH),
    async (args) => (await import("./history.ts")).versions(args),
  );
  knowledge.command(
    "diff <path> [from] [to]",
    "Compare two versions of an entry",
    (command) =>
      command
        .positional("path", PATH)
        .positional("from", optional("A version (default: the one before the latest)"))
        .positional("to", optional("A version (default: the latest)")),
    async (args) => (await import("./history.ts")).diff(args),
  );
  knowledge.command(
    "write <path> [content]",
    "Store an entry, or its next version",
    (command) =>
      command
        .positional("path", PATH)
        .positional(
          "content",
          optional("The text, after `--` if it starts with a dash (default: --file, or else standard input)"),
        )
        .options(WRITING),
    async (args) => (await import("./change.ts")).write(args),
  );
  knowledge.command(
    "mv <path> [destination]",
    "Move an entry to another path, or to the other scope",
    (command) =>
      command
        .positional("path", PATH)
        .positional("destination", optional("A path that is free"))
        .options({ ...CHANGE, to: { ...SCOPE, conflicts: "destination", describe: "The scope to move it to" } }),
    async ({ destination, to, ...args }): Promise<void> => {
      if (to) return (await import("./scope.ts")).moveScope(args, to);
      if (destination !== undefined) return (await import("./change.ts")).move({ ...args, destination });
      throw new CliError("usage", "An argument is missing.", { hint: "Give a destination, or --to user." });
    },
  );
  knowledge.command(
    "rm <path> [more..]",
    "Retire entries, and keep their history",
    (command) =>
      withLists(command, ["more"])
        .positional("path", PATH)
        .positional("more", { type: "string", array: true, describe: "More paths" })
        .options(CHANGE),
    async (args) => (await import("./change.ts")).remove(args),
  );
  knowledge.command(
    "forget <path>",
    "Erase a fact for good, wherever a dream put it",
    (command) =>
      command.positional("path", PATH).option("yes", { alias: "y", type: "boolean", describe: "Do not ask first" }),
    async (args) => (await import("./forget.ts")).forgetCommand(args),
  );
  knowledge.command(
    "export [file]",
    "Back up entries, history, evidence and dream state",
    (command) =>
      command.positional("file", optional("Where to write (default: standard output)")).options(ALL_PROJECTS),
    async (args) => (await import("./export.ts")).exportStore(args),
  );
  knowledge.command(
    "import [file]",
    "Merge an export into the store",
    (command) =>
      command
        .positional("file", optional("What `knowledge export` wrote (default: standard input)"))
        .option(
          "membot",
          optional("Read Botholomew 0.18's store, here or in its usual place (fetches DuckDB with npm)"),
        ),
    async (args) =>
      args.membot === undefined
        ? (await import("./import.ts")).importStore(args)
        : (await import("./membot.ts")).importFromMembot(args),
  );
  knowledge.demandCommand(1, "Name a knowledge command.");
}
