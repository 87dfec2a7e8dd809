import { needed, type Register } from "../command.ts";

export const registerPrompt: Register = (parser) => {
  parser.command("prompt", "List and show the agent's prompt files", (prompt) => {
    prompt
      .command(
        "list",
        "List the prompts, and which are locked",
        (list) => list,
        async (args) => (await import("./prompt.ts")).listPrompts(args),
      )
      .command(
        "show <name>",
        "Print a prompt file",
        (show) => show.positional("name", needed("Such as beliefs or beliefs.md")),
        async (args) => (await import("./prompt.ts")).showPrompt(args),
      )
      .demandCommand(1, "Name a prompt command.");
  });
};
