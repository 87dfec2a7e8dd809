import { readSync, writeSync } from "node:fs";
import path from "node:path";
import { messageOf, parseJson, propertyOf, stringOf } from "@botholomew/base";
import { type HookCall, type HostName, isHostName, noObjection, type Occasion, parseHookCall } from "@botholomew/hosts";
import { botholomewHome } from "../config/file.ts";
import { appendLine } from "../logs/append-line.ts";
import { findRegistered } from "../projects/registered.ts";
import { saveHookRun } from "./activity.ts";
import type { Handler } from "./handler.ts";
import { onCall } from "./on-call.ts";

/** Within the time that agents are told to allow, so that a slow store costs silence and not an error. */
const DEADLINE_MS = 4000;

/** But for the one before every call, each is a bundle of its own, listed in scripts/bundle.ts, so that no occasion pays for another's code. */
const HANDLERS: Record<Occasion, () => Promise<Handler>> = {
  start: async () => (await import("./on-start.ts")).onStart,
  prompt: async () => (await import("./on-prompt.ts")).onPrompt,
  call: async () => onCall,
  stop: async () => onCall,
  failure: async () => (await import("./on-failure.ts")).onFailure,
  written: async () => (await import("./on-written.ts")).onWritten,
  end: async () => (await import("./on-end.ts")).onEnd,
};

interface Progress {
  call?: HookCall;
  id?: string;
}

interface Ending {
  note?: string;
  error?: string;
}

/**
 * Answers one hook call from standard input. Whatever goes wrong, it logs why and exits 0, and only a mistake in the
 * settings is shown. It is false, with nothing done, if the word names no agent.
 */
export async function serveHook(agent: string | undefined, dir?: string): Promise<boolean> {
  if (!isHostName(agent)) return false;
  const progress: Progress = {};
  const deadline = setTimeout((): void => {
    conclude(agent, progress, { error: `It had no answer within ${DEADLINE_MS / 1000} seconds.` });
    process.exit(0);
  }, DEADLINE_MS);
  const ending = await answer(agent, dir, progress).catch((error: unknown): Ending => {
    const { call } = progress;
    const message = call && describeFault(call, error, "is giving no memory, and its guards are off");
    if (message) print(call.host.renderAnswer(call, { message }));
    return { error: messageOf(error) };
  });
  clearTimeout(deadline);
  conclude(agent, progress, ending);
  return true;
}

async function answer(agent: HostName, start: string | undefined, progress: Progress): Promise<Ending> {
  const text = await readInput();
  print(noObjection(text));
  if (process.env.BOTHOLOMEW_DREAMING) return { note: "This conversation is a dream's own." };
  const call = parseHookCall(agent, text);
  if (!call) return { note: "Hooks do not serve this event." };
  progress.call = call;
  const folder = path.resolve(start ?? call.cwd);
  // Meeting a folder starts git, which is too slow for every call. The start of the conversation has done it.
  const isFrequent = call.occasion === "call" || call.occasion === "stop";
  const project =
    findRegistered(folder) ?? (isFrequent ? null : (await import("./unregistered.ts")).meetFolder(folder));
  if (!project) return { note: isFrequent ? "" : `${folder} is not in a project that you have set up.` };
  progress.id = project.id;
  const { note, fault, ...said } = await (await HANDLERS[call.occasion]())({ call, project });
  const lines = [describeFault(call, fault, "keeps to its rules and guards, but is learning nothing"), said.message];
  print(call.host.renderAnswer(call, { ...said, message: lines.filter(Boolean).join("\n") }));
  return { note, error: fault?.message };
}

/** The line that tells the person, as a conversation starts, of a mistake in the settings. It may quote a cloned file. */
function describeFault({ occasion, subagent }: HookCall, fault: unknown, effect: string): string {
  if (occasion !== "start" || subagent || propertyOf(fault, "code") !== "invalid_config") return "";
  const cause = `${messageOf(fault)} ${stringOf(propertyOf(fault, "hint"))}`;
  return `Botholomew ${effect}: ${cause.replace(/\p{C}+/gu, " ").slice(0, 500)}`;
}

/** `process.stdin` takes several milliseconds to load, so it is used only for a pipe that cannot be read directly. */
async function readInput(): Promise<string> {
  const [chunks, buffer]: [Buffer[], Buffer] = [[], Buffer.allocUnsafe(65_536)];
  try {
    for (let length = readSync(0, buffer); length > 0; length = readSync(0, buffer)) {
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      // The deadline cannot interrupt this read, so it does not wait for the pipe to be closed.
      if (length < buffer.length && isWhole(Buffer.concat(chunks).toString())) break;
    }
  } catch {
    for await (const chunk of process.stdin) chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function isWhole(text: string): boolean {
  return text.trimEnd().endsWith("}") && parseJson(text) !== undefined;
}

function print(output: object): void {
  if (Object.keys(output).length > 0) writeSync(1, `${JSON.stringify(output)}\n`);
}

/** The log holds no prompt and no memory, so forgetting has nothing to find in it. */
function conclude(agent: HostName, { call, id }: Progress, { note, error }: Ending): void {
  if (note === "") return;
  const [at, event] = [new Date().toISOString(), call?.event ?? ""];
  try {
    if (id) saveHookRun(id, { agent, at, event, error: error ?? null });
    const line = { format: 1, time: at, level: error ? 50 : 30, agent, event, project: id, msg: error ?? note };
    appendLine(path.join(botholomewHome(), "logs", "hooks.log"), `${JSON.stringify(line)}\n`);
  } catch {
    // There is nowhere left to say so that would not disturb the agent.
  }
}
