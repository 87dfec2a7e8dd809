import path from "node:path";
import {
  applyReview,
  approveDream,
  dream,
  editKnowledge,
  forget,
  listDreams,
  listReview,
  readDiary,
  readStatus,
  rejectDream,
  showDream,
  undoDream,
} from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { BELIEFS, belief, fact, scene, watching } from "./scene.ts";

const published = () => scene(undefined, { publish: ["CLAUDE.md"] });
const pathsOf = (changes) => changes.map((change) => change.logical_path);
const keeping = async (project, ...paths) => {
  const items = (await listReview(project)).filter((item) => paths.includes(item.logical_path));
  return applyReview(
    project,
    items.map(({ id }) => ({ id, verdict: "keep" })),
  );
};

/** Two dreams await review: the first with two facts and a prompt line, the second with one fact. */
async function held() {
  const stage = await published();
  const [pnpm, tabs] = [await stage.say("always use pnpm"), await stage.say("indent with tabs")];
  const facts = [fact("pm.md", "Use pnpm.", pnpm), fact("tabs.md", "Indent with tabs.", tabs)];
  const first = await stage.propose({ facts, prompt_edits: [belief("- Use pnpm.", pnpm)] }, { review: true });
  const tags = fact("tags.md", "Sign the tags.", await stage.say("sign the tags"));
  return { ...stage, first, second: await stage.propose({ facts: [tags] }, { review: true }), proposed: facts };
}

describe("a dream that is kept through a review", () => {
  test("shows its changes in the diary, and its id takes back those alone", async () => {
    const { project, first, second, facts, read } = await held();
    await keeping(project, "pm.md", "tabs.md", "tags.md");
    const dreams = await listDreams(project);
    expect(pathsOf(dreams.find(({ id }) => id === first.id).stored)).toEqual(["pm.md", "tabs.md"]);
    expect(await showDream(project, first.id)).toMatchObject({ status: "applied", items: { length: 3 } });
    expect((await readDiary(project)).find(({ id }) => id === first.id).text).toMatch(
      /Use pnpm[\s\S]*Indent with tabs/,
    );

    expect(await undoDream(project, first.id)).toMatchObject({ id: first.id, status: "undone" });
    expect([await facts(), read("prompts/beliefs.md")]).toEqual([{ "tags.md": "Sign the tags." }, BELIEFS]);
    expect([(await readDiary(project)).map(({ id }) => id), await listReview(project)]).toEqual([[second.id], []]);
    await expect(undoDream(project, first.id)).rejects.toThrow("already undone");
    await undoDream(project, second.id);
    await expect(undoDream(project)).rejects.toThrow("nothing to undo");
  });

  test("in two sittings has one entry, and undoing a sitting lets only its items wait again", async () => {
    const { project, first, facts } = await held();
    await keeping(project, "pm.md");
    await keeping(project, "tabs.md");
    expect(await readDiary(project)).toEqual([{ id: first.id, text: expect.stringMatching(/pnpm[\s\S]*tabs/) }]);
    await undoDream(project);
    expect([await facts(), pathsOf(await listReview(project))]).toEqual([
      { "pm.md": "Use pnpm." },
      ["tabs.md", "tags.md"],
    ]);
    expect(await readDiary(project)).toEqual([{ id: first.id, text: expect.not.stringContaining("tabs") }]);
    await approveDream(project, first.id);
    await undoDream(project, first.id);
    expect([await facts(), await readDiary(project)]).toEqual([{}, []]);
  });
});

test("what awaits review is applied by no other dream, whatever its path, words or evidence", async () => {
  const { project, first, proposed, say, propose, facts, read } = await held();
  const again = await say("please, always use pnpm");
  const other = fact("lint.md", "Run the linter.", await say("run the linter"));
  const prompt_edits = [belief("- Always use pnpm.", again)];
  await propose(
    { facts: [...proposed, fact("tools.md", "Always use pnpm.", again), other], prompt_edits },
    { mode: "reflect" },
  );
  expect([Object.keys(await facts()), read("prompts/beliefs.md")]).toEqual([["lint.md"], BELIEFS]);
  await approveDream(project, first.id);
  expect(Object.keys(await facts())).toEqual(["lint.md", "pm.md", "tabs.md"]);
});

test("rejecting again is no error, but rejecting what was applied or never was is", async () => {
  const { project, first, second } = await held();
  await rejectDream(project, second.id);
  expect(await rejectDream(project, second.id)).toMatchObject({ id: second.id, status: "rejected" });
  await approveDream(project, first.id);
  for (const id of [first.id, "ffff"])
    await expect(rejectDream(project, id)).rejects.toMatchObject({ code: "unknown_dream" });
});

test("a bare undo takes back a person's edit, and passes over a dream that only suggested", async () => {
  const { project, say, propose, facts } = await published();
  const stored = await propose({ facts: [fact("pm.md", "Use pnpm.", await say("always use pnpm"))] });
  await propose({ suggestions: [fact("tabs.md", "Indent with tabs.", await say("indent with tabs"), { score: 0.5 })] });
  const edit = await editKnowledge(project, [
    { action: "write", logical_path: "day.md", content: "Ship on Tuesdays." },
  ]);
  expect(await undoDream(project)).toMatchObject({ id: edit.id, changes: [{ content: "Ship on Tuesdays." }] });
  expect(await facts()).toEqual({ "pm.md": "Use pnpm." });
  expect((await undoDream(project)).id).toBe(stored.id);
  expect(await facts()).toEqual({});
  const { runs, other_runs } = await readStatus(project);
  expect([runs.length, other_runs.map(({ kind }) => kind)]).toEqual([2, ["undo", "undo", "edit"]]);
});

test("a bare undo after a rejection lets the plan wait again", async () => {
  const { project, first, second, facts } = await held();
  await approveDream(project, first.id);
  const [stored, waiting] = [await facts(), await listReview(project)];
  await rejectDream(project, second.id);
  expect((await undoDream(project)).kind).toBe("review");
  expect([await facts(), await listReview(project)]).toEqual([stored, waiting]);
  expect((await approveDream(project, second.id)).rejected).toEqual([]);
});

test("the library stores no secret that a person writes, notes, rewords or puts in a path", async () => {
  const { project, facts, filesHolding } = await held();
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const write = { action: "write", logical_path: "ci.md", content: `CI uses ${token}.`, change_note: `Was ${token}` };
  const edit = await editKnowledge(project, [write]);
  const [{ id }] = await listReview(project);
  const review = await applyReview(project, [{ id, verdict: "keep", content: `Use pnpm with ${token}.` }]);
  await expect(editKnowledge(project, [{ ...write, logical_path: `${token}.md` }])).rejects.toThrow("secret");
  for (const { warnings } of [edit, review]) expect(warnings).toEqual([expect.stringContaining("secret")]);
  expect((await facts())["ci.md"]).toMatch(/^CI uses /);
  expect([filesHolding(token), JSON.stringify([edit, review]).includes(token)]).toEqual([[], false]);
});

test("forget reaches every file that was ever kept, inside the project or out", async () => {
  const { project, root, say, propose, read } = await scene();
  const publish = ["CLAUDE.md", path.join(root, "AGENTS.md"), path.join(root, "memories", "MEMORY.md")];
  const facts = [
    fact("fish.md", "Feed the zebrafish first.", await say("feed the zebrafish first")),
    fact("pm.md", "Use pnpm.", await say("always use pnpm")),
  ];
  await propose({ facts }, { publish, diaryPath: "OLD.md" });
  const files = [...publish, "OLD.md"];
  expect(files.filter((file) => read(file).includes("zebrafish"))).toEqual(files);
  expect((await forget(project, "fish.md")).warnings).toEqual([]);
  expect(files.map((file) => [/zebrafish/.test(read(file)), /pnpm/.test(read(file))])).toEqual(
    files.map(() => [false, true]),
  );
});

describe("a dream that is killed", () => {
  const batch = { limit: 1, weigh: () => 1 };
  const keepAll = ({ threads }) => ({
    facts: threads.flatMap(({ messages }) =>
      messages.map(({ thread_id, sequence, content }) =>
        fact(`${content.split(" ").at(-1)}.md`, content, { thread_id, sequence, quote: content }),
      ),
    ),
  });

  /** Two of three batches were answered, and from then on nothing could be written. */
  async function killed() {
    const stage = await published();
    const first = await stage.say("Always use pnpm", { hoursAgo: 3 });
    await stage.say("Indent with tabs", { hoursAgo: 2 });
    await stage.say("Sign the tags");
    let isDead = false;
    const knowledge = new Proxy(stage.project.knowledge, {
      get: (store, name) =>
        name === "commit" && isDead
          ? () => Promise.reject(new Error("died"))
          : (store[name]?.bind?.(store) ?? store[name]),
    });
    const engine = watching(
      (snapshot) => {
        isDead = snapshot.batch === 3;
        return keepAll(snapshot);
      },
      { batch },
    );
    expect((await dream({ ...stage.project, knowledge }, { engine })).status).toBe("failed");
    return { ...stage, first };
  }

  test("is not asked again for what it answered, even in other batches or a thread that has grown", async () => {
    const { project, first, say, facts } = await killed();
    await say("Squash before merging", { thread: first.thread_id });
    const engine = watching(keepAll);
    expect((await dream(project, { engine })).reviewed.messages).toBe(4);
    expect(engine.seen()).toEqual(["Squash before merging", "Sign the tags"]);
    expect(Object.keys(await facts())).toEqual(["merging.md", "pnpm.md", "tabs.md", "tags.md"]);
    expect((await project.knowledge.readState("answers/")).size).toBe(0);
  });

  test("leaves nothing that stands in for another model's answer", async () => {
    const engine = watching(keepAll, { model: "another" });
    await dream((await killed()).project, { engine });
    expect(engine.seen()).toHaveLength(3);
  });
});
