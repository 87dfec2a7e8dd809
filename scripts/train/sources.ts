import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { openThreads } from "@botholomew/threads";
import { importThreads } from "@botholomew/threads/import";
import type { SnapshotMessage, SnapshotThread } from "../../packages/dream/src/core/snapshot.ts";
import { words } from "../../packages/dream/src/core/text.ts";
import { type Passage, turnsOf } from "../../packages/dream/src/engines/local/light/passages.ts";
import { withoutDreams } from "../../packages/dream/src/recall/hidden.ts";
import { cleanMessage } from "../../packages/dream/src/recall/visible.ts";

/** A sentence with its label. */
export interface Example {
  passage: Passage;
  thread: string;
  /** As in 2026-03-04, or "" where it is not known. */
  day: string;
  /** What it states that is worth keeping, or null. Where a label covers several sentences, each has it. */
  memory: { name: string; label: "keep" | "maybe" } | null;
}

/** A team, a person or a style: what is held out as a whole. */
export interface Source {
  name: string;
  type: "team" | "chats" | "written";
  examples: Example[];
}

interface Labels {
  memories: { name: string; label: "keep" | "maybe"; quotes: string[] }[];
}

interface History {
  id: string;
  sessions: { turns: { role: string; kind?: string; text: string; label?: "keep" | "maybe" }[] }[];
}

/** Reads `NAME.jsonl.gz`, with one Claude Code log on each line, and `NAME.labels.json`. The import is kept in `cache`. */
export async function readTeam(file: string, cache: string): Promise<Source> {
  const name = path.basename(file, ".jsonl.gz");
  const threads = await importTeam(file, path.join(cache, name));
  const { memories }: Labels = JSON.parse(fs.readFileSync(file.replace(".jsonl.gz", ".labels.json"), "utf8"));
  const quoted = memories
    .toSorted((a, b) => a.label.localeCompare(b.label))
    .flatMap(({ quotes, ...memory }) => [...new Set(quotes)].map((quote) => ({ memory, pairs: pairsOf(quote) })));
  const examples = threads.flatMap((thread) =>
    passagesIn(thread).map((passage) => {
      const pairs = pairsOf(passage.quote);
      const memory = quoted.find((each) => overlaps(pairs, each.pairs))?.memory ?? null;
      return { passage, thread: thread.id, day: thread.started_at.slice(0, 10), memory };
    }),
  );
  return { name, type: "team", examples };
}

/** Reads histories whose turns are labelled. A file with few of them has a source for each, as each is one person. */
export function readChats(file: string): Source[] {
  const histories = readLines<History>(file);
  const groups = histories.length <= 10 ? histories.map((history) => [history]) : [histories];
  return groups.map((group) => {
    const sessions = group.flatMap((history) => history.sessions);
    const examples = sessions.flatMap(({ turns }, session) => {
      const thread = String(session);
      const messages = turns.map(({ role, kind, text }) => messageOf(text, role === "user", kind === "tool_use"));
      return turnsOf({ source: null, messages }).flatMap(({ message, passages }) => {
        const { label } = turns[messages.indexOf(message)] ?? {};
        const memory = label ? { name: thread, label } : null;
        return label === "maybe" ? [] : passages.filter(isOwn).map((passage) => ({ passage, thread, day: "", memory }));
      });
    });
    const name = (group.length === 1 && group[0]?.id) || path.basename(file, ".jsonl.gz");
    return { name, type: "chats", examples };
  });
}

/** Reads a file with a message on each line, after "+ " if it holds something worth keeping and "- " if not. */
export function readWritten(file: string): Source {
  const lines = fs
    .readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => /^[+-] /.test(line));
  const examples = lines.flatMap((line, index): Example[] => {
    const messages = [messageOf(line.slice(2).replaceAll("\\n", "\n"), true, false)];
    const memory = line.startsWith("+") ? { name: String(index), label: "keep" as const } : null;
    // Quotations and suppositions are shown too, so that the classifier knows those that no rule catches.
    const passages = turnsOf({ source: null, messages }).flatMap((turn) => turn.passages);
    const shown = memory ? passages.filter(isOwn) : passages.filter((passage, at) => at === 0 || isOwn(passage));
    return shown.map((passage) => ({ passage, thread: String(index), day: "", memory }));
  });
  return { name: path.basename(file, ".txt"), type: "written", examples };
}

async function importTeam(file: string, dir: string): Promise<SnapshotThread[]> {
  const isCached = fs.existsSync(dir);
  const logs = path.join(dir, "logs");
  fs.mkdirSync(logs, { recursive: true });
  const store = openThreads(dir);
  if (!isCached) {
    for (const { id, records } of readLines<{ id: string; records: unknown[] }>(file)) {
      const log = records.map((record) => `${JSON.stringify(record)}\n`).join("");
      fs.writeFileSync(path.join(logs, `${path.basename(id)}.jsonl`), log);
    }
    await importThreads(store, { source: "claude-code", path: logs, projectDir: dir, homeDir: dir, env: {} });
  }
  const threads: SnapshotThread[] = [];
  for (const { id } of await store.list()) {
    const page = await store.read(id);
    // Nothing is read from the text of a tool, and redacting it is most of the work.
    const messages = withoutDreams(page).map((message) =>
      cleanMessage(page.thread, message.kind === "message" ? message : { ...message, content: "", tool_input: null }),
    );
    threads.push({ ...page.thread, messages });
  }
  return threads;
}

function passagesIn(thread: Pick<SnapshotThread, "source" | "messages">): Passage[] {
  return turnsOf(thread).flatMap(({ passages }) => passages.filter(isOwn));
}

function isOwn({ doubt }: Passage): boolean {
  return doubt === null || doubt === "unclear";
}

function messageOf(content: string, isHuman: boolean, isCall: boolean): SnapshotMessage {
  const unused = { thread_id: "", sequence: 1, created_at: "", tool_name: null, tool_input: null };
  const [role, origin] = isHuman ? (["user", "human"] as const) : (["assistant", "agent"] as const);
  return {
    ...unused,
    duration_ms: null,
    token_count: null,
    role,
    origin,
    content,
    kind: isCall ? "tool_use" : "message",
  };
}

function readLines<T>(file: string): T[] {
  const text = gunzipSync(fs.readFileSync(file)).toString();
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function pairsOf(text: string): Set<string> {
  const all = words(text.replaceAll("_", " "));
  return new Set(all.slice(1).map((word, at) => `${all[at]} ${word}`));
}

/** Whether a sentence and a labelled quote cover mostly the same words. */
function overlaps(sentence: Set<string>, quote: Set<string>): boolean {
  const common = [...sentence].filter((pair) => quote.has(pair)).length;
  return common > 0 && common >= 0.6 * Math.min(sentence.size, quote.size);
}
