import { type Command, command, group, needed, optional, VALUE, YES } from "../command.ts";
import { ALL_PROJECTS, CHANGE, LIMIT, LISTING, SCOPE, WRITING } from "./args.ts";

const path = needed("Such as preferences/package-manager.md");
const prefix = optional("Only paths that start with this");

const COMMANDS: Command[] = [
  command("list [prefix]", "List the current entries", {
    takes: { prefix, ...LISTING, limit: LIMIT },
    run: async (args) => (await import("./browse.ts")).list(args),
  }),
  command("tree [prefix]", "Show the entries' paths as a tree", {
    takes: { prefix, ...LISTING },
    run: async (args) => (await import("./browse.ts")).tree(args),
  }),
  command("search <query>", "Find entries by their words, best first", {
    anyWords: true,
    takes: {
      query: needed("Words or a question"),
      ...ALL_PROJECTS,
      prefix: { ...prefix, ...VALUE },
      limit: { ...LIMIT, default: 10 },
    },
    run: async (args) => (await import("./browse.ts")).search(args),
  }),
  command("read <path>", "Show an entry, with the quotes that it rests on", {
    takes: { path, at: { ...VALUE, describe: "The version to show (default: the latest)" } },
    run: async (args) => (await import("./history.ts")).read(args),
  }),
  command("versions <path>", "List an entry's versions", {
    takes: { path },
    run: async (args) => (await import("./history.ts")).versions(args),
  }),
  command("diff <path> [from] [to]", "Compare two versions of an entry", {
    takes: {
      path,
      from: optional("A version (default: the one before the latest)"),
      to: optional("A version (default: the latest)"),
    },
    run: async (args) => (await import("./history.ts")).diff(args),
  }),
  command("write <path> [content]", "Store an entry, or its next version", {
    anyWords: true,
    takes: {
      path,
      content: optional("The text, after `--` if it starts with a dash (default: --file, or else standard input)"),
      ...WRITING,
    },
    run: async (args) => (await import("./change.ts")).write(args),
  }),
  command("mv <path> [destination]", "Move an entry to another path, or to the other scope", {
    takes: {
      path,
      destination: optional("A path that is free"),
      ...CHANGE,
      to: { ...SCOPE, conflicts: "destination", describe: "The scope to move it to" },
    },
    run: async (args) => (await import("./change.ts")).move(args),
  }),
  command("rm <path> [more..]", "Retire entries, and keep their history", {
    takes: { path, more: { ...optional("More paths"), array: true }, ...CHANGE },
    run: async (args) => (await import("./change.ts")).remove(args),
  }),
  command("forget <path>", "Erase a fact for good, wherever a dream put it", {
    takes: { path, yes: YES },
    run: async (args) => (await import("./forget.ts")).forgetCommand(args),
  }),
  command("export [file]", "Back up entries, history, evidence and dream state", {
    takes: { file: optional("Where to write (default: standard output)"), ...ALL_PROJECTS },
    run: async (args) => (await import("./export.ts")).exportStore(args),
  }),
  command("import [file]", "Merge an export into the store", {
    takes: {
      file: optional("What `knowledge export` wrote (default: standard input)"),
      membot: optional("Read Botholomew 0.18's store, here or in its usual place (fetches DuckDB with npm)"),
    },
    run: async (args) =>
      args.membot === undefined
        ? (await import("./import.ts")).importStore(args)
        : (await import("./membot.ts")).importFromMembot(args),
  }),
];

export const KNOWLEDGE: Command = group(["knowledge", "membot"], "Read, search and edit what is remembered", COMMANDS, {
  scope: SCOPE,
});
