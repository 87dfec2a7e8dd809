import type { Argv } from "yargs";
import { ENGINES, MODES } from "../../config/keys.ts";
import { registerSchedule } from "../../schedule/index.ts";
import { type GlobalArgs, needed, optional, type Register, VALUE, withLists } from "../command.ts";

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

const IDS = { type: "string", array: true, requiresArg: true } as const;

export const registerDream: Register = (parser) => {
  parser.command("dream", "Review recent threads, and keep what is worth keeping", (dream) => {
    registerRuns(dream);
    registerControl(dream);
    registerViews(dream);
    registerSchedule(dream);
  });
};

function registerRuns(dream: Argv<GlobalArgs>): void {
  dream
    .command(
      ["run", "$0"],
      "Dream now",
      (command) =>
        command.options({
          since,
          ...outcome,
          engine: { choices: ENGINES, describe: "What proposes the changes" },
          model: { ...VALUE, describe: "The model, for an engine that has one" },
          mode,
          scheduled: { type: "boolean", describe: "Skip unless dream_enabled, and while a person is active" },
        }),
      async (args) => (await import("./run.ts")).dreamCommand(args),
    )
    .command(
      "brief",
      "Print a dream's work, for any agent to answer",
      (command) => command.options({ since, mode }),
      async (args) => (await import("./brief.ts")).briefCommand(args),
    )
    .command(
      "apply <file>",
      "Verify and apply an agent's answer",
      (command) =>
        command
          .positional("file", needed("A JSON proposal, or - for stdin"))
          .nargs("file", 1)
          .options({ ...outcome, mode }),
      async (args) => (await import("./apply.ts")).applyCommand(args),
    );
}

function registerControl(dream: Argv<GlobalArgs>): void {
  registerReview(dream);
  dream
    .command(
      "show <id>",
      "Show a dream's items, with diffs and quotes",
      (command) => command.positional("id", id),
      async (args) => (await import("./review.ts")).showCommand(args),
    )
    .command(
      "approve <id>",
      "Apply a plan that awaits review",
      (command) =>
        command
          .positional("id", id)
          .option("only", { ...VALUE, describe: "Apply just these items, as in 1,3, and reject the rest" }),
      async (args) => (await import("./review.ts")).approveCommand(args),
    )
    .command(
      "reject <id>",
      "Drop a plan that awaits review",
      (command) => command.positional("id", id),
      async (args) => (await import("./review.ts")).rejectCommand(args),
    )
    .command(
      "explain <text>",
      "Show why the local engine keeps a statement, or does not",
      (command) => command.positional("text", needed("Words from a thread, or any statement")),
      async (args) => (await import("./explain.ts")).explainCommand(args),
    )
    .command(
      "given [id]",
      "Show what hooks gave a conversation, and why",
      (command) =>
        command.positional("id", optional("The agent's session id, or the start of it (default: the latest)")),
      async (args) => (await import("./given.ts")).givenCommand(args),
    )
    .command(
      "undo [id]",
      "Put back what a dream changed",
      (command) => command.positional("id", optional("The dream's id, or the start of it (default: the latest)")),
      async (args) => (await import("./undo.ts")).undoCommand(args),
    );
}

function registerViews(dream: Argv<GlobalArgs>): void {
  dream
    .command(
      "status",
      "Show whether dreams are running, and how they went",
      (command) => command.option("check", { type: "boolean", describe: "Exit 1 if dreams are failing or overdue" }),
      async (args) => (await import("./status.ts")).statusCommand(args),
    )
    .command(
      "diary",
      "Show what recent dreams changed",
      (command) =>
        command.options({
          number: { alias: "n", type: "number", default: 5, requiresArg: true, describe: "How many entries to show" },
          html: { ...VALUE, describe: "Write it all as one web page, to this file or -" },
        }),
      async (args) => (await import("./diary.ts")).diaryCommand(args),
    );
}

function registerReview(dream: Argv<GlobalArgs>): void {
  dream
    .command(
      "review",
      "Keep, edit or drop what waits, one key each",
      (command) =>
        withLists(command, ["keep", "drop", "move", "share"])
          .options({
            all: { type: "boolean", describe: "Go on through what is stored" },
            list: { type: "boolean", describe: "Print the items with their ids, and ask nothing" },
            keep: { ...IDS, describe: "Keep these items" },
            drop: { ...IDS, describe: "Drop these items. A stored fact may be named by its path" },
            move: { ...IDS, describe: "Keep these in the other scope: yours, or the project's" },
            share: { ...IDS, describe: "Keep these, and write them to .botholomew/memory/ for your team" },
            edit: { ...VALUE, describe: "Keep this item, in the words of --text" },
            text: { ...VALUE, describe: "The new words for --edit" },
          })
          .conflicts("list", ["keep", "drop", "move", "share", "edit"]),
      async (args) => (await import("../../review/command.ts")).reviewCommand(args),
    )
    .command(
      "suggestions",
      "List what dreams were not sure of, best first",
      (command) =>
        withLists(command, ["accept", "dismiss"]).options({
          accept: { ...IDS, describe: "Store these, and publish them at once" },
          dismiss: { ...IDS, describe: "Drop these, so that they are not suggested again" },
        }),
      async (args) => (await import("../../review/command.ts")).suggestionsCommand(args),
    );
}
