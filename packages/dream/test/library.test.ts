import { dream, forget, listDreams, listRuns, localEngine, openProject, readDiary, undoDream } from "@botholomew/dream";
import { chooseMemories } from "@botholomew/dream/memories";
import { agentTools } from "@botholomew/dream/tools";
import { expect, test } from "@jest/globals";
import { fact, scene, watching } from "./scene.ts";

const user = (content) => ({ role: "user", content });

test("a project keeps the files that it was opened with", async () => {
  const { project, say, propose, read } = await scene({}, { publish: ["AGENTS.md"], diaryPath: "notes/diary.md" });
  await propose({ facts: [fact("pm.md", "Use pnpm.", await say("always use pnpm"))] });
  const holding = () => ["AGENTS.md", "notes/diary.md"].filter((file) => read(file)?.includes("pnpm"));
  expect(holding()).toHaveLength(2);
  await forget(project, "pm.md");
  expect(holding()).toEqual([]);
});

test("disposing of a project closes it", async () => {
  const project = await openProject((await scene()).dir);
  await project[Symbol.asyncDispose]();
  await expect(project.knowledge.list()).rejects.toMatchObject({ code: "store_closed" });
});

test("one local engine serves two projects at once, each within its own limits", async () => {
  const engine = { ...localEngine(), batch: { limit: 1, weigh: () => 1 } };
  const stages = [await scene(), await scene()];
  for (const { say } of stages)
    for (const hoursAgo of [4, 3, 2]) await say("From now on, never push to main.", { hoursAgo });
  const reports = await Promise.all(stages.map(({ project }) => dream(project, { engine, mode: "reflect" })));
  const alone = await scene();
  for (const hoursAgo of [4, 3, 2]) await alone.say("From now on, never push to main.", { hoursAgo });
  const shape = ({ stored }) => stored.map(({ action, logical_path }) => `${action} ${logical_path}`);
  const expected = shape(await dream(alone.project, { engine, mode: "reflect" }));
  expect(expected.length).toBeGreaterThan(0);
  expect(reports.map(shape)).toEqual([expected, expected]);
});

test("a growing array of messages counts each once, and does not bring back what was undone", async () => {
  const { project, facts, wait } = await scene();
  const messages = [user("From now on, always use pnpm.")];
  for (const more of ["thanks", "fix the bug", "looks fine"]) {
    messages.push(user(more));
    await dream(project, { messages });
  }
  expect((await project.knowledge.list({ prefix: "" })).flatMap((entry) => entry.evidence)).toHaveLength(1);
  await undoDream(project);
  wait(1);
  await dream(project, { messages: [...messages, user("one more thing")] });
  expect(await facts()).toEqual({});
});

test("two conversations that open alike stay apart", async () => {
  const { project, facts, wait } = await scene();
  await dream(project, { messages: [user("hello"), user("From now on, always use pnpm.")] });
  wait(1);
  await dream(project, { messages: [user("hello"), user("From now on, always use yarn.")] });
  expect(Object.values(await facts())).toEqual(["Always use pnpm.", "Always use yarn."]);
});

const SQUASH = ["Always squash commits.", "Never squash commits."];
const newestRule = async (project) => (await chooseMemories(project)).text.match(/^- .*?\./gm)?.at(-1);

test.each([
  [SQUASH, () => ({})],
  [["Always use pnpm.", "Always use yarn."], () => ({})],
  [SQUASH, (at) => ({ created_at: `2026-06-10T0${at}:00:00Z` })],
])("of %j, the first holds once it is said again (%#)", async ([first, second], more) => {
  const { project } = await scene();
  for (const [at, content] of [first, second, first].entries())
    await dream(project, { messages: [{ ...user(content), ...more(at) }] });
  expect(await newestRule(project)).toBe(`- ${first}`);
});

test.each([
  ["has its time", [{ ...user(SQUASH[0]), created_at: "2026-06-10T01:00:00Z" }]],
  ["has its id", [{ ...user(SQUASH[0]), thread_id: "first" }]],
  ["has several turns", [user("hello"), user(SQUASH[0])]],
])("an old log that is passed again changes nothing if it %s", async (_, messages) => {
  const { project } = await scene();
  for (const each of [messages, [user(SQUASH[1])], messages]) await dream(project, { messages: each });
  expect(await newestRule(project)).toBe(`- ${SQUASH[1]}`);
});

test("one message that is passed again counts once, and does not bring back what was undone", async () => {
  const { project, facts } = await scene();
  const messages = [user(SQUASH[0])];
  const { id } = await dream(project, { messages });
  await dream(project, { messages });
  expect((await project.knowledge.list()).flatMap((entry) => entry.evidence)).toHaveLength(1);
  await undoDream(project, id);
  await dream(project, { messages: [user("Never use sudo.")] });
  await dream(project, { messages });
  expect(Object.values(await facts())).toEqual(["Never use sudo."]);
});

test("an agent's write can be undone by its id, and is no dream", async () => {
  const { project, say, facts } = await scene();
  const evidence = [await say("always use pnpm")];
  const write = agentTools(project, { writes: true }).find(({ name }) => name === "membot_write");
  const { content } = await write.call({ logical_path: "pm.md", content: "Use pnpm.", evidence });
  const traces = [
    listRuns(project),
    listDreams(project),
    readDiary(project),
    project.threads.list({ type: "worker_tick" }),
  ];
  expect((await Promise.all(traces)).flat()).toEqual([]);
  expect(await undoDream(project, content.split(" ").at(-1))).toMatchObject({ status: "undone", warnings: [] });
  expect(await facts()).toEqual({});
});

test("what an engine tries in a draft shows there, and is kept only if it is returned", async () => {
  const { project, say, facts } = await scene();
  const proposal = { facts: [fact("pm.md", "Use pnpm.", await say("always use pnpm"))] };
  let seen = [];
  const engine = watching(async (_, context) => {
    const draft = context.draft();
    seen = [
      await draft.add(proposal),
      (await draft.knowledge.search("pnpm")).length,
      await context.knowledge.read("pm.md"),
    ];
    return {};
  });
  await dream(project, { engine });
  expect([seen, await facts()]).toEqual([[[], 1, null], {}]);
});

test.each([
  ["Remember that I am working from home this week.", "the week of 2026-03-02", "2026-03-08"],
  ["Never deploy until March 6.", "until 2026-03-06", "2026-03-06"],
])("%s expires", async (content, words, expires) => {
  const { project } = await scene();
  const { stored } = await dream(project, { messages: [{ ...user(content), created_at: "2026-03-04T10:00:00Z" }] });
  expect(await project.knowledge.read(stored[0].logical_path)).toMatchObject({
    content: expect.stringContaining(words),
    expires,
  });
});
