import { writeSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { chooseMemories } from "@botholomew/dream/memories";
import { botholomewHome } from "../config/file.ts";
import { type Config, readConfig } from "../config/read.ts";
import { appendLine } from "../logs/append-line.ts";
import { findOpenedProject } from "../project-dir.ts";
import { readProjectId } from "../project-id.ts";
import { saveHookRun } from "./activity.ts";
import type { AgentName } from "./agents.ts";
import { claimGiven, clearGiven, pruneGiven, readGiven } from "./given.ts";
import { type HookCall, parseHookCall } from "./input.ts";
import { readInstructions } from "./instruction-files.ts";
import { withMemory } from "./open-memory.ts";

/** Within the time that agents are told to allow, so that a slow store costs silence and not an error. */
const DEADLINE_MS = 4000;
/** What Codex takes whole. */
const MOST_CHARACTERS = 9000;

interface Progress {
  call?: HookCall;
  id?: string;
}

/** Answers one hook call from standard input. Whatever goes wrong, it prints nothing, logs why, and exits 0. */
export async function runHook(agent: AgentName, dir?: string): Promise<void> {
  const progress: Progress = {};
  const deadline = setTimeout((): void => {
    conclude(agent, progress, { error: `It had no answer within ${DEADLINE_MS / 1000} seconds.` });
    process.exit(0);
  }, DEADLINE_MS);
  const ending = await answer(agent, dir, progress).then(
    (note) => ({ note }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
  clearTimeout(deadline);
  conclude(agent, progress, ending);
}

/** Returns a line for the log. */
async function answer(agent: AgentName, start: string | undefined, progress: Progress): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  if (process.env.BOTHOLOMEW_DREAMING) return "This conversation is a dream's own.";
  const call = parseHookCall(agent, Buffer.concat(chunks).toString());
  progress.call = call;
  const dir = findOpenedProject(path.resolve(start ?? call.cwd));
  if (!dir) return `${start ?? call.cwd} is not in a project.`;
  const id = readProjectId(dir);
  if (id === null) throw new Error(`Cannot read the id in ${path.join(dir, "dreams", "project.json")}.`);
  progress.id = id;
  const config = readConfig(dir);
  if (!config.hook_enabled) return "hook_enabled is false.";
  if (call.occasion !== "end") return give(agent, call, { dir, id, config });
  pruneGiven();
  if (config.hook_dream_hours === undefined) return "hook_dream_hours is not set.";
  return (await import("./dream-later.ts")).dreamLater(dir, id, config.hook_dream_hours);
}

async function give(
  agent: AgentName,
  { event, occasion, cwd, conversation, isEmptied, question }: HookCall,
  project: { dir: string; id: string; config: Config },
): Promise<string> {
  if (!question) return "The event calls for no memory.";
  if (isEmptied) clearGiven(conversation);
  const { config } = project;
  const byMeaning = occasion === "prompt" && config.hook_embeddings;
  const options = {
    ...question,
    given: readGiven(conversation),
    instructions: occasion === "failure" ? "" : readInstructions(agent, cwd),
    maxCharacters: occasion === "start" ? Math.min(config.hook_max_characters, MOST_CHARACTERS) : undefined,
    embedder: byMeaning ? (await import("../embedder.ts")).findEmbedder(config) : undefined,
  };
  const { memories, text } = await withMemory(project, options.embedder, (source) => chooseMemories(source, options));
  const keys = memories.map(({ key }) => key);
  if (keys.length === 0 || !claimGiven(conversation, keys)) return "There is nothing new to give.";
  writeSync(1, `${JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: text } })}\n`);
  return `Gave ${keys.length}.`;
}

/** The log holds no prompt and no memory, so forgetting has nothing to find in it. */
function conclude(agent: AgentName, { call, id }: Progress, { note, error }: { note?: string; error?: string }): void {
  const [at, event] = [new Date().toISOString(), call?.event ?? ""];
  try {
    if (id) saveHookRun(id, { agent, at, event, error: error ?? null });
    const line = { format: 1, time: at, level: error ? 50 : 30, agent, event, project: id, msg: error ?? note };
    appendLine(path.join(botholomewHome(), "logs", "hooks.log"), `${JSON.stringify(line)}\n`);
  } catch {
    // There is nowhere left to say so that would not disturb the agent.
  }
}
