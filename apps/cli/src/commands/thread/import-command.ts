import { SOURCE_NAMES } from "@botholomew/threads/sources";
import type { Argv } from "yargs";
import type { GlobalArgs } from "../command.ts";
import type { ImportArgs } from "./args.ts";

export function registerImport(parser: Argv<GlobalArgs>): void {
  parser.command(
    "import <source> [path]",
    "Bring in another agent's history",
    (command: Argv<GlobalArgs>): Argv<ImportArgs> =>
      command
        .positional("source", { choices: SOURCE_NAMES, demandOption: true, describe: "Whose history it is" })
        .positional("path", {
          type: "string",
          describe: "A file or folder to take whole (default: the tool's usual place, or stdin for messages)",
        })
        .option("all", { type: "boolean", describe: "Take every project's conversations from the usual place" }),
    async (args: ImportArgs): Promise<void> => (await import("./import.ts")).runImport(args),
  );
}
