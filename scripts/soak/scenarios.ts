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
const LOG_THREADS = 12;
const LOG_TURNS = 20;

/** Takes one project through its life, and keeps it as it was before each step. */
export async function buildScenarios(place: Place): Promise<Scenario[]> {
  await place.restore();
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
  const exported = new Map([...fresh.files, ["export.jsonl", Buffer.from(approved.store)]]);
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
    { name: "knowledge import", args: ["knowledge", "import", "export.jsonl"], start: { ...fresh, files: exported } },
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
