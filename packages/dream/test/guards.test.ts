import path from "node:path";
import {
  applyReview,
  approveDream,
  createBrief,
  dream,
  editKnowledge,
  forget,
  listReview,
  localEngine,
  moveToScope,
  remember,
  undoDream,
} from "@botholomew/dream";
import { listGuards } from "@botholomew/dream/guards";
import { mergeCopy, summarizeGuards, withRecords } from "@botholomew/dream/internal";
import { rememberingTools } from "@botholomew/dream/tools";
import { emptySummary } from "@botholomew/knowledge/internal";
import { expect, test } from "@jest/globals";
import { fact, reasons, scene } from "./scene.ts";

const STASH = { action: "block", command: "git stash" };
const [PATH, RULE] = ["instructions/stash.md", "Never use git stash."];
const rule = (said, more) => fact(PATH, RULE, said, { kind: "instruction", ...more });
const acts = async (project) =>
  Object.fromEntries((await summarizeGuards(project)).map((each) => [each.logical_path, each.acts]));
const withUser = async () => scene({}, { user: { dir: path.join((await scene({})).root, "user") } });

/** Logs calls, each a shell line or `[tool, input, more]`, with their results. */
async function work({ project }, thread, calls) {
  for (const [at, call] of calls.entries()) {
    const [tool_name, input, { failed = false, branch, content = "done" } = {}] =
      typeof call === "string" ? ["Bash", { command: call }] : call;
    await project.threads.append(thread, [
      {
        role: "assistant",
        kind: "tool_use",
        content: "Calling",
        tool_name,
        tool_input: JSON.stringify(input),
        call_id: `c${at}`,
        branch,
      },
      { role: "tool", kind: "tool_result", content, call_id: `c${at}`, failed },
    ]);
  }
}

test("a guard is versioned, moved, undone and forgotten with its entry", async () => {
  const { project, filesHolding } = await withUser();
  const guard = { action: "block", command: "git zzstash" };
  await remember(project, { content: RULE, logical_path: PATH, guard });
  const { id } = await editKnowledge(project, [{ action: "guard", logical_path: PATH, guard: null }]);
  expect(await listGuards(project)).toEqual([]);
  await undoDream(project, id);
  await editKnowledge(project, [{ action: "move", logical_path: PATH, to: "instructions/git.md" }]);
  await moveToScope(project, ["instructions/git.md"], "user");
  expect(await listGuards(project)).toMatchObject([{ logical_path: "instructions/git.md", scope: "user", guard }]);
  await forget(project, "instructions/git.md");
  expect([await listGuards(project), filesHolding("zzstash")]).toEqual([[], []]);
});

test("a dream's block only checks until a person keeps it, and one that they drop does not return", async () => {
  const world = await scene();
  const { project, say, propose } = world;
  const asked = await say("Please stash that.", { hoursAgo: 3 });
  await work(world, asked.thread_id, ["git stash", "ls"]);
  const said = await say(RULE);
  await propose({ facts: [rule(said, { guard: STASH })] });
  expect(await acts(project)).toEqual({ [PATH]: "check" });
  const [item] = await listReview(project);
  expect(item).toMatchObject({
    source: "guard",
    guard: { record: { calls: 2, held: [{ call: "git stash" }], asked_for: 1 } },
  });
  const { id } = await applyReview(project, [{ id: item.id, verdict: "keep" }]);
  expect([await acts(project), await listReview(project)]).toEqual([{ [PATH]: "block" }, []]);
  await undoDream(project, id);
  await applyReview(project, [{ id: item.id, verdict: "drop" }]);
  await propose({ guards: [{ logical_path: PATH, guard: STASH }] });
  expect([await acts(project), await world.facts()]).toEqual([{}, { [PATH]: RULE }]);
});

test.each([
  ["other words", "Never use git stash on main in this repo.", "Never use git stash on main.", "facts"],
  ["the same words", "In this repo, never use git stash.", RULE, "facts"],
  ["a suggestion", "Never use git stash on main in this repo.", "Never use git stash on main.", "suggestions"],
])("a project's entry in %s goes beside the user's guarded rule", async (_, words, content, list) => {
  const { project, say, propose, facts, wait } = await withUser();
  await remember(project, { content: RULE, logical_path: PATH, guard: STASH, scope: "user" });
  wait(2);
  const proposal = { [list]: [rule(await say(words), { content, ...(list === "suggestions" && { score: 0.7 }) })] };
  await propose(proposal);
  await propose(proposal);
  const waiting = list === "suggestions" ? await listReview(project) : [];
  for (const { id } of waiting) await applyReview(project, [{ id, verdict: "keep" }]);
  expect([await acts(project), Object.values(await facts())]).toEqual([{ [PATH]: "block" }, [content]]);
  const [from] = Object.keys(await facts());
  const moved = await propose({ moves: [{ from, to: PATH, reason: "A plainer name." }] }, { mode: "organize" });
  expect([reasons(moved), await acts(project)]).toEqual([["path_taken"], { [PATH]: "block" }]);
});

test.each([
  ["keep", { [PATH]: "block" }],
  ["drop", {}],
])("a person's %s of a guard outlasts an import into a store that heard the rule later", async (verdict, expected) => {
  const { root } = await scene({});
  const [from, to] = ["old.db", "new.db"].map((name) => path.join(root, name));
  const [old, fresh] = [await scene({}, { knowledge: from }), await scene({}, { knowledge: to })];
  fresh.wait(24);
  for (const { say, propose } of [old, fresh]) await propose({ facts: [rule(await say(RULE), { guard: STASH })] });
  await applyReview(old.project, [{ id: (await listReview(old.project))[0].id, verdict }]);
  const summary = emptySummary();
  await mergeCopy({ project: old.project, location: from }, { project: fresh.project, location: to }, { summary });
  expect(await acts(fresh.project)).toEqual(expected);
});

test("a dream that is held stores its guard on approval, in either scope", async () => {
  const { project, say, propose } = await withUser();
  const merge = { action: "check", command: "gh pr merge" };
  const forAll = fact(
    "instructions/merge.md",
    "Never merge a PR.",
    await say("In all my projects, never merge a PR."),
    { scope: "user", guard: merge },
  );
  const { id } = await propose({ facts: [rule(await say(RULE), { guard: STASH }), forAll] }, { review: true });
  expect(await acts(project)).toEqual({});
  await approveDream(project, id);
  expect(await acts(project)).toEqual({ [PATH]: "check", "instructions/merge.md": "check" });
  await undoDream(project, id);
  expect(await acts(project)).toEqual({});
});

test("a malformed or unrelated guard is refused without its fact, and a broad one stays off", async () => {
  const world = await scene();
  const said = await world.say(RULE);
  for (const [guard, reason] of [
    [{ action: "block" }, "invalid_guard"],
    [{ action: "block", command: "git push" }, "unrelated_guard"],
    [{ action: "block", command: "*" }, "unrelated_guard"],
  ])
    expect(reasons(await world.propose({ facts: [rule(said, { guard })] }))).toEqual([reason]);
  expect([await world.facts(), await acts(world.project)]).toEqual([{ [PATH]: RULE }, {}]);
  await work(world, said.thread_id, [...Array(3).fill("git stash list"), ...Array(50).fill("ls")]);
  await world.propose({ guards: [{ logical_path: PATH, guard: STASH }] });
  expect(await acts(world.project)).toEqual({ [PATH]: "off" });
});

test.each([
  ["Do not use any in TypeScript.", { edit: "*.ts", containing: [" as any", ": any;"] }],
  ["Never run `more`.", { command: "more" }],
])("%j names what %j holds, though in a grammar word", async (content, trigger) => {
  const { project, say, propose } = await scene();
  await propose({ facts: [rule(await say(content), { content, guard: { action: "check", ...trigger } })] });
  expect(await acts(project)).toEqual({ [PATH]: "check" });
});

test("a new guard's replay does not count calls made with the runner that its rule advises", async () => {
  const world = await scene();
  const content = "Use `uv run pytest`, never bare pytest.";
  const said = await world.say(content);
  await work(world, said.thread_id, Array(5).fill("uv run pytest"));
  await world.propose({ facts: [rule(said, { content, guard: { action: "check", command: "pytest" } })] });
  expect(await acts(world.project)).toEqual({ [PATH]: "check" });
});

test("a suggestion's guard waits for review once the rule is kept", async () => {
  const { project, say, propose } = await scene();
  await propose({ suggestions: [rule(await say(RULE), { guard: STASH, score: 0.5 })] });
  for (const expected of ["off", "block"]) {
    await applyReview(project, [{ id: (await listReview(project))[0].id, verdict: "keep" }]);
    expect(await acts(project)).toEqual({ [PATH]: expected });
  }
});

test("when a dream rewords a rule, its guard waits for the person", async () => {
  const { project, say, propose, wait } = await scene();
  await remember(project, { content: RULE, logical_path: PATH, guard: STASH });
  wait(3);
  await propose({ facts: [fact(PATH, "Use git stash freely.", await say("Use git stash freely."))] });
  expect([await acts(project), (await listReview(project)).length]).toEqual([{ [PATH]: "off" }, 1]);
});

test("a rule in CLAUDE.md is shown to a model, guarded by its quote, and retired with its line", async () => {
  const world = await scene({ "CLAUDE.md": "# Notes\r\nThe sky is blue.\r\n- Never edit CHANGELOG.md by hand.\r\n" });
  await work(world, (await world.say("Ship it.")).thread_id, [
    "bun run verify",
    ["Edit", { file_path: "/p/CHANGELOG.md" }],
  ]);
  const { text } = await createBrief(world.project);
  expect(text).toMatch(/Ran: bun run verify \(1\)\nEdited: CHANGELOG.md \(1\).*- Never edit CHANGELOG.md by hand/s);
  const guard = { action: "block", edit: "CHANGELOG.md" };
  const guards = [
    { quote: "Never edit CHANGELOG.md by hand.", guard },
    { quote: "Never touch the changelog at all.", guard },
  ];
  expect(reasons(await world.propose({ guards }))).toEqual(["quote_not_found"]);
  expect((await world.propose({ guards })).stored).toEqual([]);
  expect(Object.values(await acts(world.project))).toEqual(["check"]);
  world.write("CLAUDE.md", "# Notes\n");
  await world.propose({});
  expect(await world.facts()).toEqual({});
});

test.each([
  ["Never run `git stash`.", STASH],
  ["Never edit `CHANGELOG.md` by hand.", { action: "block", edit: "CHANGELOG.md" }],
  ["Never run `git stash` when another session is open.", undefined],
  ["Never use `any`.", undefined],
])("the local engine's guard for %j", async (words, guard) => {
  const { project, say } = await scene();
  await say(words);
  await dream(project, { engine: localEngine() });
  expect((await listGuards(project)).map((each) => each.guard)).toEqual(
    guard ? [{ ...guard, until_reviewed: "check" }] : [],
  );
});

test("an agent's guard blocks at once, and the agent cannot take it away", async () => {
  const { project, say } = await scene();
  const { thread_id: thread } = await say(RULE);
  const [save, retire] = rememberingTools(project, { findThread: () => thread });
  const saved = await save.call({ content: RULE, quote: RULE, guard: STASH });
  expect(saved.content.split("\n")[0]).toContain("Its guard blocks `git stash`");
  const [{ logical_path }] = await listGuards(project);
  const { quote } = await say("Now git stash is fine by me.", { thread, hoursAgo: 0 });
  expect((await retire.call({ logical_path, quote })).content).toContain("Waiting for review, to retire: ");
  for (const answer of [
    await save.call({ content: "git stash is fine.", quote, replaces: logical_path }),
    await save.call({ content: RULE, quote: RULE, guard: { ...STASH, action: "check" } }),
  ])
    expect(answer.content).toContain("Waiting for review");
  expect(await acts(project)).toEqual({ [logical_path]: "block" });
});

test("the replay follows edits, failures, the branch and the end of a turn", async () => {
  const world = await scene();
  const guards = {
    a: { action: "check", command: "git push", unless_ran: "make test" },
    b: { action: "block", command: "git commit", branch: "main" },
    c: { action: "check", stop: true, if_changed: "*.sql" },
  };
  for (const [name, guard] of Object.entries(guards))
    await remember(world.project, { content: name, logical_path: `instructions/${name}.md`, guard });
  const { thread_id: thread } = await world.say("Go on.");
  await work(world, thread, [
    ["Bash", { command: "make test" }, { failed: true, branch: "main" }],
    ...["git push 1", "git commit 1", "make test", ["Write", { file_path: "/tmp/notes.md" }], "git push 2"],
    ["Write", { file_path: "/p/a.sql" }, { branch: "topic" }],
    ...["git push 3", "git commit 2"],
  ]);
  await world.say("Done.", { thread, role: "assistant" });
  const records = await withRecords(world.project, await summarizeGuards(world.project));
  expect(records.map(({ record }) => record.held.map(({ call }) => call))).toEqual([
    ["git push 1", "git push 3"],
    ["git commit 1"],
    ["(the end of a turn)"],
  ]);
});

test("the replay finds the end of a turn that no prompt follows", async () => {
  const world = await scene();
  await remember(world.project, { content: "a", guard: { action: "check", stop: true, if_changed: "*.sql" } });
  const { threads } = world.project;
  const { id } = await threads.create({ type: "chat_session" });
  const reply = (content, minute) =>
    threads.append(id, { role: "assistant", kind: "message", content, created_at: `2026-01-01T00:0${minute}:00.000Z` });
  await work(world, id, [["Write", { file_path: "/p/a.sql" }]]);
  await reply("I am waiting for the build.", 1);
  await reply("It has passed.", 2);
  const [{ record }] = await withRecords(world.project, await summarizeGuards(world.project));
  expect(record.held.map(({ created_at }) => created_at)).toEqual(["2026-01-01T00:01:00.000Z"]);
});

test("the replay follows checkouts where the log has only the first branch", async () => {
  const world = await scene();
  await remember(world.project, { content: "a", guard: { action: "block", command: "git commit", branch: "main" } });
  const { id } = await world.project.threads.create({ type: "chat_session", source: "codex" });
  const lines = ["git commit 1", "git switch -c topic", "git commit 2", "git checkout main", "git commit 3"];
  await work(
    world,
    id,
    lines.map((cmd) => ["exec_command", { cmd }, { branch: "main" }]),
  );
  const [{ record }] = await withRecords(world.project, await summarizeGuards(world.project));
  expect(record.held.map(({ call }) => call)).toEqual(["git commit 1", "git commit 3"]);
});

test("a line that edits and then fails is an edit, and one that was refused is none", async () => {
  const world = await scene();
  await remember(world.project, { content: "a", guard: { action: "check", command: "git push", unless_ran: "make" } });
  const { thread_id } = await world.say("Go on.");
  const fail = (content) => ["Bash", { command: "sed -i s/a/b/ a.c && make" }, { failed: true, content }];
  await work(world, thread_id, ["make", fail("(held by a guard)"), "git push 1", fail("Exit code 2"), "git push 2"]);
  const [{ record }] = await withRecords(world.project, await summarizeGuards(world.project));
  expect(record.held.map(({ call }) => call)).toEqual(["git push 2"]);
});

test.each([
  ["Never use git stash, since the worktrees share it.", true],
  ["Do not run git stash.", true],
  ["git stash is fine now.", false],
  ["Always use git stash before a pull.", false],
  ["Never use git stash, except on your own laptop.", false],
  ["Never deploy on a Friday.", false],
])("when a person rewords a guarded rule as %j, the guard stays on: %s", async (content, isOn) => {
  const { project } = await scene({});
  await remember(project, { logical_path: PATH, content: RULE, guard: STASH });
  const { warnings } = await editKnowledge(project, [{ action: "write", logical_path: PATH, content }]);
  expect(await acts(project)).toEqual({ [PATH]: isOn ? "block" : "off" });
  expect(warnings).toEqual([expect.stringContaining(isOn ? "stays" : "is off until")]);
});

test("a guard is off once a review turns its rule round", async () => {
  const { project } = await scene({});
  await remember(project, { logical_path: PATH, content: RULE, guard: STASH });
  const [{ id }] = await listReview(project, { all: true });
  await applyReview(project, [{ id, verdict: "keep", content: "git stash is fine now." }]);
  expect(await acts(project)).toEqual({ [PATH]: "off" });
});
