import { type Register, withLists } from "../command.ts";
import { OPTIONS } from "./args.ts";

export const registerSetup: Register = (parser) => {
  parser.command(
    "setup",
    "Learn from this repository's conversations, and connect your agent",
    (command) => withLists(command, ["except"]).options(OPTIONS),
    async (args) =>
      args.remove
        ? (await import("../../setup/remove.ts")).removeSetup(args)
        : args.all
          ? (await import("../../setup/all.ts")).setupAll(args)
          : (await import("../../setup/setup.ts")).runSetup(args),
  );
};
