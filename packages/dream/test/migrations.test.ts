import fs from "node:fs";
import path from "node:path";
import { approveDream, dream, forget, listDreams, listReview, readStatus, undoDream } from "@botholomew/dream";
import { chooseMemories } from "@botholomew/dream/memories";
import { importKnowledge } from "@botholomew/knowledge";
import { expect, test } from "@jest/globals";
import { answering, fact, reasons, scene } from "./scene.ts";

const KEPT_DREAM = "019e8834-7618-7058-8d8a-a841c7c08f99";
const HELD_DREAM = "019e8d5a-d22d-70ac-bde1-35cd94d060f2";
const REVIEW = "01a2cc13-82b5-76f1-8ed6-b78d00cd6cc6";

const fixture = (name) => fs.readFileSync(new URL(`./fixtures/store-ddced68/${name}`, import.meta.url), "utf8");
const waiting = async (project) => (await listReview(project)).map((item) => item.logical_path).sort();
const everything = async (project) => [await readStatus(project), await listDreams(project), await listReview(project)];

async function released() {
  const stage = await scene(JSON.parse(fixture("files.json")), { publish: ["CLAUDE.md"] });
  await importKnowledge({ location: path.join(stage.dir, "dreams", "knowledge.db"), input: [fixture("export.jsonl")] });
  return stage;
}

test("a store is read without the lock or a write, and reads the same once it is migrated", async () => {
  const { project } = await released();
  const stored = await project.knowledge.readState("");
  const release = await project.knowledge.tryLock();
  const before = await everything(project);
  expect(JSON.stringify(await chooseMemories(project))).toContain("release tags");
  await release();
  expect(before[0]).toMatchObject({ unread: { messages: 0 }, suggestions: 1, pending: [{ id: HELD_DREAM, items: 1 }] });
  expect(await project.knowledge.readState("")).toEqual(stored);

  await expect(undoDream(project, "ffff")).rejects.toMatchObject({ code: "nothing_to_undo" });
  expect((await project.knowledge.readState("history/")).size).toBe(0);
  expect(await everything(project)).toEqual(before);
});

test("a migration that fails changes nothing, and the next change completes it", async () => {
  const { project, facts } = await released();
  const stored = await project.knowledge.readState("");
  const dying = new Proxy(project.knowledge, {
    get: (store, name) => (name === "commit" ? () => Promise.reject(new Error("died")) : store[name]?.bind(store)),
  });
  await expect(approveDream({ ...project, knowledge: dying }, HELD_DREAM)).rejects.toThrow("died");
  expect(await project.knowledge.readState("")).toEqual(stored);
  await approveDream(project, HELD_DREAM);
  expect(Object.keys(await facts())).toEqual(["lint.md", "pm.md", "tags.md"]);
});

test("a journal that was left open is finished, and what it closes with is migrated too", async () => {
  const { project, read } = await released();
  const [[key, suggestion]] = await project.knowledge.readState("suggestions/");
  const file = { role: "published", target: "NOTES.md", before: null, after: "x" };
  const value = {
    files: [{ ...file, splices: [{ at: 0, remove: "", insert: "Notes.\n" }] }],
    closing: { [key]: suggestion },
  };
  await project.knowledge.commit({ state: { [key]: null, "journal/": { format: 1, value } } });
  await approveDream(project, HELD_DREAM);
  expect([read("NOTES.md"), await waiting(project)]).toEqual(["Notes.\n", ["short.md"]]);
});

test("a dream that a review kept has its changes, and is undone by its own id", async () => {
  const { project, facts, read } = await released();
  const kept = (await listDreams(project)).find(({ id }) => id === KEPT_DREAM);
  expect(kept.stored.map((change) => change.logical_path)).toEqual(["tags.md"]);
  await undoDream(project, KEPT_DREAM);
  expect(Object.keys(await facts())).toEqual(["pm.md"]);
  expect(read("CLAUDE.md") + read("prompts/beliefs.md")).not.toContain("release tags");
});

test("what a review dropped stays out, until that review is undone", async () => {
  const { project, say, read } = await released();
  const said = await say("Indent with tabs, please.", { hoursAgo: 1000 });
  const engine = answering({ facts: [fact("indent.md", "Please indent with tabs.", said)] });
  expect(reasons(await dream(project, { engine, since: new Date(0), dryRun: true }))).toEqual(["refused_before"]);
  await undoDream(project, REVIEW);
  expect(await waiting(project)).toEqual(["emoji.md", "lint.md", "short.md", "tabs.md", "tags.md"]);
  expect(read("prompts/beliefs.md")).not.toContain("release tags");
});

test("forget knows the files that were published to", async () => {
  const { project, read } = await released();
  await forget(project, "pm.md", { publish: [] });
  expect(read("CLAUDE.md")).toMatch(/^(?![\s\S]*pnpm)[\s\S]*release tags/);
});
