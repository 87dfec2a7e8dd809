import type { Argv } from "yargs";
import { CliError } from "../../errors.ts";
import { type GlobalArgs, type Register, VALUE, withLists } from "../command.ts";
import { ALL_PROJECTS, CHANGE, LIMIT, LISTING, SCOPE, WRITING } from "./args.ts";

const PATH = { type: "string", demandOption: true, describe: "Such as preferences/package-manager.md" } as const;
const PREFIX = { type: "string", describe: "Only paths that start with this" } as const;

export const registerKnowledge: Register = (parser) => {
  parser.command(["knowledge", "membot"], "Read, search and edit what is remembered", (knowledge) => {
    knowledge.option("scope", SCOPE);
    registerBrowsing(knowledge);
    registerReading(knowledge);
    registerChanges(knowledge);
    registerTransfer(knowledge);
    knowledge.demandCommand(1, "Name a knowledge command.");
  });
};

function registerBrowsing(parser: Argv<GlobalArgs>): void {
  parser.command(
    "list [prefix]",
    "List the current entries",
    (command) => command.positional("prefix", PREFIX).options({ ...LISTING, limit: LIMIT }),
    async (args) => (await import("./browse.ts")).list(args),
  );
  parser.command(
    "tree [prefix]",
    "Show the entries' paths as a tree",
    (command) => command.positional("prefix", PREFIX).options(LISTING),
    async (args) => (await import("./tree.ts")).tree(args),
  );
  parser.command(
    "search <query>",
    "Find entries by their words, best first",
    (command) =>
      command
        .strict(false)
        .strictOptions()
        .positional("query", { type: "string", demandOption: true, describe: "Words or a question" })
        .options({
          ...ALL_PROJECTS,
          prefix: { ...PREFIX, ...VALUE },
          limit: { ...LIMIT, default: "10" },
        }),
    async (args) => (await import("./browse.ts")).search(args),
  );
}

function registerReading(parser: Argv<GlobalArgs>): void {
  parser.command(
    "read <path>",
    "Show an entry, with the quotes that it rests on",
    (command) =>
      command
        .positional("path", PATH)
        .option("at", { ...VALUE, describe: "The version to show (default: the latest)" }),
    async (args) => (await import("./read.ts")).read(args),
  );
  parser.command(
    "versions <path>",
    "List an entry's versions",
    (command) => command.positional("path", PATH),
    async (args) => (await import("./history.ts")).versions(args),
  );
  parser.command(
    "diff <path> [from] [to]",
    "Compare two versions of an entry",
    (command) =>
      command
        .positional("path", PATH)
        .positional("from", { type: "string", describe: "A version (default: the one before the latest)" })
        .positional("to", { type: "string", describe: "A version (default: the latest)" }),
    async (args) => (await import("./history.ts")).diff(args),
  );
}

function registerChanges(parser: Argv<GlobalArgs>): void {
  parser.command(
    "write <path> [content]",
    "Store an entry, or its next version",
    (command) =>
      command
        .positional("path", PATH)
        .positional("content", {
          type: "string",
          describe: "The text, after `--` if it starts with a dash (default: --file, or else standard input)",
        })
        .options(WRITING),
    async (args) => (await import("./change.ts")).write(args),
  );
  parser.command(
    "mv <path> [destination]",
    "Move an entry to another path, or to the other scope",
    (command) =>
      command
        .positional("path", PATH)
        .positional("destination", { type: "string", describe: "A path that is free" })
        .options({ ...CHANGE, to: { ...SCOPE, conflicts: "destination", describe: "The scope to move it to" } }),
    async ({ destination, to, ...args }): Promise<void> => {
      if (to) return (await import("./scope.ts")).moveScope(args, to);
      if (destination !== undefined) return (await import("./change.ts")).move({ ...args, destination });
      throw new CliError("usage", "An argument is missing.", { hint: "Give a destination, or --to user." });
    },
  );
  parser.command(
    "rm <path> [more..]",
    "Retire entries, and keep their history",
    (command) =>
      withLists(command, ["more"])
        .positional("path", PATH)
        .positional("more", { type: "string", array: true, describe: "More paths" })
        .options(CHANGE),
    async (args) => (await import("./change.ts")).remove(args),
  );
  parser.command(
    "forget <path>",
    "Erase a fact for good, wherever a dream put it",
    (command) =>
      command.positional("path", PATH).option("yes", { alias: "y", type: "boolean", describe: "Do not ask first" }),
    async (args) => (await import("./forget.ts")).forgetCommand(args),
  );
}

function registerTransfer(parser: Argv<GlobalArgs>): void {
  parser.command(
    "export [file]",
    "Back up entries, history, evidence and dream state",
    (command) =>
      command
        .positional("file", { type: "string", describe: "Where to write (default: standard output)" })
        .options(ALL_PROJECTS),
    async (args) => (await import("./export.ts")).exportStore(args),
  );
  parser.command(
    "import [file]",
    "Merge an export into the store",
    (command) =>
      command
        .positional("file", {
          type: "string",
          describe: "What `knowledge export` wrote (default: standard input)",
        })
        .option("membot", {
          type: "string",
          describe: "Read Botholomew 0.18's store, here or in its usual place (fetches DuckDB with npm)",
        }),
    async (args) =>
      args.membot === undefined
        ? (await import("./import.ts")).importStore(args)
        : (await import("./membot.ts")).importFromMembot(args),
  );
}
