import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

const memory = (type, description, body) =>
  `---\nname: note\ndescription: "${description}"\nmetadata:\n  type: ${type}\n---\n\n${body}\n`;
const STAGING = "The staging database is called kelp, and is reset every Monday.";
const MOCKS = "Integration tests hit a real database.";
const QUEUE = "The glaze queue is drained by the worker in services/kiln.";
const CLAUDE = {
  "MEMORY.md": "# Memory\n\n- [Staging](staging.md) — which database it has\n",
  "staging.md": `\ufeff${memory("project", "Staging", `${STAGING}\n\n**Why:** demos.`).replaceAll("\n", "\r\n")}`,
  "mocks.md": memory("feedback", "No mocks", `${MOCKS}\n\n**Why:** a mock hid a broken migration.`),
};

/** A repository of which both agents have memories, some of them months old and some about another project. */
function remembered() {
  const box = repository();
  const folderOf = (dir) => path.join(box.root, ".claude/projects", dir.replace(/[^a-zA-Z0-9]/g, "-"), "memory");
  const folder = folderOf(box.dir);
  for (const [name, text] of Object.entries(CLAUDE)) {
    box.write(path.join(folder, name), text);
    fs.utimesSync(path.join(folder, name), new Date("2026-01-05"), new Date("2026-01-05"));
  }
  box.write(path.join(folderOf(`${box.dir}-`), "MEMORY.md"), "- The other project ships from the moon.\n");
  const group = (cwd, fact) =>
    `# Task Group: Work\napplies_to: cwd=${cwd}; reuse_rule=safe here\n\n## Task 1: A task\n\n- rollout_summaries/a long name.md\n\n## Reusable knowledge\n\n- ${fact} [Task 1]\n\n`;
  box.write("../.codex/memories/MEMORY.md", group(box.dir, QUEUE) + group(box.root, "The moon base has four docks."));
  const facts = async () =>
    (await box.json(["knowledge", "list"])).flatMap(({ kind, content }) => (kind === "reflection" ? [] : content));
  return { ...box, folder, facts };
}

test("each agent is given what the other learned, and a rule waits for review", async () => {
  const box = remembered();
  const { dream } = await box.json(["setup", "--yes", "--agents", "claude-code,codex"]);
  expect([dream.rejected, dream.warnings, await box.facts()]).toEqual([[], [], [QUEUE, STAGING]]);
  const ask = (agent, prompt) => box.hook("UserPromptSubmit", { prompt, session_id: agent }, { agent });
  expect(await ask("codex", "When is the staging database reset?")).toContain("kelp");
  expect(await ask("claude-code", "When is the staging database reset?")).toBe("");
  expect(await ask("claude-code", "What drains the glaze queue?")).toContain("services/kiln");

  const start = (agent) => box.hook("SessionStart", { session_id: `${agent}-2` }, { agent });
  expect(await start("codex")).not.toContain(MOCKS);
  const [rule, ...others] = await box.json(["dream", "suggestions"]);
  expect([rule.content, rule.evidence[0].origin, others]).toEqual([MOCKS, "agent", []]);
  await box.json(["dream", "suggestions", "--accept", rule.id]);
  expect(await start("codex")).toContain(MOCKS);
  expect(await start("claude-code")).not.toContain(MOCKS);
  for (const [name, text] of Object.entries(CLAUDE)) expect(box.read(path.join(box.folder, name))).toBe(text);

  fs.rmSync(path.join(box.folder, "mocks.md"));
  await box.json(["dream"]);
  expect(await start("claude-code")).toContain(MOCKS);
});

test("a memory that its agent rewrites or deletes is followed by the next dream", async () => {
  const box = remembered();
  await box.json(["setup", "--yes", "--agents", "claude-code"]);
  const moved = "The staging database has moved to the host called wrack.";
  box.write(path.join(box.folder, "staging.md"), memory("project", moved, "Where things are:\n\n- wrack"));
  fs.rmSync(path.join(box.folder, "mocks.md"));
  await box.json(["dream"]);
  expect([await box.facts(), await box.json(["dream", "suggestions"])]).toEqual([[QUEUE, moved], []]);
  expect((await box.json(["dream"])).status).toBe("nothing_new");
});

test("a model cannot pass an agent's rule off as a fact", async () => {
  const box = remembered();
  await box.json(["init"]);
  await box.json(["thread", "import", "claude-code-memory"]);
  const { id, text } = await box.json(["dream", "brief", "--since", "2025-01-01"]);
  expect(text).toContain(`Feedback: ${MOCKS}`);
  const [{ thread_id, sequence }] = await box.json(["thread", "search", "Integration"]);
  const evidence = [{ thread_id, sequence, quote: MOCKS }];
  box.write("answer.json", {
    brief: id,
    facts: [{ logical_path: "facts/tests.md", kind: "fact", content: MOCKS, evidence }],
  });
  expect((await box.json(["dream", "apply", "answer.json"])).rejected).toEqual([]);
  expect([await box.facts(), await box.json(["dream", "suggestions"])]).toMatchObject([[], [{ content: MOCKS }]]);
});

test("forget says that a fact came from an agent's notes, and names each note that states it", async () => {
  const box = remembered();
  await box.json(["setup", "--yes", "--agents", "claude-code,codex"]);
  const forget = async (logicalPath) => (await box.json(["knowledge", "forget", logicalPath, "--yes"])).warnings;
  const named = (...parts) => parts.map((part) => expect.stringContaining(part));
  const pathOf = (all, text) => all.find(({ content }) => content === text).logical_path;
  const [entries, waiting] = [await box.json(["knowledge", "list"]), await box.json(["dream", "suggestions"])];
  expect(await forget(pathOf(entries, STAGING))).toEqual(named("(claude-code-memory)", `${box.folder}/staging.md`));
  expect(await forget(pathOf(entries, QUEUE))).toEqual(named("(codex-memory)", ".codex/memories/MEMORY.md"));
  expect(await forget(pathOf(waiting, MOCKS))).toEqual(named("(claude-code-memory)", `${box.folder}/mocks.md`));

  await box.json(["remember", "Never deploy on a Friday.", "--path", "instructions/friday.md"]);
  await box.json(["remember", "Deploy from the main branch.", "--path", "instructions/main.md"]);
  box.write("../.gemini/tmp/shop/.project_root", box.dir);
  box.write("../.gemini/tmp/shop/memory/MEMORY.md", "- On Fridays, the user never deploys.\n");
  expect(await forget("instructions/friday.md")).toEqual(named("shop/memory/MEMORY.md"));
  expect(await forget("instructions/main.md")).toEqual([]);
  for (const [name, text] of Object.entries(CLAUDE)) expect(box.read(path.join(box.folder, name))).toBe(text);
});
