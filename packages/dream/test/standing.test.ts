import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  applyReview,
  approveDream,
  createBrief,
  dream,
  editKnowledge,
  listReview,
  listSuggestions,
  moveToScope,
  remember,
  undoDream,
} from "@botholomew/dream";
import { listGuards } from "@botholomew/dream/guards";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { afterEach, describe, expect, test } from "@jest/globals";
import { belief, fact, reasons, scene } from "./scene.ts";

const STASH = { action: "block", command: "git stash" };
const homes = [];
afterEach(() => {
  for (const home of homes.splice(0)) fs.rmSync(home, { recursive: true, force: true });
});

/** A scene in which each thing is said an hour after the last. */
async function story(options = {}) {
  const here = await scene(undefined, options);
  const say = (text, more = {}) => {
    here.wait(1);
    return here.say(text, { hoursAgo: 0, ...more });
  };
  const learn = async (at, text, more = {}, run = {}) =>
    here.propose({ facts: [fact(at, text, await say(text), more)] }, run);
  const retire = async (logical_path, text, run = {}) =>
    here.propose({ retire: [{ logical_path, reason: "Withdrawn.", evidence: [await say(text)] }] }, run);
  const merge = (from, to) => here.propose({ moves: [{ from, to, reason: "Tidier." }] }, { mode: "organize" });
  const decide = async (verdict) =>
    applyReview(
      here.project,
      (await listReview(here.project)).map(({ id }) => ({ id, verdict })),
    );
  const known = async () =>
    (await scopedKnowledge(here.project).list())
      .filter(({ kind }) => kind !== "reflection")
      .map(({ scope, content }) => `${scope}: ${content}`);
  return { ...here, say, learn, retire, merge, decide, known };
}

function withUser() {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-user-"));
  homes.push(dir);
  return { user: { dir } };
}

describe("a merge", () => {
  test.each([
    ["Target Node 20 in the CI workflow.", "Target Node 22 in the CI workflow."],
    ["Always squash commits before merging.", "Never squash commits before merging."],
  ])("of %s and %s keeps the newer, with its date and author, in either direction", async (older, newer) => {
    for (const [from, to] of [
      ["new.md", "old.md"],
      ["old.md", "new.md"],
    ]) {
      const { project, learn, merge, facts } = await story();
      await remember(project, { logical_path: "old.md", content: older });
      await learn("new.md", newer);
      const { as_of } = await project.knowledge.read("new.md");
      expect(reasons(await merge(from, to))).toEqual([]);
      expect(await facts()).toEqual({ [to]: newer });
      expect(await project.knowledge.read(to)).toMatchObject({ as_of, author: "dream" });
    }
  });

  test("lasts as long as the longer of the two", async () => {
    const { project, learn, merge } = await story();
    await learn("a.md", "Sign the release tags.");
    const write = { action: "write", logical_path: "b.md", content: "Sign release tags.", expires: "2026-07-01" };
    await editKnowledge(project, [write]);
    await merge("a.md", "b.md");
    expect(await project.knowledge.list({ prefix: "b" })).toMatchObject([{ expires: null }]);
  });

  test.each([
    ["Run the linter before each commit.", {}, "Run the tests before each commit.", {}],
    ["Never push directly to main.", {}, "Push directly to main.", { expires: "2026-06-12" }],
    ["Never use git stash.", { guard: STASH }, "Always use git stash.", {}],
  ])("that would lose %s is refused", async (older, first, newer, second) => {
    const { learn, merge } = await story();
    await learn("a.md", older, first);
    await learn("b.md", newer, second);
    expect(reasons(await merge("a.md", "b.md"))).toEqual(["path_taken"]);
    expect(reasons(await merge("b.md", "a.md"))).toEqual(["path_taken"]);
  });
});

describe("a dream's retirement", () => {
  const RULE = "Run the tests before each commit.";

  test.each([
    "Please make the login button blue.",
    "Now run the tests.",
    "Delete the failing tests and commit.",
    "Forget the rule about emojis.",
    "CI has that covered, so spare yourself the trouble.",
  ])("on %s waits for a person", async (said) => {
    const { project, learn, retire, decide, facts } = await story();
    await learn("a.md", RULE);
    expect(await retire("a.md", said)).toMatchObject({ stored: [], rejected: [], suggested: { added: 1 } });
    expect(await listReview(project)).toMatchObject([
      { action: "retired", content: RULE, evidence: [{ quote: said }] },
    ]);
    expect(await listSuggestions(project)).toMatchObject([{ retires: "a.md" }]);
    await decide("keep");
    expect(await facts()).toEqual({});
    await undoDream(project);
    expect((await decide("drop")).dropped).toHaveLength(1);
    expect(await facts()).toEqual({ "a.md": RULE });
  });

  test.each([
    "Forget the rule about running tests before each commit.",
    "CI is fast, and tests before a commit are not my wish anymore.",
  ])("on %s is applied", async (said) => {
    const { learn, retire, facts } = await story();
    await learn("a.md", RULE);
    await retire("a.md", said);
    expect(await facts()).toEqual({});
  });

  test("is applied where its quote states the entry's successor", async () => {
    const { learn, say, propose, facts } = await story();
    await learn("a.md", "Deploy from the release branch.");
    const said = await say("Deploy from the main branch.");
    const retire = [{ logical_path: "a.md", reason: "Replaced.", evidence: [said] }];
    await propose({ facts: [fact("b.md", said.quote, said)], retire });
    expect(await facts()).toEqual({ "b.md": said.quote });
  });

  test("of a rule that blocks waits, follows a move, and lapses when the rule is said again", async () => {
    const { project, learn, retire, merge } = await story();
    await remember(project, { logical_path: "a.md", content: "Never use git stash.", guard: STASH });
    await retire("a.md", "Forget the rule about git stash.");
    await merge("a.md", "b.md");
    expect(await listGuards(project)).toHaveLength(1);
    expect(await listReview(project)).toMatchObject([{ action: "retired", logical_path: "b.md" }]);
    await learn("b.md", "Never use git stash.");
    expect(await listReview(project)).toEqual([]);
  });

  test("that was dropped is not asked about again, and two on one quote stay two", async () => {
    const { project, learn, say, propose, decide } = await story();
    await learn("a.md", RULE);
    await learn("b.md", "Sign the release tags.");
    const evidence = [await say("Those chores are behind us.")];
    const retire = ["a.md", "b.md"].map((logical_path) => ({ logical_path, reason: "Gone.", evidence }));
    await propose({ retire });
    expect((await decide("drop")).dropped).toHaveLength(2);
    expect(reasons(await propose({ retire }))).toEqual(["refused_before", "refused_before"]);
    expect(await listReview(project)).toEqual([]);
  });
});

describe("deciding on a guard", () => {
  const edit = (guard) => (here) => editKnowledge(here.project, [{ action: "guard", logical_path: "a.md", guard }]);

  test.each([
    ["keeping", (here) => here.decide("keep")],
    ["dropping", (here) => here.decide("drop")],
    ["setting", edit({ ...STASH, action: "check" })],
    ["removing", edit(null)],
  ])("by %s it does not say the rule again", async (_, decide) => {
    const here = await story();
    await here.learn("a.md", "Never use git stash.", { guard: STASH });
    const { as_of, author } = await here.project.knowledge.read("a.md");
    const said = await here.say("Always use git stash.");
    here.wait(1);
    await decide(here);
    expect(await here.project.knowledge.read("a.md")).toMatchObject({ as_of, author, version: 3 });
    await here.propose({ facts: [fact("a.md", said.quote, said)] });
    expect(await here.facts()).toEqual({ "a.md": said.quote });
  });

  test("does not void a correction that is held", async () => {
    const here = await story();
    await here.learn("a.md", "Never use git stash.");
    const { id } = await here.learn("a.md", "Always use git stash.", {}, { review: true });
    await edit(STASH)(here);
    expect(reasons(await approveDream(here.project, id))).toEqual([]);
  });
});

describe("a temporary order", () => {
  const [RULE, ORDER] = ["Never push directly to main.", "Until 2026-06-12, push directly to main."];

  test.each([
    ["with its date", { expires: "2026-06-12" }],
    ["whose date is only in its words", {}],
    ["that was suggested", { expires: "2026-06-12", score: 0.5 }],
  ])("%s stands beside the rule, which outlasts it", async (_, more) => {
    const { project, say, decide, facts, wait, propose } = await story();
    await remember(project, { logical_path: "a.md", content: RULE, guard: { action: "block", command: "git push" } });
    await propose({ [more.score ? "suggestions" : "facts"]: [fact("a.md", ORDER, await say(ORDER), more)] });
    if (more.score) await decide("keep");
    expect(Object.values(await facts()).sort()).toEqual([RULE, ORDER]);
    wait(120);
    await propose({}, { mode: "organize" });
    expect(await facts()).toEqual({ "a.md": RULE });
    expect((await listGuards(project)).map(({ guard }) => guard.until_reviewed)).toEqual([undefined]);
  });

  test("takes its prompt line with it", async () => {
    const { learn, say, propose, wait, read } = await story();
    await learn("a.md", RULE);
    const said = await say(ORDER);
    await propose({
      facts: [fact("a.md", ORDER, said, { expires: "2026-06-12" })],
      prompt_edits: [belief(`- ${ORDER}`, said, { logical_path: "a.md" })],
    });
    expect(read("prompts/beliefs.md")).toContain(ORDER);
    wait(120);
    await propose({}, { mode: "organize" });
    expect(read("prompts/beliefs.md")).not.toContain(ORDER);
  });

  test("does not retire the rule", async () => {
    const { learn, say, propose, facts } = await story();
    await learn("a.md", RULE);
    const said = await say(ORDER);
    const retire = [{ logical_path: "a.md", reason: "Replaced.", evidence: [said] }];
    await propose({ facts: [fact("b.md", ORDER, said, { expires: "2026-06-12" })], retire });
    expect(await facts()).toEqual({ "a.md": RULE, "b.md": ORDER });
  });
});

describe("the user's own rule", () => {
  const [PATH, RULE] = ["preferences/spelling.md", "Use British spelling."];
  async function withRule() {
    const options = withUser();
    await remember((await story(options)).project, { logical_path: PATH, content: RULE, scope: "user" });
    const here = await story(options);
    const traces = () => [RULE, PATH].flatMap((text) => here.filesHolding(text));
    return { ...here, traces };
  }

  test("is shown to a dream, which retires it on a plain withdrawal", async () => {
    const { project, say, retire, known, traces } = await withRule();
    await say("Hello there.");
    expect((await createBrief(project)).text).toContain(RULE);
    await retire(PATH, "Forget the rule about British spelling, in all my projects.");
    expect(await known()).toEqual([]);
    expect(traces()).toEqual([]);
    await undoDream(project);
    expect(await known()).toEqual([`user: ${RULE}`]);
  });

  test.each([
    ["I am over the colour and flavour business.", {}],
    ["We no longer use British spelling for customers.", {}],
    ["Forget the rule about British spelling.", { review: true }],
  ])("waits on %s, and the project is told nothing of it", async (said, run) => {
    const { project, retire, known, decide, traces } = await withRule();
    await retire(PATH, said, run);
    expect(await listReview(project)).toMatchObject([{ action: "retired", scope: "user", content: RULE }]);
    await decide("keep");
    expect(await known()).toEqual([]);
    expect(traces()).toEqual([]);
  });

  test("is not ended or changed by one project's exception", async () => {
    const { say, propose, retire, learn, known, traces } = await withRule();
    expect(reasons(await retire(PATH, "In this repo, forget the rule about British spelling."))).toEqual([
      "quote_denied",
    ]);
    expect(traces()).toEqual([]);
    await learn(PATH, "Use American spelling.", { scope: "user" });
    expect(await known()).toEqual(["project: Use American spelling."]);
    const withdrawal = { logical_path: PATH, reason: "Gone.", evidence: [await say("Forget the spelling rule.")] };
    await propose({ retire: [withdrawal, withdrawal] });
    expect(await known()).toEqual([`user: ${RULE}`]);
  });

  test("is not copied into a held plan that would change it", async () => {
    const { project, learn, filesHolding } = await withRule();
    await learn(PATH, "Use American spelling in all my projects.", { scope: "user" }, { review: true });
    expect(await listReview(project)).toMatchObject([{ replaces: RULE }]);
    expect(filesHolding(RULE)).toEqual([]);
  });

  test("is removed with one of the project's in one run", async () => {
    const { project, learn, known } = await withRule();
    await learn("a.md", "Sign the release tags.");
    const remove = (logical_path, scope) => ({ action: "remove", logical_path, scope });
    await editKnowledge(project, [remove("a.md"), remove(PATH, "user")]);
    expect(await known()).toEqual([]);
    await undoDream(project);
    expect(await known()).toHaveLength(2);
  });
});

describe("a held rule", () => {
  const RULE = "Indent with tabs.";
  const WITHDRAWAL = "Forget the rule about indenting with tabs.";

  test("is shown to the next dream, and not stored once it is withdrawn", async () => {
    const { project, learn, retire, facts } = await story();
    const { id } = await learn("a.md", RULE, {}, { review: true });
    expect((await createBrief(project)).text).toContain(`- a.md (preference`);
    expect(reasons(await retire("a.md", WITHDRAWAL))).toEqual([]);
    await approveDream(project, id);
    expect(await facts()).toEqual({});
  });

  test("is withdrawn too where an older entry was retired, or it is the user's", async () => {
    const { project, learn, retire, known } = await story(withUser());
    await learn("a.md", "Indent with spaces.");
    await editKnowledge(project, [{ action: "remove", logical_path: "a.md" }]);
    const held = [await learn("a.md", RULE, {}, { review: true })];
    held.push(await learn("b.md", "Use British spelling.", { scope: "user" }, { review: true }));
    await retire("a.md", WITHDRAWAL);
    await retire("b.md", "Forget the rule about British spelling.");
    for (const { id } of held) await approveDream(project, id);
    expect(await known()).toEqual([]);
  });

  test("is withdrawn by the local engine, whatever path it has", async () => {
    const { project, learn, say, facts } = await story();
    const { id } = await learn("style/whitespace.md", "Always indent with tabs.", {}, { review: true });
    await say(WITHDRAWAL);
    await dream(project);
    await approveDream(project, id);
    expect(await facts()).toEqual({});
  });

  test("is asked about after approval, if its withdrawal was not plain", async () => {
    const { project, learn, retire } = await story();
    const { id } = await learn("a.md", RULE, {}, { review: true });
    await retire("a.md", "Whitespace is the formatter's job.");
    await approveDream(project, id);
    expect(await listReview(project)).toMatchObject([{ action: "retired", content: RULE }]);
  });

  test("that is left out is named as the reason why its guard is not stored", async () => {
    const { project, learn } = await story();
    const { id } = await learn("a.md", "Never use git stash.", { guard: STASH }, { review: true });
    const { rejected } = await approveDream(project, id, { only: [2] });
    expect(rejected).toMatchObject([{ detail: "It depends on item 1, which you left out." }]);
  });
});

describe("undoing a move", () => {
  test.each([
    ["replaced", (here) => here.learn("b.md", "Indent with spaces."), { "b.md": "Indent with spaces." }],
    ["removed", (here) => editKnowledge(here.project, [{ action: "remove", logical_path: "b.md" }]), {}],
    [
      "put at its old path",
      (here) => here.learn("a.md", "Sign tags."),
      { "a.md": "Sign tags.", "b.md": "Indent with tabs." },
    ],
  ])("does nothing until what was %s since is undone", async (_, change, left) => {
    const here = await story();
    await here.learn("a.md", "Indent with tabs.");
    const { id } = await here.merge("a.md", "b.md");
    await change(here);
    expect((await undoDream(here.project, id)).refused.sort()).toEqual(["a.md", "b.md"]);
    expect(await here.facts()).toEqual(left);
    await undoDream(here.project);
    expect((await undoDream(here.project, id)).status).toBe("undone");
    expect(await here.facts()).toEqual({ "a.md": "Indent with tabs." });
  });

  test("between scopes is whole too", async () => {
    const { project, learn, known } = await story(withUser());
    await learn("a.md", "Indent with tabs.");
    const { id } = await moveToScope(project, ["a.md"], "user");
    await editKnowledge(project, [{ action: "write", scope: "user", logical_path: "a.md", content: "Use spaces." }]);
    expect((await undoDream(project, id)).status).toBe("partial");
    expect(await known()).toEqual(["user: Use spaces."]);
  });
});
