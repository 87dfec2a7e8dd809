import { CliError } from "../../errors.ts";
import { type Command, command } from "../command.ts";
import { OPTIONS } from "./args.ts";

const NEEDS = [
  ["except", "all"],
  ["purge", "remove"],
  ["everywhere", "remove"],
] as const;

export const SETUP: Command = command("setup", "Learn from this repository's conversations, and connect your agent", {
  takes: OPTIONS,
  async run(args) {
    for (const [flag, needed] of NEEDS)
      if (args[flag] && !args[needed])
        throw new CliError("usage", `--${flag} goes only with --${needed}.`, { hint: "Nothing was changed." });
    if (args.except && args.remove)
      throw new CliError("usage", "--except does not go with --remove.", {
        hint: "Nothing was changed. Run `botholomew setup --remove` in each repository that is to go.",
      });
    if (args.remove) return (await import("../../setup/remove.ts")).removeSetup(args);
    if (args.all) return (await import("../../setup/all.ts")).setupAll(args);
    return (await import("../../setup/setup.ts")).runSetup(args);
  },
});
