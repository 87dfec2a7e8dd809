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
      .demandCommand(1, "Name a models command.");
  });
};
