import yargs from "yargs";
import manifest from "../../../package.json" with { type: "json" };
import { refuseNegated } from "./commands/command.ts";
import { COMMANDS } from "./commands/index.ts";
import { CliError, reportError } from "./errors.ts";
import { markPlainWords, unmarkPlainWords } from "./plain-words.ts";
import { useProxy } from "./proxy.ts";

const TOO_FEW = /^Not enough non-option arguments.*/;

export async function runCli(args: string[]): Promise<void> {
  useProxy();
  const parser = yargs(markPlainWords(args))
    .scriptName("botholomew")
    .usage(
      "Memory for AI agents: correct yours once, and it holds.\n\n$0 [command]\n\nWith no command, it says how this project stands and what to do next.",
    )
    .locale("en")
    .parserConfiguration({
      "duplicate-arguments-array": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
    })
    .middleware(unmarkPlainWords, true)
    .middleware(refuseNegated(["dir"]), true)
    .option("dir", {
      alias: "d",
      type: "string",
      requiresArg: true,
      describe: "The project's folder (default: here or above)",
    })
    .option("json", { type: "boolean", describe: "Print one JSON value and nothing else" })
    .group(["dir", "json", "help", "version"], "Global options:")
    .version(manifest.version)
    .alias("help", "h")
    .recommendCommands()
    .strict()
    .wrap(Math.min(110, process.stdout.columns || 110))
    .exitProcess(false)
    .fail((message: string | null, error: Error | undefined): never => {
      if (error && error.name !== "YError") throw error;
      throw new CliError("usage", (message ?? String(error?.message)).replace(TOO_FEW, "An argument is missing."), {
        hint: "Add --help to see how the command is used. Text that starts with a dash goes last, after --.",
      });
    });
  try {
    const parsed = await parser.command(COMMANDS).parseAsync();
    if (parsed._.length === 0 && !parsed.help && !parsed.version)
      await (await import("./status/command.ts")).overviewCommand(parsed);
  } catch (error) {
    reportError(error, args.includes("--json"));
  }
}
