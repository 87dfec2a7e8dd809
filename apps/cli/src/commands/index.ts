import { registerBackup } from "./backup/index.ts";
import { registerChat } from "./chat/index.ts";
import type { Register } from "./command.ts";
import { registerDream } from "./dream/index.ts";
import { registerGuard } from "./guard/index.ts";
import { registerHook } from "./hook/index.ts";
import { registerInit } from "./init/index.ts";
import { registerKnowledge } from "./knowledge/index.ts";
import { registerMcp } from "./mcp/index.ts";
import { registerModels } from "./models/index.ts";
import { registerPrompt } from "./prompt/index.ts";
import { registerRecall } from "./recall/index.ts";
import { registerRemember } from "./remember/index.ts";
import { registerSetup } from "./setup/index.ts";
import { registerShare } from "./share/index.ts";
import { registerThread } from "./thread/index.ts";

/** In the order of `--help`: the everyday commands come first. */
export const COMMANDS: Register[] = [
  registerSetup,
  registerRemember,
  registerRecall,
  registerGuard,
  registerKnowledge,
  registerShare,
  registerDream,
  registerThread,
  registerBackup,
  registerInit,
  registerPrompt,
  registerChat,
  registerMcp,
  registerHook,
  registerModels,
];
