import type { Register } from "../command.ts";

export const registerChat: Register = (parser) => {
  parser.command(
    "chat",
    "Talk to an agent that has this project's memory",
    (chat) =>
      chat
        .option("thread-id", {
          type: "string",
          requiresArg: true,
          describe: "Resume this thread (the id's start will do)",
        })
        .option("model", { type: "string", requiresArg: true, describe: "The model to talk to" }),
    async (args) => (await import("../../chat/chat.ts")).runChat(args),
  );
};
