import { HOST_NAMES } from "@botholomew/hosts";
import { type Command, command, group, needed, optional, VALUE, wholeNumber, YES } from "./command.ts";
import { DREAM } from "./dream/index.ts";
import { SCOPE } from "./knowledge/args.ts";
import { KNOWLEDGE } from "./knowledge/index.ts";
import { SETUP } from "./setup/index.ts";
import { THREAD } from "./thread/index.ts";

const RULE_PATH = "The rule's entry, such as instructions/stash.md";

/** In the order of `--help`: the everyday commands come first. */
export const COMMANDS: Command[] = [
  SETUP,
  command("remember [text]", "Store a rule or a fact now, for the next conversation", {
    anyWords: true,
    takes: {
      text: optional("One rule or fact that reads well alone"),
      path: { ...VALUE, describe: "Where to file it, such as preferences/package-manager.md" },
      scope: SCOPE,
      replaces: { ...VALUE, describe: "The path of an entry that it takes the place of" },
      guard: { ...VALUE, describe: "The part of the rule that code can check, as JSON" },
    },
    run: async (args) => (await import("./remember.ts")).rememberCommand(args),
  }),
  command("recall [query..]", "Show what was decided, how an error was fixed, or with no query, where you left off", {
    takes: {
      query: { type: "string", array: true },
      limit: { ...VALUE, alias: "l", coerce: wholeNumber("--limit"), describe: "How many passages (default: 3)" },
    },
    run: async (args) => (await import("./recall/recall.ts")).recallCommand(args),
  }),
  group(["guard"], "List, set, remove and test the guards on rules", [
    command("list", "List the guards, each with its record", {
      run: async (args) => (await import("./guard.ts")).listCommand(args),
    }),
    command("set <path> <guard>", "Give a rule a guard, which is on at once", {
      takes: { path: needed(RULE_PATH), guard: needed("The guard, as JSON") },
      run: async (args) => (await import("./guard.ts")).setCommand(args),
    }),
    command("rm <path>", "Remove a guard, and keep its rule", {
      takes: { path: needed(RULE_PATH) },
      run: async (args) => (await import("./guard.ts")).setCommand(args),
    }),
    command("test [path]", "List the past calls that one guard, or all, would have held", {
      takes: { path: optional(RULE_PATH) },
      run: async (args) => (await import("./guard.ts")).testCommand(args),
    }),
  ]),
  KNOWLEDGE,
  command("share <paths..>", "Write entries to .botholomew/memory/, for you to commit", {
    takes: { paths: { ...needed(), array: true } },
    run: async (args) => (await import("./share.ts")).shareCommand(args),
  }),
  DREAM,
  THREAD,
  command("backup <file>", "Save every project's memory and conversations, and your own memory, in one file", {
    takes: { file: needed() },
    run: async (args) => (await import("../backup/backup.ts")).backupCommand(args),
  }),
  command("restore <file>", "Add what a backup holds to this machine's memory, and connect its agents", {
    takes: { file: needed(), yes: YES },
    run: async (args) => (await import("../backup/restore.ts")).restoreCommand(args),
  }),
  command("init", "Make this folder a project. It overwrites nothing", {
    takes: { publish: { ...VALUE, describe: "Have dreams keep this file current, such as CLAUDE.md" } },
    run: async (args) => (await import("./init/init.ts")).initCommand(args),
  }),
  group(["prompt"], "List and show the agent's prompt files", [
    command("list", "List the prompts, and which are locked", {
      run: async (args) => (await import("./prompt.ts")).listPrompts(args),
    }),
    command("show <name>", "Print a prompt file", {
      takes: { name: needed("Such as beliefs or beliefs.md") },
      run: async (args) => (await import("./prompt.ts")).showPrompt(args),
    }),
  ]),
  command("chat", "Talk to an agent that has this project's memory", {
    takes: {
      "thread-id": { ...VALUE, describe: "Resume this thread (the id's start will do)" },
      model: { ...VALUE, describe: "The model to talk to" },
    },
    run: async (args) => (await import("../chat/chat.ts")).runChat(args),
  }),
  command("mcp", "Serve threads and knowledge to an MCP client, on stdio", {
    takes: {
      "allow-writes": { type: "boolean", describe: "Let the client dream: add dream_brief and dream_apply" },
      anywhere: {
        type: "boolean",
        describe: "Serve `remember` and the few tools that setup installs; outside a project, none",
      },
    },
    run: async (args) => (await import("../mcp/mcp.ts")).runMcp(args),
  }),
  command("hook <agent>", "Answer an agent's hook with memory. `setup` connects it", {
    takes: { agent: { choices: HOST_NAMES, demandOption: true, describe: "Whose hook JSON comes on standard input" } },
    run: async ({ agent, dir }) => (await import("../hooks/hook.ts")).serveHook(agent, dir),
  }),
  // Only hooks run this one.
  command("pass", false, {
    takes: { early: { type: "boolean" } },
    run: async (args) => (await import("../pass/pass.ts")).passCommand(args),
  }),
  group(["models"], "Get the model that finds things by meaning", [
    command("download", "Fetch the embedding model (24 MB) from Hugging Face into models_dir", {
      run: async (args) => (await import("./models/download.ts")).runDownload(args),
    }),
    command("index", "Embed all of the project's threads and entries now, rather than bit by bit as you search", {
      run: async (args) => (await import("./models/embed.ts")).runIndex(args),
    }),
  ]),
];
