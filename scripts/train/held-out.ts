// Runs the whole local engine on the messages in held-out/, which no weight or rule was fitted to.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { dream, localEngine, openProject } from "@botholomew/dream";
import { localEmbedder } from "@botholomew/embed";
import type { Entry } from "@botholomew/knowledge";

const DAY = 86_400_000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { models: { type: "string" }, verbose: { type: "boolean" } },
});
const embedder = flags.models === undefined ? undefined : localEmbedder(flags.models);
const folder = path.join(import.meta.dirname, "held-out");
const files = positionals.length > 0 ? positionals : fs.readdirSync(folder).map((name) => path.join(folder, name));
for (const file of files) {
  const lines = fs
    .readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => /^[^#]/.test(line));
  const figures = lines.some((line) => line.includes(" => ")) ? await scoreChanges(lines) : await scoreKeeping(lines);
  console.log(`${path.basename(file, ".txt").padEnd(16)} ${figures}`);
}

/** Lines start "+ " if they should be kept, and "- " if not. */
async function scoreKeeping(lines: string[]): Promise<string> {
  const { entries, threads } = await learn(lines.map((line) => line.slice(2)));
  const cited = new Set(entries.flatMap(({ evidence }) => evidence.map(({ thread_id }) => threads.indexOf(thread_id))));
  const count = (sign: string, isCited: boolean): number =>
    noted(
      lines.filter((line, at) => line.startsWith(sign) && cited.has(at) === isCited),
      (sign === "+") !== isCited,
    );
  const [found, missed, junk] = [count("+", true), count("+", false), count("-", true)];
  return `kept ${found} of ${found + missed} that should be, and ${junk} of ${lines.length - found - missed} that should not`;
}

/** Lines are "first => later => old value => new value", or with "++" where both must stand. */
async function scoreChanges(lines: string[]): Promise<string> {
  const wrong: string[] = [];
  for (const line of lines) {
    const [first = "", later = "", old = "", fresh = ""] = line.split(/ (?:=>|\+\+) /);
    const { entries } = await learn([`Remember: ${first}`, later]);
    const current = entries.filter(({ retired }) => !retired).map(({ content }) => content.toLowerCase());
    const holds = (value: string, without: string = "\n"): boolean =>
      current.some((content) => content.includes(value.toLowerCase()) && !content.includes(without.toLowerCase()));
    const isRight = line.includes(" => ") ? holds(fresh) && !holds(old, fresh) : holds(old);
    if (!isRight) wrong.push(line);
    if (!isRight) noted([`${line}\n    ${current.join(" | ")}`], true);
  }
  const score = (mark: string): string => {
    const [all, failed] = [lines, wrong].map((some) => some.filter((line) => line.includes(mark)).length);
    return `${(all ?? 0) - (failed ?? 0)} of ${all}`;
  };
  return `${score(" => ")} changes replaced the old value, and ${score(" ++ ")} neighbours left it standing`;
}

/** Each message is a conversation, a day after the one before. */
async function learn(messages: string[]): Promise<{ entries: Entry[]; threads: string[] }> {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-held-out-"));
  const project = await openProject(dir, { embedder });
  try {
    const threads: string[] = [];
    for (const [at, content] of messages.entries()) {
      const startedAt = new Date(Date.now() - (messages.length - at) * DAY);
      const { id } = await project.threads.create({ type: "chat_session", title: "", startedAt });
      await project.threads.append(id, { role: "user", content, created_at: startedAt.toISOString() });
      threads.push(id);
    }
    await dream(project, { engine: localEngine(), since: new Date(0) });
    const entries = await project.knowledge.list({ includeRetired: true });
    return { entries: entries.filter(({ kind }) => kind !== "reflection"), threads };
  } finally {
    await project.close();
    fs.rmSync(dir, { recursive: true });
  }
}

function noted(lines: string[], areWrong: boolean): number {
  if (flags.verbose && areWrong) for (const line of lines) console.error(`  ${line}`);
  return lines.length;
}
