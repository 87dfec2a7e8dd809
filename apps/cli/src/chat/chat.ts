import { messageOf } from "@botholomew/base";
import type { Model, Project } from "@botholomew/dream";
import type { GlobalArgs } from "../commands/command.ts";
import { runDream } from "../commands/dream/run.ts";
import type { Config } from "../config/read.ts";
import { configuredModel } from "../engine.ts";
import { CliError, reportError } from "../errors.ts";
import { withProject } from "../project.ts";
import { printReport } from "../report/print.ts";
import { print, printNote, safeLine, stderrStyle } from "../terminal/output.ts";
import { printRecap, startReply } from "./display.ts";
import { ChatInput } from "./input.ts";
import { ChatSession } from "./session.ts";
import { HELP, parseSlashCommand } from "./slash.ts";

interface Chat {
  project: Project;
  config: Config;
  session: ChatSession;
  /** Throws if there is no key, which only a message needs. */
  model(): Model;
}

type Outcome = "done" | "failed" | "exit";

export async function runChat(args: GlobalArgs & { threadId?: string; model?: string }): Promise<void> {
  if (args.json) throw new CliError("usage", "chat has no --json form.", { hint: "Leave --json out." });
  await withProject(args, async (project: Project, config: Config): Promise<void> => {
    const session = new ChatSession(project, config);
    const chat: Chat = { project, config, session, model: (): Model => configuredModel(config, args.model) };
    const earlier = args.threadId === undefined ? [] : await session.resume(args.threadId);
    const input = new ChatInput();
    try {
      if (input.interactive) {
        printGreeting(chat);
        printRecap(earlier);
      }
      await converse(chat, input);
    } finally {
      input.close();
      await endThread(session);
    }
  });
}

async function converse(chat: Chat, input: ChatInput): Promise<void> {
  let failed = false;
  for (;;) {
    const line = await input.next();
    if (line === null) break;
    if (line.trim() === "") continue;
    const outcome = await input.interruptibly((signal: AbortSignal): Promise<Outcome> => attempt(chat, line, signal));
    if (outcome === "exit") break;
    failed ||= outcome === "failed";
    if (input.interactive) print("");
  }
  // A person has seen any error and moved on. A script has only the exit code.
  process.exitCode = failed && !input.interactive ? 1 : 0;
}

async function attempt(chat: Chat, line: string, signal: AbortSignal): Promise<Outcome> {
  try {
    return await obey(chat, line, signal);
  } catch (error) {
    if (signal.aborted) printNote(stderrStyle("dim", "Stopped."));
    else reportError(error, false);
    return "failed";
  }
}

async function obey({ project, config, session, model }: Chat, line: string, signal: AbortSignal): Promise<Outcome> {
  const command = parseSlashCommand(line);
  if (command === null) {
    const exchange = { model: model(), text: line, signal };
    const display = startReply();
    await session.send({ ...exchange, onEvent: display.show }).finally(display.finish);
    return "done";
  }
  switch (command.name) {
    case "dream": {
      const report = await runDream(project, config, command.flags, signal);
      printReport({}, report);
      return report.status === "failed" ? "failed" : "done";
    }
    case "clear":
      await endThread(session);
      printNote(stderrStyle("dim", "Your next message starts a new thread."));
      return "done";
    case "help":
      print(HELP);
      return "done";
    case "exit":
      return "exit";
  }
}

function printGreeting({ project, model }: Chat): void {
  try {
    printNote(stderrStyle("dim", safeLine(`${project.name} · ${model().id} · /help lists the commands`)));
  } catch (error) {
    const problem = messageOf(error);
    printNote(stderrStyle("yellow", safeLine(`${problem} Messages cannot be sent, but /dream and /help work.`)));
  }
}

async function endThread(session: ChatSession): Promise<void> {
  const id = await session.end();
  if (id !== null) printNote(stderrStyle("dim", safeLine(`To resume: botholomew chat --thread-id ${id}`)));
}
