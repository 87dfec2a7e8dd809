import type { Argv } from "yargs";
import type { GlobalArgs, Register } from "../command.ts";

const PATH = { type: "string", describe: "The rule's entry, such as instructions/stash.md" } as const;
const load = (): Promise<typeof import("./guard.ts")> => import("./guard.ts");

export const registerGuard: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command("guard", "List, set, remove and test the guards on rules", (guard: Argv<GlobalArgs>): void => {
    guard
      .command(
        "list",
        "List the guards, each with its record",
        (command) => command,
        async (args) => (await load()).listCommand(args),
      )
      .command(
        "set <path> <guard>",
        "Give a rule a guard, which is on at once",
        (command) =>
          command
            .positional("path", { ...PATH, demandOption: true })
            .positional("guard", { type: "string", demandOption: true, describe: "The guard, as JSON" }),
        async (args) => (await load()).setCommand(args),
      )
      .command(
        "rm <path>",
        "Remove a guard, and keep its rule",
        (command) => command.positional("path", { ...PATH, demandOption: true }),
        async (args) => (await load()).setCommand(args),
      )
      .command(
        "test [path]",
        "List the past calls that one guard, or all, would have held",
        (command) => command.positional("path", PATH),
        async (args) => (await load()).testCommand(args),
      )
      .demandCommand(1, "Name a guard command.");
  });
};
