import type { Register } from "../command.ts";

export const registerModels: Register = (parser) => {
  parser.command("models", "Get the model that finds things by meaning", (models) => {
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
