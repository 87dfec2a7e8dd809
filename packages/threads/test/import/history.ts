import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { openThreads } from "@botholomew/threads";
import { importThreads } from "@botholomew/threads/import";
import { afterAll } from "@jest/globals";
import { DatabaseSync } from "@photostructure/sqlite";

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-import-")));
afterAll(() => fs.rmSync(root, { recursive: true }));

export const at = (second) => new Date(Date.UTC(2026, 2, 1, 9, 0, second)).toISOString();
export const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** A zstd frame of one uncompressed block. */
export function zstd(text) {
  const body = Buffer.from(text);
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
  head.writeUIntLE(body.length * 8 + 1, 6, 3);
  return Buffer.concat([head, body]);
}

/** A home folder, with a project in it, in which to lay out other tools' files. */
export function home() {
  const homeDir = fs.mkdtempSync(path.join(root, "home"));
  const projectDir = path.join(homeDir, "project");
  fs.mkdirSync(projectDir);
  const where = { projectDir, homeDir, env: {} };
  const threads = openThreads(projectDir);
  const place = (file) => {
    fs.mkdirSync(path.dirname(path.join(homeDir, file)), { recursive: true });
    return path.join(homeDir, file);
  };
  const write = (file, content) => {
    fs.writeFileSync(place(file), content);
    return place(file);
  };
  const database = (file, tables) => {
    fs.rmSync(place(file), { force: true });
    const db = new DatabaseSync(place(file));
    for (const [table, rows] of Object.entries(tables)) {
      const columns = [...new Set(rows.flatMap(Object.keys))];
      db.exec(`CREATE TABLE ${table} (${columns})`);
      const insert = db.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => "?")})`);
      for (const row of rows) insert.run(...columns.map((column) => row[column] ?? null));
    }
    db.close();
    return place(file);
  };
  const run = (source, options) => importThreads(openThreads(projectDir), { source, ...where, ...options });
  /** Each thread, oldest first, as its type and then a line for each message. */
  const stored = async () => {
    const pages = await Promise.all((await threads.list()).reverse().map(({ id }) => threads.read(id)));
    const line = ({ role, kind, content, tool_name, tool_input }) =>
      kind === "tool_use" ? `call ${tool_name} ${tool_input}` : `${kind === "thinking" ? kind : role}: ${content}`;
    return pages.map(({ thread, messages }) => [thread.type, ...messages.map(line)]);
  };
  const dropCache = () => fs.rmSync(path.join(projectDir, "dreams"), { recursive: true, force: true });
  const messages = async () =>
    (await Promise.all((await threads.list()).map(({ id }) => threads.read(id)))).flatMap((page) => page.messages);
  const saidByPerson = async () =>
    (await messages()).filter(({ role }) => role === "user").map(({ content }) => content);
  return { ...where, where, threads, write, database, run, stored, messages, saidByPerson, dropCache };
}

/** What importing one log gives. */
export async function readLog(source, file, log) {
  const { write, run, messages, saidByPerson } = home();
  const { problems } = await run(source, { path: write(file, log) });
  return { problems, messages: await messages(), said: await saidByPerson() };
}

export const claude = (second, type, content, more = {}) => ({
  type,
  uuid: `u${second}`,
  timestamp: at(second),
  message: { role: type, content },
  ...more,
});
