import { type Model, type Project, threadReader } from "@botholomew/dream";
import { agentTools, runToolLoop, type ToolLoopEvent } from "@botholomew/dream/tools";
import type { PromptProblem } from "@botholomew/prompts";
import { isAuditThread, type Message, type NewMessage } from "@botholomew/threads";
import { redact } from "@botholomew/threads/redact";
import type { Config } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { printNote, printWarning, safeLine, stderrStyle } from "../terminal/output.ts";
import { startReply } from "./display.ts";
import { parseHistory } from "./history.ts";
import { CHAT_INSTRUCTIONS } from "./instructions.ts";

/** A conversation whose only history is its thread, which is read back from the file for each message. */
export interface Chat {
  project: Project;
  config: Config;
  /** Throws if there is no key, which only a message needs. */
  model(): Model;
  thread?: { id: string; isWrittenTo: boolean };
  /** The problems of prompt files that have been told. */
  warned: Set<string>;
}

/** Carries on in an earlier thread, and returns its messages. */
export async function resumeThread(chat: Chat, prefix: string): Promise<Message[]> {
  const { threads } = chat.project;
  const { thread, messages } = await threadReader(threads).read(await threads.resolve(prefix));
  if (thread.type !== "chat_session" || thread.source !== null || isAuditThread(thread))
    throw new CliError("not_a_chat", `Thread ${thread.id} is a log of a dream, a worker or another agent.`, {
      hint: "Only a chat that was held here can be resumed. Start a new one, and ask about that thread.",
    });
  chat.thread = { id: thread.id, isWrittenTo: false };
  return messages;
}

export async function send(chat: Chat, text: string, signal: AbortSignal): Promise<void> {
  const { project, config } = chat;
  const [{ threads }, model] = [project, chat.model()];
  const { id: threadId } = chat.thread ?? (await threads.create({ type: "chat_session", title: titleOf(text) }));
  chat.thread = { id: threadId, isWrittenTo: true };
  await threads.append(threadId, { role: "user", content: text });

  const { messages } = await threadReader(threads).read(threadId);
  const tools = agentTools(project, {
    writes: true,
    threadId,
    engineName: "chat",
    review: config.dream_review,
    signal,
  });
  const turns = parseHistory(messages, tools);
  if (turns.at(-1)?.role !== "user")
    throw new CliError("dream_output", "That message holds only a dream's own output, which is never read back.", {
      hint: "To dream, type /dream.",
    });
  const system = await readSystemPrompt(chat, messages);
  const display = startReply();
  let unlogged = "";
  const onEvent = async (event: ToolLoopEvent): Promise<void> => {
    display.show(event);
    unlogged = event.type === "text" ? unlogged + event.text : "";
    const row = rowOf(event);
    if (row) await threads.append(threadId, row);
  };
  try {
    await runToolLoop({ model, system, turns, tools, signal, onEvent });
  } finally {
    display.finish();
    if (unlogged.trim() !== "") await threads.append(threadId, { role: "assistant", content: unlogged });
  }
}

/** The next message then starts another. */
export async function endThread(chat: Chat): Promise<void> {
  const { project, thread } = chat;
  chat.thread = undefined;
  if (thread?.isWrittenTo) await project.threads.end(thread.id);
  if (thread) printNote(stderrStyle("dim", safeLine(`To resume: botholomew chat --thread-id ${thread.id}`)));
}

/** Read afresh for each message, so that an edit to a prompt takes effect at once. */
async function readSystemPrompt({ project, warned }: Chat, messages: Message[]): Promise<string> {
  const said = messages.flatMap(({ role, content }: Message): string[] => (role === "user" ? [content] : []));
  const onProblem = ({ name, message }: PromptProblem): void => {
    if (!warned.has(message)) printWarning(`The prompt ${name} was skipped: ${message}`);
    warned.add(message);
  };
  const loaded = await project.prompts.load(said.join("\n"), { onProblem });
  return [
    CHAT_INSTRUCTIONS,
    `The project is ${JSON.stringify(project.name)}. Today is ${project.now().toDateString()}.`,
    ...loaded.map(({ title, name, body }): string => redact(`# ${title} (prompt ${name})\n\n${body.trim()}`)),
  ].join("\n\n");
}

function titleOf(text: string): string {
  // A title in the form of an audit thread's would hide this chat from every dream.
  return safeLine(redact(text), 60).replace(/^Dream — /, "Dream: ");
}

function rowOf(event: ToolLoopEvent): NewMessage | null {
  switch (event.type) {
    case "text":
      return null;
    case "reply":
      return event.reply.text.trim() === "" ? null : { role: "assistant", content: event.reply.text };
    case "tool_call": {
      const { name, input } = event.call;
      const tool_input = JSON.stringify(input);
      return { role: "assistant", kind: "tool_use", content: `Calling ${name}`, tool_name: name, tool_input };
    }
    case "tool_result":
      return { role: "tool", kind: "tool_result", content: event.result.content, tool_name: event.call.name };
  }
}
