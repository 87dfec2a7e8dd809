import { type Register, VALUE } from "../command.ts";

export const registerChat: Register = (parser) => {
  parser.command(
    "chat",
    "Talk to an agent that has this project's memory",
    (chat) =>
      chat
        .option("thread-id", { ...VALUE, describe: "Resume this thread (the id's start will do)" })
        .option("model", { ...VALUE, describe: "The model to talk to" }),
    async (args) => (await import("../../chat/chat.ts")).runChat(args),
  );
};
