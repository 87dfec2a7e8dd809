import { HOST_NAMES } from "@botholomew/hosts";
import { ENGINES } from "../../config/keys.ts";
import type { Register } from "../command.ts";

const VALUE = { type: "string", requiresArg: true } as const;

export const registerSetup: Register = (parser) => {
  parser.command(
    "setup",
    "Learn from this repository's conversations, and connect your agent",
    (command) =>
      command.options({
        yes: { alias: "y", type: "boolean", describe: "Ask nothing. The defaults spend and download nothing" },
        "dry-run": { type: "boolean", describe: "List the files that would change, and stop" },
        agents: { ...VALUE, describe: `To connect: ${HOST_NAMES.join(",")} or none (default: those found)` },
        sources: { ...VALUE, describe: "Histories to import, with commas, or none (default: those found)" },
        engine: { choices: ENGINES, requiresArg: true, describe: "What reads them (default: local)" },
        since: { ...VALUE, describe: "How far back to read, such as 30d (default: all for local, else 14d)" },
        embeddings: { type: "boolean", describe: "Download the embedding model" },
        review: { type: "boolean", describe: "Go through what was learned" },
        "dream-hours": { ...VALUE, describe: "Dream when a conversation ends, at most this often (0: never)" },
        publish: { ...VALUE, describe: "Also keep this file current, such as CLAUDE.md, or none" },
        "publish-user": { type: "boolean", describe: "Keep your memory for all projects in ~/.claude/CLAUDE.md too" },
        remove: { type: "boolean", describe: "Disconnect this project. What is remembered stays" },
        everywhere: { type: "boolean", implies: "remove", describe: "With --remove, disconnect every project" },
      }),
    async (args) =>
      args.remove
        ? (await import("../../setup/remove.ts")).removeSetup(args)
        : (await import("../../setup/setup.ts")).runSetup(args),
  );
};
