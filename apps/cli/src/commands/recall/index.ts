import type { Argv } from "yargs";
import type { GlobalArgs, Register } from "../command.ts";
import type { RecallArgs } from "./recall.ts";

export const registerRecall: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command(
    "recall [query..]",
    "Show what was decided, how an error was fixed, or with no query, where you left off",
    (command: Argv<GlobalArgs>): Argv<RecallArgs> =>
      command
        .positional("query", { type: "string", array: true })
        .option("limit", { alias: "l", type: "number", requiresArg: true, describe: "How many passages (default: 3)" }),
    async (args: RecallArgs): Promise<void> => (await import("./recall.ts")).recallCommand(args),
  );
};
