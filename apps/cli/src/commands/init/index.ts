import { type Register, VALUE } from "../command.ts";

export const registerInit: Register = (parser) => {
  parser.command(
    "init",
    "Make this folder a project. It overwrites nothing",
    (command) =>
      command.option("publish", { ...VALUE, describe: "Have dreams keep this file current, such as CLAUDE.md" }),
    async (args) => (await import("./init.ts")).initCommand(args),
  );
};
