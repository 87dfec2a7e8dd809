import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { KnowledgeStore } from "@botholomew/knowledge";
import { type NewMessage, openThreads } from "@botholomew/threads";
import type { Bench } from "./measure.ts";
import { Writer } from "./text.ts";

const DAY_MS = 86_400_000;
const ENTRIES_PER_COMMIT = 5000;
const STATEMENTS_PER_THREAD = 5;

/** A thread's turns, the tool calls in each, and the most lines that a call prints. */
interface Shape {
  name: string;
  turns: number;
  calls: number;
  lines: number;
}

/** 36 messages and about 22 kB. */
export const CHAT: Shape = { name: "chat", turns: 3, calls: 5, lines: 38 };
/** About 500 messages and 700 kB. */
export const AGENT_SESSION: Shape = { name: "tools", turns: 10, calls: 25, lines: 100 };

/** Gives a project its own copy of an archive, which is generated only once. Returns its size in megabytes. */
export async function copyArchive({ archives }: Bench, dir: string, size: number, shape: Shape): Promise<number> {
  const kept = path.join(archives, `${shape.name}-${size}`);
  if (!fs.existsSync(kept)) {
    const draft = `${kept}.${process.pid}`;
    await writeArchive(draft, size, shape);
    fs.renameSync(draft, kept);
  }
  fs.cpSync(path.join(kept, "threads"), path.join(dir, "threads"), { recursive: true });
  await settle();
  return Math.round(sizeOf(path.join(dir, "threads")) / 1e6);
}

/** Threads spread over a year that ended two days ago. */
async function writeArchive(dir: string, size: number, shape: Shape): Promise<void> {
  const writer = new Writer(1);
  const first = Date.now() - 367 * DAY_MS;
  let clock = new Date(first);
  const store = openThreads(dir, { now: (): Date => clock });
  for (let index = 0; index < size; index++) {
    clock = new Date(first + Math.floor((index * 365 * DAY_MS) / size));
    const { id } = await store.create({ type: index % 3 ? "chat_session" : "worker_tick", title: `Thread ${index}` });
    const messages = Array.from({ length: shape.turns }, () => turn(writer, shape)).flat();
    if (index % 1000 === 7) messages.push(user(`We moved the ledger to DuckDB under ticket OPS-${10_000 + index}.`));
    if (index % 50 === 1) messages.push(user(preference(writer)));
    await store.append(id, messages);
    await store.end(id);
  }
}

/** New conversations in which a person asks for that many things to be remembered. */
export async function writeStatements(dir: string, count: number): Promise<void> {
  const [store, writer] = [openThreads(dir), new Writer(2)];
  const statement = (): NewMessage => user(`Remember that the ${writer.name()} service runs on ${writer.name()}.`);
  for (let said = 0; said < count; said += STATEMENTS_PER_THREAD) {
    const { id } = await store.create({ type: "chat_session" });
    await store.append(id, Array.from({ length: STATEMENTS_PER_THREAD }, statement));
  }
}

export async function writeKnowledge(knowledge: KnowledgeStore, entries: number): Promise<void> {
  const writer = new Writer(3);
  for (let start = 0; start < entries; start += ENTRIES_PER_COMMIT) {
    const writes = Array.from({ length: Math.min(ENTRIES_PER_COMMIT, entries - start) }, (_, index) => ({
      logical_path: `facts/${writer.name()}-${start + index}.md`,
      content: index % 1000 === 7 ? `The ledger ${writer.name()} lives in DuckDB.` : writer.prose(1),
    }));
    await knowledge.commit({ writes });
  }
}

function turn(writer: Writer, { calls, lines }: Shape): NewMessage[] {
  const toolCall = (): NewMessage[] => [
    {
      role: "assistant",
      kind: "tool_use",
      content: "Calling read",
      tool_name: "read",
      tool_input: JSON.stringify({ path: `src/${writer.name()}.ts` }),
    },
    { role: "tool", kind: "tool_result", content: writer.listing(1 + writer.below(lines)), tool_name: "read" },
  ];
  return [
    user(writer.prose(1 + writer.below(4))),
    ...Array.from({ length: calls }, toolCall).flat(),
    { role: "assistant", content: writer.prose(2 + writer.below(10)) },
  ];
}

function preference(writer: Writer): string {
  return `I prefer ${writer.name()} over ${writer.name()} for the ${writer.name()} service.`;
}

function user(content: string): NewMessage {
  return { role: "user", content };
}

/** Caches distrust a file for two seconds after it changes. */
function settle(): Promise<void> {
  return sleep(2100);
}

function sizeOf(dir: string): number {
  const names = fs.readdirSync(dir, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".csv"));
  return names.reduce((total, name) => total + fs.statSync(path.join(dir, name)).size, 0);
}
