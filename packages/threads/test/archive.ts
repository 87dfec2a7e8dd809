import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { openThreads } from "@botholomew/threads";
import { afterAll, afterEach, jest } from "@jest/globals";

export const HEADER = "created_at,role,kind,content,tool_name,tool_input,duration_ms,token_count";
export const NOW = new Date("2026-03-20T12:00:00.000Z");

const roots = [];
afterAll(() => {
  for (const root of roots) fs.rmSync(root, { recursive: true, force: true });
});

afterEach(() => {
  jest.restoreAllMocks();
});

/** An empty project with a fixed clock. `problems` collects what `onProblem` is told. */
export function archive() {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-threads-"));
  roots.push(dir);
  const open = () => openThreads(dir, { now: () => NOW });
  const store = open();
  const problems = [];
  let made = 0;

  /** Adds a thread, a minute newer than the last. A string stands for a user's message. */
  const add = async (messages, options = {}) => {
    const startedAt = options.startedAt ?? new Date(Date.UTC(2026, 0, 1, 0, made++));
    const thread = await store.create({ type: "chat_session", ...options, startedAt });
    const created_at = startedAt.toISOString();
    const rows = messages.map((each) => (typeof each === "string" ? { role: "user", content: each } : each));
    await store.append(
      thread.id,
      rows.map((row) => ({ created_at, ...row })),
    );
    return { ...thread, file: path.join(dir, "threads", created_at.slice(0, 10), `${thread.id}.csv`) };
  };

  /** Writes a thread's file as another program would. */
  const put = (id, content, folder = "2026-01-01") => {
    const file = path.join(dir, "threads", folder, `${id}.csv`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  };

  const cacheDir = path.join(dir, "dreams", "cache");
  const cacheFiles = () => fs.readdirSync(cacheDir).map((name) => path.join(cacheDir, name));
  const onProblem = (problem) => problems.push(problem);
  const contents = async (id) => (await open().read(id)).messages.map((message) => message.content);
  return { dir, store, open, add, put, contents, problems, onProblem, cacheDir, cacheFiles };
}

/** Caches distrust a file for two seconds after it changes, so this puts the system's clock past that. */
export function ageFiles(): void {
  const later = Date.now() + 60_000;
  jest.spyOn(Date, "now").mockReturnValue(later);
}

export function csv(rows, { delimiter = ",", newline = "\n", quoteAll = false } = {}) {
  const cell = (text) =>
    quoteAll || /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((row) => row.map(cell).join(delimiter) + newline).join("");
}

/** The header, the start marker and one row for each text. */
export function table(texts, at = "2026-01-01T09:00:00.000Z") {
  const meta = JSON.stringify({ type: "chat_session", task_id: null, title: "Plans; big, small", started_at: at });
  return [
    HEADER.split(","),
    [at, "system", "thread_meta", meta, "", "", "", ""],
    ...texts.map((text) => [at, "user", "message", text, "", "", "", "7"]),
  ];
}
