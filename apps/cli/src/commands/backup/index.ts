import type { Argv } from "yargs";
import type { GlobalArgs, Register } from "../command.ts";

type Args = GlobalArgs & { file: string; yes?: boolean };

const FILE = { type: "string", demandOption: true } as const;

export const registerBackup: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command(
    "backup <file>",
    "Save every project's memory and conversations, and your own memory, in one file",
    (command: Argv<GlobalArgs>): Argv<Args> => command.positional("file", FILE),
    async (args: Args): Promise<void> => (await import("../../backup/backup.ts")).backupCommand(args),
  );
  parser.command(
    "restore <file>",
    "Add what a backup holds to this machine's memory, and connect its agents",
    (command: Argv<GlobalArgs>): Argv<Args> =>
      command.positional("file", FILE).option("yes", { type: "boolean", describe: "Do not ask first" }),
    async (args: Args): Promise<void> => (await import("../../backup/restore.ts")).restoreCommand(args),
  );
};
