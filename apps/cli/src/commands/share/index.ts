import { type Register, withLists } from "../command.ts";

export const registerShare: Register = (parser) => {
  parser.command(
    "share <paths..>",
    "Write entries to .botholomew/memory/, for you to commit",
    (command) => withLists(command, ["paths"]).positional("paths", { type: "string", array: true, demandOption: true }),
    async (args) => (await import("./share.ts")).shareCommand(args),
  );
};
