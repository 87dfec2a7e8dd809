import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { dream, openProject } from "@botholomew/dream";
import { afterEach } from "@jest/globals";

export const BELIEFS = "---\ntitle: Beliefs\nloading: always\nagent-modification: true\n---\n# Beliefs\n- Be brief.\n";
export const HOUR = 3_600_000;

const opened = [];
afterEach(async () => {
  for (const { project, root } of opened.splice(0)) {
    await project.close();
    fs.rmSync(root, { recursive: true, force: true });
  }
});

/** A real project built from `files`, with a clock that moves only when told to, or by a millisecond when read. */
export async function scene(files = { "prompts/beliefs.md": BELIEFS }, options = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-dream-")));
  const dir = path.join(root, "project");
  const write = (file, content) => {
    fs.mkdirSync(path.dirname(path.resolve(dir, file)), { recursive: true });
    fs.writeFileSync(path.resolve(dir, file), content);
  };
  const read = (file) =>
    fs.existsSync(path.resolve(dir, file)) ? fs.readFileSync(path.resolve(dir, file), "utf8") : null;
  for (const [file, content] of Object.entries(files)) write(file, content);
  let time = Date.parse("2026-06-10T12:00:00Z");
  const project = await openProject(dir, { now: () => new Date(time++), ...options });
  opened.push({ project, root });

  /** Logs one message, and returns a citation of all of it. */
  async function say(content, { hoursAgo = 1, role = "user", type = "chat_session", title = "", thread, kind } = {}) {
    const at = new Date(time++ - hoursAgo * HOUR);
    const id = thread ?? (await project.threads.create({ type, title, startedAt: at })).id;
    await project.threads.append(id, { role, kind, content, created_at: at.toISOString() });
    return { thread_id: id, sequence: (await project.threads.read(id)).total, quote: content };
  }
  const propose = (proposal, options = {}) =>
    dream(project, { engine: answering(proposal), since: new Date(0), ...options });
  const facts = async () => {
    const entries = (await project.knowledge.list()).filter((entry) => entry.kind !== "reflection");
    return Object.fromEntries(entries.map((entry) => [entry.logical_path, entry.content]));
  };
  /** The files, other than `except`, whose bytes hold the text. */
  const filesHolding = (text, except = []) =>
    fs
      .readdirSync(root, { recursive: true })
      .map((file) => path.join(root, file))
      .filter(
        (file) =>
          fs.statSync(file).isFile() &&
          !except.some((name) => file.includes(name)) &&
          fs.readFileSync(file).includes(text),
      );
  const wait = (hours) => {
    time += hours * HOUR;
  };
  return { root, dir, project, say, propose, facts, read, write, wait, filesHolding };
}

export const answering = (proposal) => ({ name: "test", propose: () => proposal });

/** An engine that keeps every snapshot that it is shown. */
export function watching(answer = () => ({}), more = {}) {
  const snapshots = [];
  const seen = () =>
    snapshots
      .flatMap((snapshot) => snapshot.threads)
      .flatMap((thread) => thread.messages.map((message) => message.content));
  const propose = (snapshot, context) => {
    snapshots.push(snapshot);
    return answer(snapshot, context);
  };
  return { name: "test", propose, snapshots, seen, ...more };
}

export const fact = (logical_path, content, evidence, more = {}) => ({
  logical_path,
  kind: "preference",
  content,
  evidence: [evidence].flat(),
  ...more,
});

export const belief = (line, evidence, more = {}) => ({
  name: "beliefs",
  patches: [{ start_line: 8, end_line: 0, content: line }],
  reason: "A standing instruction.",
  evidence: [evidence],
  ...more,
});

export const reasons = (report) => report.rejected.map((item) => item.reason);
