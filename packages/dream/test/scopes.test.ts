import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  applyReview,
  approveDream,
  dream,
  forget,
  listReview,
  listSuggestions,
  localEngine,
  moveToScope,
  openProject,
  showDream,
  undoDream,
} from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { afterEach, expect, test } from "@jest/globals";
import { BELIEFS, belief, fact, scene } from "./scene.ts";

const PATH = "preferences/spelling.md";
const RULE = "Use British spelling.";
const homes = [];
afterEach(() => {
  for (const home of homes.splice(0)) fs.rmSync(home, { recursive: true, force: true });
});

function person(more = {}) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-user-"));
  homes.push(home);
  const file = path.join(home, "CLAUDE.md");
  const options = { user: { dir: path.join(home, "user"), publish: [file], ...more }, publish: ["AGENTS.md"] };
  const published = () => (fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "");
  return { home, published, open: (store) => scene({ "prompts/beliefs.md": BELIEFS }, { ...options, ...store }) };
}

const known = async ({ project }) =>
  (await scopedKnowledge(project).list({ prefix: "preferences/" })).map((entry) => `${entry.scope}: ${entry.content}`);

async function sayForAll(here, options = {}) {
  const said = await here.say("In all my projects, use British spelling.");
  const proposal = { facts: [fact(PATH, RULE, said, { scope: "user" })], prompt_edits: [belief(`- ${RULE}`, said)] };
  return here.propose(proposal, options);
}

test("a fact for all projects reaches another project, and nothing that the first one keeps holds it", async () => {
  const me = person();
  const [here, there] = [await me.open(), await me.open()];
  const said = await here.say("The kiln is in bay 2.");
  await here.propose({ facts: [fact("facts/kiln.md", "The kiln is in bay 2.", said, { kind: "fact" })] });
  const report = await sayForAll(here);
  expect(report.stored).toMatchObject([{ logical_path: PATH, scope: "user" }]);
  expect(await known(there)).toEqual([`user: ${RULE}`]);
  expect(await scopedKnowledge(there.project).search("spelling")).toMatchObject([{ scope: "user" }]);
  expect(here.filesHolding(RULE)).toEqual([]);
  expect(me.published()).toContain(RULE);
  expect(me.published()).not.toContain("kiln");

  expect(await undoDream(here.project)).toMatchObject({ id: report.id, status: "undone" });
  expect(await known(there)).toEqual([]);
  expect(me.published()).toBe("");
  expect((await sayForAll(here)).stored).toHaveLength(1);
});

test("with no user, or in another person's thread, it is the project's, and no user's store is made", async () => {
  const me = person({ isOwnThread: () => false });
  for (const here of [await scene(), await me.open()]) {
    await sayForAll(here);
    expect(await known(here)).toEqual([`project: ${RULE}`]);
  }
  expect(fs.readdirSync(me.home)).toEqual([]);
});

test("said again in another project it adds evidence, and a project's own entry at its path wins", async () => {
  const me = person();
  const [here, there] = [await me.open(), await me.open()];
  await sayForAll(here);
  const again = await there.propose({ facts: [fact("preferences/other.md", RULE, await there.say(RULE))] });
  expect(again.stored).toMatchObject([{ action: "reinforced", logical_path: PATH, scope: "user" }]);
  await there.propose({ facts: [fact(PATH, "Use US spelling.", await there.say("Use US spelling."))] });
  expect(await known(there)).toEqual(["project: Use US spelling."]);
  expect(await known(here)).toEqual([`user: ${RULE}`]);
});

test("a dry run stores nothing, and a plan under review waits for approval", async () => {
  const me = person();
  const here = await me.open();
  expect((await sayForAll(here, { dryRun: true })).stored).toHaveLength(1);
  const { id, status } = await sayForAll(here, { review: true });
  expect([status, await known(here)]).toEqual(["pending", []]);
  expect((await showDream(here.project, id)).items).toMatchObject([{ content: RULE, scope: "user" }]);
  await approveDream(here.project, id);
  expect(await known(here)).toEqual([`user: ${RULE}`]);
});

test("one undo takes a move back in both scopes, and forget erases what a move left behind", async () => {
  const me = person();
  const here = await me.open();
  await here.propose({ facts: [fact(PATH, RULE, await here.say("We use British spelling"))] });
  await moveToScope(here.project, [PATH], "user");
  expect(await scopedKnowledge(here.project).read(PATH)).toMatchObject({ scope: "user", evidence: [{ sequence: 1 }] });
  expect([here.read("AGENTS.md"), me.published()]).toEqual([null, expect.stringContaining(RULE)]);
  await expect(moveToScope(here.project, [PATH], "user")).rejects.toMatchObject({ code: "not_found" });

  await undoDream(here.project);
  expect(await known(here)).toEqual([`project: ${RULE}`]);
  expect([here.read("AGENTS.md"), me.published()]).toEqual([expect.stringContaining(RULE), ""]);

  await moveToScope(here.project, [PATH], "user");
  await forget(here.project, PATH);
  expect([await known(here), here.filesHolding(RULE), me.published()]).toEqual([[], [], ""]);
  expect(fs.readFileSync(path.join(me.home, "user/dreams/knowledge.db")).includes(RULE)).toBe(false);
});

test("the same preference in two projects is suggested for all, until it is accepted", async () => {
  const me = person();
  const shared = { knowledge: path.join(me.home, "knowledge.db") };
  const [here, there] = [await me.open(shared), await me.open(shared)];
  for (const each of [here, there]) await each.propose({ facts: [fact(PATH, RULE, await each.say(RULE))] });
  const suggestions = await listSuggestions(there.project);
  expect([await listSuggestions(here.project), suggestions]).toMatchObject([[], [{ content: RULE, scope: "user" }]]);
  await applyReview(there.project, [{ id: suggestions[0].id, verdict: "keep" }]);
  expect([await known(await me.open()), await listSuggestions(there.project)]).toEqual([[`user: ${RULE}`], []]);
});

test("a teammate who shares the store can neither review nor approve a fact into their own memory", async () => {
  const here = await person().open();
  const { id } = await sayForAll(here, { review: true });
  const { home } = person();
  const teammate = await openProject(here.dir, { user: { dir: home, isOwnThread: () => false } });
  expect(await listReview(teammate)).toEqual([]);
  expect((await approveDream(teammate, id)).warnings).toEqual([expect.stringContaining("another person's")]);
  await teammate.close();
  expect(fs.readdirSync(home)).toEqual([]);
});

test("forgetting a fact for all projects leaves none of its words in the project's store", async () => {
  const here = await person().open();
  const said = await here.say("In all my projects, always use British spelling.");
  const { stored } = await dream(here.project, { engine: localEngine() });
  expect(stored).toMatchObject([{ scope: "user" }]);
  await forget(here.project, stored[0].logical_path);
  expect(here.filesHolding("British", [said.thread_id])).toEqual([]);
});

test("forgetting a fact for all projects leaves the project's own fact that begins with the same words", async () => {
  const here = await person().open();
  const own = "Use British spelling. Even in code.";
  await here.propose({ facts: [fact("preferences/code.md", own, await here.say(own))] });
  await sayForAll(here);
  await forget(here.project, PATH);
  expect([await known(here), here.read("DREAMS.md")]).toEqual([[`project: ${own}`], expect.stringContaining(own)]);
});

test.each([
  "From now on, run the codegen for all projects in the solution.",
  "From now on, bump the version for every project that changed.",
  "From now on, write a README for each project.",
])("%j stays in its project, in its own words", async (said) => {
  const here = await person().open();
  await here.say(said);
  const { stored } = await dream(here.project, { engine: localEngine() });
  expect(stored.map(({ scope, content }) => [scope, content.toLowerCase()])).toEqual([
    [undefined, said.slice(13).toLowerCase()],
  ]);
});
