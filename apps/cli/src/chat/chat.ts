import { parseArgs } from "node:util";
import { messageOf } from "@botholomew/base";
import type { GlobalArgs } from "../commands/command.ts";
import { type DreamFlags, runDream } from "../commands/dream/run.ts";
import { configuredModel } from "../engine.ts";
import { CliError, reportError } from "../errors.ts";
import { withProject } from "../project.ts";
import { explainIdle } from "../report/idle.ts";
import { printReport } from "../report/print.ts";
import { print, printNote, safeLine, stderrStyle } from "../terminal/output.ts";
import { printRecap } from "./display.ts";
import { ChatInput } from "./input.ts";
import { type Chat, endThread, resumeThread, send } from "./session.ts";

const HELP = `/dream [--since TIME] [--dry-run]   Review recent threads, this one included
/clear                              End this thread and start another
/help                               Show this list
/exit                               Leave (or press Ctrl-D)

Ctrl-C stops a reply or a dream. Pasted lines are sent as one message.`;

export async function runChat(args: GlobalArgs & { threadId?: string; model?: string }): Promise<void> {
  if (args.json) throw new CliError("usage", "chat has no --json form.", { hint: "Leave --json out." });
  await withProject(args, async (project, config): Promise<void> => {
    const chat: Chat = { project, config, model: () => configuredModel(config, args.model), warned: new Set() };
    const earlier = args.threadId === undefined ? [] : await resumeThread(chat, args.threadId);
    const input = new ChatInput();
    try {
      if (input.interactive) {
        printGreeting(chat);
        printRecap(earlier);
      }
      for (let line = await input.next(); line !== null && commandOf(line) !== "exit"; line = await input.next()) {
        if (line.trim() === "") continue;
        await input.interruptibly((signal) => obey(chat, line, signal).catch((error) => printFailure(error, signal)));
        if (input.interactive) print("");
      }
      // A person has seen any error and moved on. A script has only the exit code.
      process.exitCode = process.exitCode && !input.interactive ? 1 : 0;
    } finally {
      input.close();
      await endThread(chat);
    }
  });
}

/** Undefined for an ordinary message, such as one that starts with a path. No file can add or replace a command. */
function commandOf(line: string): string | undefined {
  return /^\s*\/([a-z]+)(?!\S)/i.exec(line)?.[1]?.toLowerCase();
}

async function obey(chat: Chat, line: string, signal: AbortSignal): Promise<void> {
  const { project, config } = chat;
  const [command, words] = [commandOf(line), line.trim().split(/\s+/).slice(1)];
  if (command === "help") return print(HELP);
  if (command === "clear") {
    await endThread(chat);
    return printNote(stderrStyle("dim", "Your next message starts a new thread."));
  }
  if (command === "dream") {
    const report = await runDream(project, config, parseDreamFlags(words), signal);
    return printReport({}, await explainIdle(project, config, report));
  }
  // "/tmp is full" is a sentence, not a misspelt command.
  if (command === undefined || (words[0] && !words[0].startsWith("-"))) return send(chat, line, signal);
  throw new CliError("unknown_command", `There is no command /${command}.`, { hint: "/help lists the commands." });
}

function parseDreamFlags(args: string[]): DreamFlags {
  try {
    const options = { since: { type: "string", short: "s" }, "dry-run": { type: "boolean" } } as const;
    const { values } = parseArgs({ args, options });
    return { since: values.since?.replace(/^(["'])(.*)\1$/, "$2"), dryRun: values["dry-run"] };
  } catch (cause) {
    const hint = "Use /dream [--since TIME] [--dry-run], with a time such as 7d or 2026-01-31.";
    throw new CliError("usage", `/dream does not take "${args.join(" ")}".`, { hint, cause });
  }
}

function printFailure(error: unknown, signal: AbortSignal): void {
  if (signal.aborted) printNote(stderrStyle("dim", "Stopped."));
  else reportError(error, false);
  process.exitCode = 1;
}

function printGreeting({ project, model }: Chat): void {
  try {
    printNote(stderrStyle("dim", safeLine(`${project.name} · ${model().id} · /help lists the commands`)));
  } catch (error) {
    printNote(
      stderrStyle("yellow", safeLine(`${messageOf(error)} Messages cannot be sent, but /dream and /help work.`)),
    );
  }
}
