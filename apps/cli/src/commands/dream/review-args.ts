import type { Argv } from "yargs";
import type { GlobalArgs } from "../command.ts";

export function registerReview(dream: Argv<GlobalArgs>): void {
  dream.command(
    "suggestions",
    "List what dreams were not sure of, best first",
    (command) => command,
    async (args) => (await import("./suggestions.ts")).suggestionsCommand(args),
  );
}
