import { HOST_NAMES } from "@botholomew/hosts";
import type { Register } from "../command.ts";

export const registerHook: Register = (parser) => {
  parser.command(
    "hook <agent>",
    "Answer an agent's hook with memory. `setup` connects it",
    (command) =>
      command.positional("agent", {
        choices: HOST_NAMES,
        demandOption: true,
        describe: "Whose hook JSON comes on standard input",
      }),
    async ({ agent, dir }) => {
      await (await import("../../hooks/hook.ts")).serveHook(agent, dir);
    },
  );
  // Only hooks run this one, so the help leaves it out.
  parser.command(
    "pass",
    false,
    (command) => command.option("early", { type: "boolean" }),
    async (args) => (await import("../../pass/pass.ts")).passCommand(args),
  );
};
