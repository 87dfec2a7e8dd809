import { HOST_NAMES } from "@botholomew/hosts";
import { ENGINES } from "../../config/keys.ts";
import { type ArgsOf, commaList, VALUE } from "../command.ts";

export const OPTIONS = {
  all: {
    type: "boolean",
    conflicts: ["publish", "since", "review"],
    describe: "Every repository that has history, and later ones as they are used",
  },
  except: { ...VALUE, array: true, describe: "With --all, repositories to leave out" },
  yes: { alias: "y", type: "boolean", describe: "Ask nothing. The defaults spend and download nothing" },
  "dry-run": { type: "boolean", describe: "List the files that would change, and stop" },
  agents: { ...commaList(String), describe: `To connect: ${HOST_NAMES.join(",")} or none (default: those found)` },
  sources: { ...commaList(String), describe: "Histories to import, with commas, or none (default: those found)" },
  engine: { choices: ENGINES, requiresArg: true, describe: "What reads them (default: local)" },
  since: { ...VALUE, describe: "How far back to read, such as 30d (default: all for local, else 14d)" },
  embeddings: { type: "boolean", describe: "Download the embedding model" },
  review: { type: "boolean", describe: "Go through what was learned" },
  "dream-hours": { ...VALUE, describe: "With a model, dream after a conversation this often at most (0: never)" },
  publish: { ...VALUE, describe: "Also keep this file current, such as CLAUDE.md, or none" },
  "publish-user": { type: "boolean", describe: "Keep your memory for all projects in ~/.claude/CLAUDE.md too" },
  remove: { type: "boolean", describe: "Disconnect this project, or with --all every one. What is remembered stays" },
  purge: { type: "boolean", describe: "With --remove, also delete what is remembered" },
  everywhere: { type: "boolean", describe: "With --remove, the same as --all" },
} as const;

export type SetupArgs = ArgsOf<typeof OPTIONS>;
