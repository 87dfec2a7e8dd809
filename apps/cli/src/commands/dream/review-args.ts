import type { Argv } from "yargs";
import type { GlobalArgs } from "../command.ts";
import { withLists } from "../lists.ts";

const IDS = { type: "string", array: true, requiresArg: true } as const;

export function registerReview(dream: Argv<GlobalArgs>): void {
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
            edit: { type: "string", requiresArg: true, describe: "Keep this item, in the words of --text" },
            text: { type: "string", requiresArg: true, describe: "The new words for --edit" },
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
