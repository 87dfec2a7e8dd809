import fs from "node:fs";
import path from "node:path";
import { dream, editKnowledge, forget, openProject, undoDream } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { BELIEFS, belief, fact, scene, watching } from "./scene.ts";

const RULE = "Use pnpm for the zebrafish_app monorepo, never npm.";
const FILES = ["prompts/beliefs.md", "CLAUDE.md", "DREAMS.md", "memories/MEMORY.md"];
const publish = ["CLAUDE.md", "memories/MEMORY.md"];

async function learning() {
  const stage = await scene({ "prompts/beliefs.md": BELIEFS }, { publish });
  const said = await stage.say("from now on use pnpm");
  const proposal = { facts: [fact("pm.md", RULE, said)], prompt_edits: [belief(`- ${RULE}`, said)] };
  const holding = (files = FILES) => files.filter((file) => stage.read(file)?.includes("zebrafish"));
  const sleep = (project = stage.project) => dream(project, { engine: watching() });
  return { ...stage, said, proposal, holding, sleep };
}

async function learned() {
  const stage = await learning();
  await stage.propose(stage.proposal);
  return stage;
}

const CHANGES = {
  rewritten: (project) => editKnowledge(project, [{ action: "write", logical_path: "pm.md", content: "Use yarn." }]),
  removed: (project) => editKnowledge(project, [{ action: "remove", logical_path: "pm.md" }]),
  undone: (project) => undoDream(project),
  forgotten: (project) => forget(project, "pm.md"),
};
/** The diary is a log, which only forgetting changes. */
const current = (change) => FILES.filter((file) => change === "forgotten" || file !== "DREAMS.md");

test.each(Object.keys(CHANGES))("a fact that was %s on one branch leaves the files of another", async (change) => {
  const { project, read, write, holding, sleep } = await learned();
  const branch = FILES.map(read);
  await CHANGES[change](project);
  for (const [index, file] of FILES.entries()) write(file, branch[index]);
  await sleep();
  expect(holding(current(change))).toEqual([]);
});

test.each(Object.keys(CHANGES))("a fact that is %s leaves lines that a formatter has changed", async (change) => {
  const { project, read, write, holding, sleep } = await learned();
  for (const file of FILES) {
    const wrapped = read(file).replaceAll("monorepo, ", "monorepo,\n  ");
    write(file, file.includes("MEMORY") ? wrapped : wrapped.replace(/^- Use/gm, "* Use").replaceAll("_app", "\\_app"));
  }
  expect((await sleep()).status).toBe("nothing_new");
  expect((await CHANGES[change](project)).warnings).toEqual([]);
  expect(holding(current(change))).toEqual([]);
  expect(read("prompts/beliefs.md").replace("- Use yarn.\n", "")).toBe(BELIEFS);
});

test("of two wordings that a merge kept, the current one stays", async () => {
  const { project, read, write, sleep } = await learned();
  await CHANGES.rewritten(project);
  write("prompts/beliefs.md", `${BELIEFS}- ${RULE}\n- Use yarn.\n`);
  await sleep();
  expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use yarn.\n`);
});

test("forget names a file that it cannot take the fact out of", async () => {
  const { project, read, write } = await learned();
  write("DREAMS.md", read("DREAMS.md").replace("<!-- botholomew:diary:end -->", ""));
  expect((await forget(project, "pm.md")).warnings).toEqual([expect.stringMatching(/^DREAMS.md still holds/)]);
});

test("what is learned at a forgotten path later stays in the diary", async () => {
  const { project, say, propose, read, sleep, wait } = await learned();
  await forget(project, "pm.md");
  wait(2);
  await propose({ facts: [fact("pm.md", "Use bun.", await say("from now on use bun"))] });
  await sleep();
  expect(read("DREAMS.md")).toContain("Use bun.");
});

const dying = (project) => ({
  ...project,
  prompts: { ...project.prompts, replace: () => Promise.reject(new Error("died")) },
});

async function inSecondCheckout({ root, dir, project, write, read }, use) {
  write("../other/dreams/project.json", read("dreams/project.json"));
  write("../other/prompts/beliefs.md", BELIEFS);
  const knowledge = path.join(dir, "dreams/knowledge.db");
  await using other = await openProject(path.join(root, "other"), { knowledge, publish, now: project.now });
  return await use(other);
}

test("a dream that was cut short is completed in its own checkout, whichever runs first", async () => {
  const stage = await learning();
  await dream(dying(stage.project), { engine: watching(() => stage.proposal) });
  const { warnings } = await inSecondCheckout(stage, stage.sleep);
  expect([warnings, stage.read("../other/prompts/beliefs.md")]).toEqual([
    [expect.stringContaining(stage.dir)],
    BELIEFS,
  ]);
  await stage.sleep();
  expect(stage.holding()).toEqual(FILES);
});

test("what waits for another checkout does not keep a forgotten fact", async () => {
  const stage = await learning();
  await dream(dying(stage.project), { engine: watching(() => stage.proposal) });
  await inSecondCheckout(stage, CHANGES.forgotten);
  await stage.sleep();
  expect(stage.filesHolding("zebrafish")).toEqual([]);
});

test("a forget that was cut short is completed by two checkouts between them", async () => {
  const stage = await learned();
  await expect(forget(dying(stage.project), "pm.md")).rejects.toThrow("died");
  await inSecondCheckout(stage, stage.sleep);
  await stage.sleep();
  expect(stage.filesHolding("zebrafish")).toEqual([]);
});

test("recovery removes a dead writer's copies and no file of a person's, and keeps what they wrote meanwhile", async () => {
  const { project, dir, proposal, write, read, sleep, holding } = await learning();
  await dream(dying(project), { engine: watching(() => proposal) });
  for (const file of FILES) write(`${file}.botholomew-99999999-1.tmp`, RULE);
  for (const file of ["CLAUDE.md", "CLAUDE.md.20260101", "DREAMS.md"]) write(file, "Mine\n");
  await sleep();
  expect(fs.readdirSync(dir, { recursive: true }).filter((file) => /\.md\./.test(file))).toEqual([
    "CLAUDE.md.20260101",
  ]);
  expect([holding(), read("CLAUDE.md").slice(0, 5), read("DREAMS.md").slice(0, 5)]).toEqual([
    FILES,
    "Mine\n",
    "Mine\n",
  ]);
});
