import type { Argv } from "yargs";
import { type GlobalArgs, type Register, VALUE } from "../command.ts";
import { SCOPE } from "../knowledge/args.ts";
import type { RememberArgs } from "./remember.ts";

export const registerRemember: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command(
    "remember [text]",
    "Store a rule or a fact now, for the next conversation",
    (command: Argv<GlobalArgs>): Argv<RememberArgs> =>
      command
        .strict(false)
        .strictOptions()
        .positional("text", { type: "string", describe: "One rule or fact that reads well alone" })
        .options({
          path: { ...VALUE, describe: "Where to file it, such as preferences/package-manager.md" },
          scope: SCOPE,
          replaces: { ...VALUE, describe: "The path of an entry that it takes the place of" },
          guard: { ...VALUE, describe: "The part of the rule that code can check, as JSON" },
        }),
    async (args: RememberArgs): Promise<void> => (await import("./remember.ts")).rememberCommand(args),
  );
};
