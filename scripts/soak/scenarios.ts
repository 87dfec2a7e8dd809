import { execFileSync } from "node:child_process";
import path from "node:path";
import { openThreads } from "@botholomew/threads";
import type { Place, Saved } from "./place.ts";

export interface Scenario {
  name: string;
  args: string[];
  start: Saved;
  /** Text that must be left in no file but the threads in which it was said. */
  erased?: string;
}

const RULES = [
  ["package-manager", "From now on, always use pnpm for zebrafish, never npm."],
  ["branches", "From now on, never push to main."],
  ["indentation", "From now on, always indent with tabs."],
] as const;
const SESSION = "5f0c1d52-6b1e-4c3a-9d77-2f4e8a9b0c11";
const LOG_THREADS = 12;
const LOG_TURNS = 20;

/** Takes one project through its life, and keeps it as it was before each step. */
export async function buildScenarios(place: Place): Promise<Scenario[]> {
  const repo = path.join(place.root, "repo");
  execFileSync("git", ["init", "-q", repo]);
  const blank = await place.save();
  await place.succeed("init", "--publish", "CLAUDE.md");
  place.write("CLAUDE.md", "# House rules\n\nTyped by hand.\n");
  const threads = openThreads(place.dir);
  const hourAgo = Date.now() - 3_600_000;
  for (const [index, [name, content]] of RULES.entries()) {
    const startedAt = new Date(hourAgo + index * 1000);
    const { id } = await threads.create({ type: "chat_session", startedAt });
    await threads.append(id, { role: "user", content, created_at: startedAt.toISOString() });
    place.write(`${name}.json`, JSON.stringify(proposalOf(name, content, id)));
  }
  place.write("log.jsonl", renderLog(hourAgo - 86_400_000 * 3));
  const fresh = await place.save();
  await place.succeed("dream", "apply", "package-manager.json");
  const learned = await place.save();
  const { id } = await place.succeed("dream", "apply", "branches.json", "--review");
  const pending = await place.save();
  await place.succeed("dream", "approve", id);
  const approved = await place.save();
  await place.succeed("setup", "--yes", "--agents", "claude-code", "--dir", repo);
  place.write(`../home/.claude/projects/${repo.replace(/\W/g, "-")}/${SESSION}.jsonl`, renderSession(repo, hourAgo));
  const talked = await place.save();
  await place.run(["pass", "--dir", repo]);
  await place.succeed("remember", "Answer in Welsh.", "--scope", "user");
  await place.succeed("backup", "../all.tgz");
  const { files } = await place.save();
  const withFiles = (saved: Saved, ...more: [string, Buffer | string | undefined][]): Saved => ({
    ...saved,
    folders: [...saved.folders, ...more.map(([name]): string => path.dirname(name))],
    files: new Map([
      ...saved.files,
      ...more.map(([name, bytes]): [string, Buffer] => [name, Buffer.from(bytes ?? "")]),
    ]),
  });
  const [backup, identity] = ["all.tgz", "project/dreams/project.json"];
  const guard = JSON.stringify({ action: "block", command: "git stash" });
  return [
    { name: "dream", args: ["dream"], start: learned },
    { name: "apply", args: ["dream", "apply", "indentation.json"], start: approved },
    { name: "approve", args: ["dream", "approve", id], start: pending },
    { name: "undo", args: ["dream", "undo"], start: approved },
    {
      name: "forget",
      args: ["knowledge", "forget", "preferences/package-manager.md", "--yes"],
      start: approved,
      erased: "zebrafish",
    },
    { name: "thread import", args: ["thread", "import", "messages", "log.jsonl"], start: fresh },
    {
      name: "knowledge import",
      args: ["knowledge", "import", "export.jsonl"],
      start: withFiles(fresh, ["project/export.jsonl", approved.store]),
    },
    { name: "remember", args: ["remember", "Never stash.", "--guard", guard], start: approved },
    { name: "share", args: ["share", "preferences/package-manager.md", "preferences/branches.md"], start: approved },
    {
      name: "restore",
      args: ["restore", "../all.tgz"],
      start: withFiles(blank, [backup, files.get(backup)], [identity, files.get(identity)]),
    },
    { name: "pass", args: ["pass", "--dir", repo], start: talked },
  ];
}

function proposalOf(name: string, quote: string, thread_id: string): object {
  const evidence = [{ thread_id, sequence: 1, quote }];
  const content = quote.replace(/^From now on, (.)/, (_, first: string): string => first.toUpperCase());
  const patches = [{ start_line: 6, end_line: 0, content: `- ${content}` }];
  return {
    facts: [{ logical_path: `preferences/${name}.md`, kind: "instruction", content, evidence }],
    prompt_edits: [{ name: "beliefs", reason: "A standing rule.", patches, evidence }],
  };
}

function renderLog(start: number): string {
  return Array.from({ length: LOG_THREADS * LOG_TURNS }, (_, index: number): string => {
    const [thread, role] = [`chat-${index % LOG_THREADS}`, Math.floor(index / LOG_THREADS) % 2 ? "assistant" : "user"];
    const created_at = new Date(start + index * 1000).toISOString();
    return `${JSON.stringify({ thread, role, content: `Turn ${index}, "quoted",\nover two lines.`, created_at })}\n`;
  }).join("");
}

/** A conversation as Claude Code logs it. */
function renderSession(cwd: string, start: number): string {
  return RULES.map(([uuid, content], index: number): string => {
    const [parentUuid, timestamp] = [RULES[index - 1]?.[0] ?? null, new Date(start + index * 1000).toISOString()];
    const row = { type: "user", cwd, sessionId: SESSION, uuid, parentUuid, timestamp };
    return `${JSON.stringify({ ...row, message: { role: "user", content } })}\n`;
  }).join("");
}
