import type { Argv } from "yargs";
import type { GlobalArgs, Register } from "../command.ts";

export const registerModels: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command("models", "Get the model that finds things by meaning", (models: Argv<GlobalArgs>): void => {
    models
      .command(
        "download",
        "Fetch the embedding model (24 MB) from Hugging Face into models_dir",
        {},
        async (args: object): Promise<void> => (await import("./download.ts")).runDownload(args),
      )
      .command(
        "index",
        "Embed all of the project's threads and entries now, rather than bit by bit as you search",
        {},
        async (args: object): Promise<void> => (await import("./embed.ts")).runIndex(args),
      )
      .demandCommand(1, "Name a models command.");
  });
};
