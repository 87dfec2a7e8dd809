import path from "node:path";
import {
  applyReview,
  approveDream,
  dream,
  editKnowledge,
  forget,
  listDreams,
  listFacts,
  listReview,
  listSuggestions,
  openProject,
  readStatus,
  rejectDream,
  undoDream,
} from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { describe, expect, test } from "@jest/globals";
import { BELIEFS, belief, fact, reasons, scene, watching } from "./scene.ts";

const maybe = (logical_path, content, evidence, score = 0.5, more = {}) =>
  fact(logical_path, content, evidence, { score, ...more });
const contents = async (project) => (await listSuggestions(project)).map((each) => each.content);
const keep = ({ id }, more = {}) => ({ id, verdict: "keep", ...more });
const drop = ({ id }) => ({ id, verdict: "drop" });

/** A published project in which each of `texts` waits as a suggestion, the first being the best. */
async function waiting(texts, options = {}) {
  const stage = await scene(undefined, { publish: ["CLAUDE.md"], ...options });
  const suggestions = [];
  for (const [index, text] of texts.entries())
    suggestions.push(maybe(`preferences/p${index}.md`, text, await stage.say(text), 0.9 - index / 1000));
  const report = await stage.propose({ suggestions });
  return { ...stage, report, suggestions, items: await listReview(stage.project) };
}

describe("a suggestion", () => {
  test("waits, best first, where no agent sees it", async () => {
    const { project, report, facts, read } = await waiting(["Keep answers short.", "Deploy from staging."]);
    expect(report).toMatchObject({ status: "applied", stored: [], suggested: { added: 2, repeated: 0, waiting: 2 } });
    expect(await contents(project)).toEqual(["Keep answers short.", "Deploy from staging."]);
    expect([await facts(), await project.knowledge.search("answers")]).toEqual([{}, []]);
    expect(`${read("CLAUDE.md")}${read("DREAMS.md")}`).not.toContain("answers");
  });

  test("is verified as a fact is, and a dry run keeps none", async () => {
    const { project, say, propose } = await scene();
    const [said, agents] = [await say("Keep answers short."), await say("Use yarn here.", { role: "assistant" })];
    const suggestions = [
      maybe("a.md", "Keep answers short.", said),
      maybe("b.md", "Use tabs.", { ...said, quote: "Use tabs, please" }),
      maybe("c.md", "Use yarn here.", agents),
    ];
    const report = await propose({ suggestions }, { dryRun: true });
    expect(reasons(report)).toEqual(["quote_not_found", "untrusted_origin"]);
    expect([report.suggested.added, await contents(project)]).toEqual([1, []]);
  });

  test("grows when it comes up again, and undoing that dream takes back only its part", async () => {
    const { project, say, propose, suggestions, report } = await waiting(["Never commit to main.", "Use tabs here."]);
    const before = await listSuggestions(project);
    expect((await propose({ suggestions })).suggested).toEqual({ added: 0, repeated: 0, waiting: 2 });
    const [again, other] = ["Please don't commit to main!", "Use spaces here."];
    await propose({ suggestions: [maybe("x.md", again, await say(again)), maybe("y.md", other, await say(other))] });
    const [first, ...rest] = await listSuggestions(project);
    expect(first).toMatchObject({ id: before[0].id, count: 2, threads: 2, evidence: [{}, {}] });
    expect([first.score > before[0].score, rest.length]).toEqual([true, 2]);
    await undoDream(project);
    expect(await listSuggestions(project)).toEqual(before);
    await undoDream(project, report.id);
    expect(await listSuggestions(project)).toEqual([]);
  });

  test("is one of the best 200", async () => {
    const { project, say, propose } = await scene();
    const texts = Array.from({ length: 210 }, (_, index) => `Port ${1000 + index} is taken.`);
    const said = await say(texts.join(" "));
    await propose({
      suggestions: texts.map((text, at) => maybe(`p${at}.md`, text, { ...said, quote: text }, 1 - at / 300)),
    });
    expect(await contents(project)).toEqual(texts.slice(0, 200));
  });

  test("is shown to engines, and settled when one stores it or a person writes it", async () => {
    const { project } = await waiting([
      "honestly i'd keep the answers short",
      "Deploy from staging.",
      "Use tabs here.",
    ]);
    const engine = watching((_, { suggestions: [{ evidence }] }) => ({
      facts: [
        fact(
          "style.md",
          "Prefers short answers.",
          evidence.map(({ thread_id, sequence, quote }) => ({ thread_id, sequence, quote })),
        ),
      ],
    }));
    expect((await dream(project, { engine, since: new Date(0) })).stored).toHaveLength(1);
    await editKnowledge(project, [
      { action: "write", logical_path: "deploy.md", content: "Always deploy from staging" },
    ]);
    expect(await contents(project)).toEqual(["Use tabs here."]);
  });

  test("is what a procedure always is, and may then be long", async () => {
    const { project, say, propose, facts } = await scene();
    const steps = "Run the release script, then tag the release.\n".repeat(40).trim();
    const said = await Promise.all([1, 2, 3].map(() => say("Run the release script, then tag the release.")));
    const report = await propose({ facts: [fact("procedures/release.md", steps, said, { kind: "procedure" })] });
    expect([report.rejected, await facts(), await contents(project)]).toEqual([[], {}, [steps]]);
  });

  test.each([
    ["waiting", () => []],
    ["kept", (item) => [keep(item)]],
    ["dropped", (item) => [drop(item)]],
  ])("leaves no trace once forgotten, when it was %s", async (_, choose) => {
    const { project, items, suggestions, filesHolding, propose } = await waiting([
      "My zebra is Kofi.",
      "Use tabs here.",
    ]);
    await applyReview(project, choose(items[0]));
    await forget(project, "preferences/p0.md");
    expect(filesHolding("zebra", [suggestions[0].evidence[0].thread_id])).toEqual([]);
    await propose({ suggestions });
    expect(await contents(project)).toEqual(["Use tabs here."]);
  });
});

describe("a review", () => {
  test("publishes at once, is no dream, and is taken back whole by one undo", async () => {
    const { project, items, read, facts } = await waiting([
      "Keep answers short.",
      "use tabs here lol",
      "Fix this bug.",
      "Ask me first.",
    ]);
    const [before, dreams] = [await listSuggestions(project), await listDreams(project)];
    const choices = [keep(items[0]), keep(items[1], { content: "Use tabs." }), drop(items[2])];
    expect(await applyReview(project, choices)).toMatchObject({ files: ["CLAUDE.md"], refused: [] });
    expect(read("CLAUDE.md")).toMatch(/Keep answers short/);
    expect(await project.knowledge.read("preferences/p0.md")).toMatchObject({
      author: "person",
      evidence: [{ quote: "Keep answers short." }],
    });
    expect([await contents(project), await listDreams(project), read("DREAMS.md")]).toEqual([
      ["Ask me first."],
      dreams,
      null,
    ]);

    expect((await undoDream(project)).status).toBe("undone");
    expect([await facts(), await listSuggestions(project)]).toEqual([{}, before]);
    await applyReview(project, choices);
    expect(Object.values(await facts())).toEqual(["Keep answers short.", "Use tabs."]);
  });

  test("never overwrites words that it did not show, and carries on past what it cannot do", async () => {
    const { project, items, facts } = await waiting(["Keep answers short.", "Use tabs here."]);
    await editKnowledge(project, [{ action: "write", logical_path: "preferences/p0.md", content: "Mine." }]);
    const { refused } = await applyReview(project, [
      keep(items[0]),
      keep(items[1], { scope: "user" }),
      drop({ id: "gone" }),
    ]);
    expect(refused.map(({ id }) => id)).toEqual([items[1].id, "gone"]);
    expect(await facts()).toEqual({ "preferences/p0.md": "Mine.", "preferences/p0-2.md": "Keep answers short." });
    expect(await contents(project)).toEqual(["Use tabs here."]);
  });

  test("decides a plan item by item, each fact with its prompt line", async () => {
    const { project, say, propose, facts, read } = await scene();
    const texts = ["Keep answers short.", "Use tabs here.", "Ask me first."];
    const said = [await say(texts[0]), await say(texts[1]), await say(texts[2])];
    const proposal = {
      facts: texts.map((text, at) => fact(`p${at}.md`, text, said[at])),
      prompt_edits: [belief(`- ${texts[0]}`, said[0]), belief(`- ${texts[1]}`, said[1])],
    };
    const { id } = await propose(proposal, { review: true });
    const items = await listReview(project);
    expect(items.map((item) => item.prompt_edits.length)).toEqual([1, 1, 0]);
    await applyReview(project, [keep(items[0], { content: "Be terse." }), drop(items[1])]);
    expect([await facts(), read("prompts/beliefs.md")]).toEqual([{ "p0.md": "Be terse." }, `${BELIEFS}- Be terse.\n`]);
    expect(await listReview(project)).toEqual([items[2]]);
    const last = await applyReview(project, [keep(items[2])]);
    expect(await readStatus(project)).toMatchObject({
      pending: [],
      unread: { messages: 0 },
      runs: [{ status: "applied", stored: 2 }],
    });

    await undoDream(project, last.id);
    await undoDream(project);
    expect([await listReview(project), read("prompts/beliefs.md")]).toEqual([items, BELIEFS]);
    expect((await approveDream(project, id)).rejected).toEqual([]);
    expect(Object.values(await facts())).toEqual(texts);
  });

  test("moves a suggestion or a stored fact between the scopes", async () => {
    const { root, dir, items } = await waiting(["Keep answers short.", "Use tabs here."]);
    const project = await openProject(dir, { user: { dir: path.join(root, "user") } });
    const scopes = async () => (await scopedKnowledge(project).list()).map((entry) => entry.scope);
    try {
      await applyReview(project, [keep(items[0], { scope: "user" }), keep(items[1])]);
      expect(await scopes()).toEqual(["user", "project"]);
      const stored = await listReview(project, { all: true });
      await applyReview(
        project,
        stored.map((item) => keep(item, { scope: item.scope === "user" ? "project" : "user" })),
      );
      expect(await scopes()).toEqual(["project", "user"]);
      await undoDream(project);
      expect(await scopes()).toEqual(["user", "project"]);
    } finally {
      await project.close();
    }
  });
});

describe("what was turned down", () => {
  const OTHER_WORDS = "Please don't commit to main!";

  test("is not suggested again in other words, and is stored only if a person says it afterwards", async () => {
    const { project, items, say, propose, wait } = await waiting(["Never commit to main."]);
    await applyReview(project, [drop(items[0])]);
    expect(reasons(await propose({ facts: [fact("a.md", OTHER_WORDS, await say(OTHER_WORDS))] }))).toEqual([
      "refused_before",
    ]);
    wait(24);
    const [later, opposite] = [await say(OTHER_WORDS), await say("Commit to main.")];
    await propose({ suggestions: [maybe("a.md", OTHER_WORDS, later), maybe("b.md", "Commit to main.", opposite)] });
    expect(await contents(project)).toEqual(["Commit to main."]);
    expect((await propose({ facts: [fact("a.md", OTHER_WORDS, later)] })).stored).toHaveLength(1);
  });

  test.each([
    ["removed", false, (project) => editKnowledge(project, [{ action: "remove", logical_path: "a.md" }])],
    ["rejected", true, (project, id) => rejectDream(project, id)],
  ])("does not return at another path once %s", async (_, review, turnDown) => {
    const { project, say, propose } = await scene();
    const earlier = await say(OTHER_WORDS, { hoursAgo: 5 });
    const { id } = await propose(
      { facts: [fact("a.md", "Never commit to main.", await say("Never commit to main."))] },
      { review },
    );
    await turnDown(project, id);
    expect(reasons(await propose({ facts: [fact("b.md", OTHER_WORDS, earlier)] }))).toEqual(["refused_before"]);
  });

  test("is known by its meaning where there is an embedder, but not with another value in it", async () => {
    const embed = async (texts) =>
      texts.map((text) => Float32Array.from(/answers|replies/.test(text) ? [1, 0] : [0, 1]));
    const { project, items, say, propose } = await waiting(["Keep answers short."], {
      embedder: { id: "test", embed },
    });
    await applyReview(project, [drop(items[0])]);
    const suggestions = [];
    for (const text of ["Brief replies, please.", "Keep answers long.", "Deploy from staging."])
      suggestions.push(maybe(`${suggestions.length}.md`, text, await say(text), 0.9 - suggestions.length / 10));
    await propose({ suggestions });
    expect(await contents(project)).toEqual(["Keep answers long.", "Deploy from staging."]);
  });
});

describe("a fact that no longer holds", () => {
  test("is not found through an old reflection, which can still be read", async () => {
    const { project, say, propose } = await scene();
    const store = async (at, text) => propose({ facts: [fact(at, text, await say(text))] });
    const found = async (query) => (await project.knowledge.search(query)).map((entry) => entry.content).join("\n");
    await store("a.md", "Use `yarn` (the classic one).");
    await store("b.md", "Deploy on Fridays.");
    const { reflection } = await store("b.md", "Deploy on Mondays.");
    await editKnowledge(project, [{ action: "remove", logical_path: "a.md" }]);
    expect([await found("yarn"), await found("Fridays")]).toEqual(["", ""]);
    expect(await found("deploy yarn")).toMatch(/Reflection.*Mondays/s);
    expect(await found("deploy yarn")).not.toMatch(/yarn|Fridays/);
    expect((await project.knowledge.read(reflection)).content).toContain("yarn");
    await editKnowledge(project, [{ action: "write", logical_path: "a.md", content: "Use `yarn` (the classic one)." }]);
    expect(await found("yarn")).toContain("Reflection");
  });

  test("keeps its quote when it is corrected and then moved with a note", async () => {
    const { project, say, propose } = await scene();
    await propose({ facts: [fact("a.md", "Deploy on Fridays.", await say("Deploy on Fridays."))] });
    await editKnowledge(project, [{ action: "write", logical_path: "a.md", content: "Deploy on Mondays." }]);
    await editKnowledge(project, [{ action: "move", logical_path: "a.md", to: "b.md", change_note: "Tidying" }]);
    const [old, moved] = await listFacts(project);
    expect(old.state).toMatchObject({ status: "moved", moved_to: "b.md" });
    expect(moved.wordings).toMatchObject([
      { content: "Deploy on Mondays.", label: "changed by a person", evidence: [] },
      { content: "Deploy on Fridays.", status: "replaced", evidence: [{ quote: "Deploy on Fridays." }] },
    ]);
  });
});

test("review shows a later entry that may say otherwise than a suggestion", async () => {
  const { project } = await waiting(["Keep the line width at 80 columns.", "Deploy from staging."]);
  const content = "Keep the line width at 120 columns.";
  await editKnowledge(project, [{ action: "write", logical_path: "instructions/width.md", content }]);
  expect((await listReview(project)).map(({ reason }) => reason)).toEqual([expect.stringContaining(content), null]);
});

test("keeping a request to forget a person's rule retires that rule", async () => {
  const { project, say, facts } = await scene({});
  const content = "Never run make clean.";
  await editKnowledge(project, [{ action: "write", logical_path: "instructions/clean.md", content }]);
  await say("Forget the rule about make clean.", { hoursAgo: 0 });
  await dream(project);
  const [item] = await listReview(project);
  expect(item).toMatchObject({ action: "retired", content });
  await applyReview(project, [keep(item)]);
  expect([await facts(), await listReview(project)]).toEqual([{}, []]);
});

test.each([
  "no need to add docs, its a private helper",
  "no need to update the changelog, its an internal refactor",
  "don't add tests, it's just a spike",
  "you don't have to bump the version",
  "Maybe we should keep tests next to the source files.",
])("%j, which only muses or lets one case off, is not stored", async (said) => {
  const { project, say, facts } = await scene({});
  await say(said);
  await dream(project);
  expect(await facts()).toEqual({});
});

test("forgetting a short entry leaves a suggestion that only has its letters inside a word", async () => {
  const { project } = await waiting(["The staging database is on port 5544.", "The old port was 55 for years."]);
  await editKnowledge(project, [{ action: "write", logical_path: "facts/v.md", content: "55" }]);
  await forget(project, "facts/v.md");
  expect(await contents(project)).toEqual(["The staging database is on port 5544."]);
});
