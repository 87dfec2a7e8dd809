import type { Argv } from "yargs";
import type { GlobalArgs, Register } from "../command.ts";
import type { ChatArgs } from "./args.ts";

export const registerChat: Register = (parser: Argv<GlobalArgs>): void => {
  parser.command(
    "chat",
    "Talk to an agent that has this project's memory",
    (chat: Argv<GlobalArgs>): Argv<ChatArgs> =>
      chat
        .option("thread-id", {
          type: "string",
          requiresArg: true,
          describe: "Resume this thread (the id's start will do)",
        })
        .option("model", { type: "string", requiresArg: true, describe: "The model to talk to" }),
    async (args: ChatArgs): Promise<void> => (await import("../../chat/chat.ts")).runChat(args),
  );
};
