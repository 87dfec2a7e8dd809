import { ENGINES, MODES } from "../../config/keys.ts";
import { type Command, commaList, command, group, needed, optional, VALUE, wholeNumber } from "../command.ts";

const id = needed("The dream's id, or the start of it");
const since = {
  alias: "s",
  ...VALUE,
  describe: "Review all from this time on, read or not: an ISO date or time, or 90m, 24h, 7d, 2w",
} as const;
const mode = { choices: MODES, describe: "reflect also stores patterns; organize also tidies up" } as const;
const outcome = {
  "dry-run": { type: "boolean", describe: "Show the report, and change nothing" },
  review: { type: "boolean", describe: "Save the plan for approval, and apply nothing" },
  format: { choices: ["text", "markdown"], describe: "How to print the report" },
} as const;

const IDS = { ...VALUE, array: true } as const;
const SCHEDULERS = ["cron", "systemd", "launchd", "github"] as const;

export const DREAM: Command = group(["dream"], "Review recent threads, and keep what is worth keeping", [
  command("run", "Dream now", {
    aliases: ["$0"],
    takes: {
      since,
      ...outcome,
      engine: { choices: ENGINES, describe: "What proposes the changes" },
      model: { ...VALUE, describe: "The model, for an engine that has one" },
      mode,
      scheduled: { type: "boolean", describe: "Skip unless dream_enabled, and while a person is active" },
    },
    run: async (args) => (await import("./run.ts")).dreamCommand(args),
  }),
  command("brief", "Print a dream's work, for any agent to answer", {
    takes: { since, mode },
    run: async (args) => (await import("./brief.ts")).briefCommand(args),
  }),
  command("apply <file>", "Verify and apply an agent's answer", {
    takes: { file: needed("A JSON proposal, or - for stdin"), ...outcome, mode },
    run: async (args) => (await import("./brief.ts")).applyCommand(args),
  }),
  command("review", "Keep, edit or drop what waits, one key each", {
    takes: {
      all: { type: "boolean", describe: "Go on through what is stored" },
      list: {
        type: "boolean",
        conflicts: ["keep", "drop", "move", "share", "edit"],
        describe: "Print the items with their ids, and ask nothing",
      },
      keep: { ...IDS, describe: "Keep these items" },
      drop: { ...IDS, describe: "Drop these items. A stored fact may be named by its path" },
      move: { ...IDS, describe: "Keep these in the other scope: yours, or the project's" },
      share: { ...IDS, describe: "Keep these, and write them to .botholomew/memory/ for your team" },
      edit: { ...VALUE, describe: "Keep this item, in the words of --text" },
      text: { ...VALUE, describe: "The new words for --edit" },
    },
    run: async (args) => (await import("../../review/command.ts")).reviewCommand(args),
  }),
  command("suggestions", "List what dreams were not sure of, best first", {
    takes: {
      accept: { ...IDS, describe: "Store these, and publish them at once" },
      dismiss: { ...IDS, describe: "Drop these, so that they are not suggested again" },
    },
    run: async (args) => (await import("../../review/command.ts")).suggestionsCommand(args),
  }),
  command("show <id>", "Show a dream's items, with diffs and quotes", {
    takes: { id },
    run: async (args) => (await import("./review.ts")).showCommand(args),
  }),
  command("approve <id>", "Apply a plan that awaits review", {
    takes: {
      id,
      only: {
        ...commaList((text: string): number[] => text.split(",").map(wholeNumber("An item of --only"))),
        describe: "Apply just these items, as in 1,3, and reject the rest",
      },
    },
    run: async (args) => (await import("./review.ts")).approveCommand(args),
  }),
  command("reject <id>", "Drop a plan that awaits review", {
    takes: { id },
    run: async (args) => (await import("./review.ts")).rejectCommand(args),
  }),
  command("explain <text>", "Show why the local engine keeps a statement, or does not", {
    takes: { text: needed("Words from a thread, or any statement") },
    run: async (args) => (await import("./explain.ts")).explainCommand(args),
  }),
  command("given [id]", "Show what hooks gave a conversation, and why", {
    takes: { id: optional("The agent's session id, or the start of it (default: the latest)") },
    run: async (args) => (await import("./given.ts")).givenCommand(args),
  }),
  command("undo [id]", "Take back a dream, or any other change to memory", {
    takes: { id: optional("Its id, or the start of it (default: the latest change)") },
    run: async (args) => (await import("./undo.ts")).undoCommand(args),
  }),
  command("status", "Show whether dreams are running, and how they went", {
    takes: { check: { type: "boolean", describe: "Exit 1 if dreams are failing or overdue" } },
    run: async (args) => (await import("../../status/command.ts")).statusCommand(args),
  }),
  command("diary", "Show what recent dreams changed", {
    takes: {
      number: { ...VALUE, alias: "n", coerce: wholeNumber("-n"), default: 5, describe: "How many entries to show" },
      html: { ...VALUE, describe: "Write it all as one web page, to this file or -" },
    },
    run: async (args) => (await import("../../diary/command.ts")).diaryCommand(args),
  }),
  command("schedule", "Print or install a job that dreams on dream_schedule", {
    takes: {
      format: { choices: SCHEDULERS, default: "cron", describe: "The scheduler to print it for" },
      install: { type: "boolean", conflicts: "remove", describe: "Put it in your crontab, and turn dream_enabled on" },
      remove: { type: "boolean", describe: "Take it out of your crontab, and turn dream_enabled off" },
    },
    run: async (args) => (await import("../../schedule/command.ts")).scheduleCommand(args),
  }),
]);
