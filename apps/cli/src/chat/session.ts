import { type Model, type Project, threadReader } from "@botholomew/dream";
import { agentTools, runToolLoop, type ToolLoopEvent } from "@botholomew/dream/tools";
import type { Prompt, PromptProblem } from "@botholomew/prompts";
import { isAuditThread, type Message, type NewMessage } from "@botholomew/threads";
import { redact } from "@botholomew/threads/redact";
import type { Config } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { printWarning, safeLine } from "../terminal/output.ts";
import { parseHistory } from "./history.ts";
import { CHAT_INSTRUCTIONS } from "./instructions.ts";

interface Exchange {
  model: Model;
  text: string;
  signal: AbortSignal;
  onEvent(event: ToolLoopEvent): void;
}

/** A conversation whose only state is its thread: each message is sent with the history read back from the file. */
export class ChatSession {
  readonly #project: Project;
  readonly #config: Config;
  readonly #warned = new Set<string>();
  #threadId: string | null = null;
  #open = false;

  constructor(project: Project, config: Config) {
    this.#project = project;
    this.#config = config;
  }

  /** Carries on in an earlier thread, and returns its messages. */
  async resume(prefix: string): Promise<Message[]> {
    const { threads } = this.#project;
    const { thread, messages } = await threadReader(threads).read(await threads.resolve(prefix));
    if (thread.type !== "chat_session" || thread.source !== null || isAuditThread(thread)) {
      throw new CliError("not_a_chat", `Thread ${thread.id} is a log of a dream, a worker or another agent.`, {
        hint: "Only a chat that was held here can be resumed. Start a new one, and ask about that thread.",
      });
    }
    this.#threadId = thread.id;
    return messages;
  }

  async send({ model, text, signal, onEvent }: Exchange): Promise<void> {
    const { threads } = this.#project;
    this.#threadId ??= (await threads.create({ type: "chat_session", title: titleOf(text) })).id;
    const threadId = this.#threadId;
    this.#open = true;
    await threads.append(threadId, { role: "user", content: text });

    const { messages } = await threadReader(threads).read(threadId);
    const tools = agentTools(this.#project, {
      writes: true,
      threadId,
      engineName: "chat",
      review: this.#config.dream_review,
      signal,
    });
    const turns = parseHistory(messages, tools);
    if (turns.at(-1)?.role !== "user") {
      throw new CliError("dream_output", "That message holds only a dream's own output, which is never read back.", {
        hint: "To dream, type /dream.",
      });
    }
    let unlogged = "";
    const follow = async (event: ToolLoopEvent): Promise<void> => {
      onEvent(event);
      unlogged = event.type === "text" ? unlogged + event.text : "";
      const row = rowOf(event);
      if (row) await threads.append(threadId, row);
    };
    try {
      await runToolLoop({ model, system: await this.#systemPrompt(messages), turns, tools, signal, onEvent: follow });
    } finally {
      if (unlogged.trim() !== "") await threads.append(threadId, { role: "assistant", content: unlogged });
    }
  }

  /** Ends the thread, so that the next message starts another. Returns its id, if there was one. */
  async end(): Promise<string | null> {
    const [id, open] = [this.#threadId, this.#open];
    [this.#threadId, this.#open] = [null, false];
    if (id !== null && open) await this.#project.threads.end(id);
    return id;
  }

  /** Read afresh for each message, so that an edit to a prompt takes effect at once. */
  async #systemPrompt(messages: Message[]): Promise<string> {
    const { prompts, name, now } = this.#project;
    const said = messages.flatMap(({ role, content }: Message): string[] => (role === "user" ? [content] : []));
    const onProblem = ({ name, message }: PromptProblem): void => {
      if (!this.#warned.has(message)) printWarning(`The prompt ${name} was skipped: ${message}`);
      this.#warned.add(message);
    };
    const loaded = await prompts.load(said.join("\n"), { onProblem });
    return [
      CHAT_INSTRUCTIONS,
      `The project is ${JSON.stringify(name)}. Today is ${now().toDateString()}.`,
      ...loaded.map((prompt: Prompt): string =>
        redact(`# ${prompt.title} (prompt ${prompt.name})\n\n${prompt.body.trim()}`),
      ),
    ].join("\n\n");
  }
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
