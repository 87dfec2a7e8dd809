import {
  applyReview,
  deleteThread,
  dream,
  editKnowledge,
  forget,
  listRecurrences,
  listSuggestions,
  localEngine,
  undoDream,
} from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { fact, reasons } from "./scene.ts";
import { fails, messagesOf, NO_STAT, NO_STAT_LESSON, ok, workplace } from "./work.ts";

const BRANCH = ["Use a feature branch.", "please do this on a feature branch", "Create feature branches, then fix it."];
const summary = (signals) => signals.map(({ type, conversations }) => [type, conversations]);

test("a request in several wordings is one signal, and neither a routine nor its opposite is part of it", async () => {
  const { hold, night, propose } = await workplace();
  for (const request of BRANCH) await hold([request, "Commit and push.", "ok, continue"]);
  await hold(["Never use a feature branch."]);
  const { signals } = await night();
  expect(summary(signals)).toEqual([["request", 3]]);
  expect(signals[0].evidence.map(({ quote }) => quote)).toEqual(BRANCH);
  const evidence = signals[0].evidence.map(({ said_at: _, ...citation }) => citation);
  expect(reasons(await propose({ facts: [fact("preferences/branch.md", BRANCH[0], evidence)] }))).toEqual([]);
});

test.each([
  ["Always use tabs in Makefile recipes.", "Always use spaces in Makefile recipes."],
  ["Keep lines under 80 characters.", "Keep lines under 120 characters."],
  ["Prefer classes over closures.", "Prefer closures over classes."],
  ["Always lint before you format.", "Always format before you lint."],
  ["Always deploy with a backup.", "Always deploy without a backup."],
  ["Please turn the telemetry on.", "Please turn the telemetry off."],
  ["Please create the staging bucket.", "Please delete the staging bucket."],
  ["Please read skills/review/SKILL.md", "Please read skills/release/SKILL.md"],
])("%j and %j are not one request, even to an embedder that finds them close", async (...requests) => {
  const embed = async (texts) => texts.map(() => Float32Array.of(1, 0));
  const { hold, night } = await workplace({}, { embedder: { id: "test", embed } });
  for (const request of requests) await hold([request]);
  expect((await night()).signals).toEqual([]);
});

test("a request is worded as what its conversations have in common", async () => {
  const { hold, night } = await workplace();
  await hold(["Please update the changelog."]);
  await hold(["Please update the changelog and the roadmap."]);
  await hold(["Please update the roadmap slides."]);
  expect((await night()).signals).toMatchObject([{ text: "Please update the changelog.", conversations: 2 }]);
});

test("a message that a forked conversation repeats was said once", async () => {
  const { project, night } = await workplace();
  const message = { role: "user", content: BRANCH[0], created_at: project.now().toISOString() };
  for (const _ of [1, 2])
    await project.threads.append((await project.threads.create({ type: "chat_session" })).id, message);
  expect((await night()).signals).toEqual([]);
});

test("with an embedder, requests that share no word are one signal, across dreams", async () => {
  const embed = async (texts) => texts.map((text) => Float32Array.from(/brief|short/.test(text) ? [1, 0] : [0, 1]));
  const { hold, night } = await workplace({}, { embedder: { id: "test", embed } });
  await hold(["Keep replies brief.", "Use tabs everywhere."]);
  await night();
  await hold(["I want shorter answers."]);
  expect(summary((await night()).signals)).toEqual([["request", 2]]);
});

test("a request is counted before and since its entry was learned", async () => {
  const { hold, night, propose, project } = await workplace();
  const [thread_id] = await hold([BRANCH[0]], { times: 2 });
  await propose({ facts: [fact("preferences/branch.md", BRANCH[0], { thread_id, sequence: 1, quote: BRANCH[0] })] });
  await hold([BRANCH[1]]);
  await hold(["Hello there."]);
  await night();
  expect(await listRecurrences(project)).toMatchObject([
    { type: "request", before: 2, since: 1, conversations_since: 2 },
  ]);
});

test("the project's commands are those that succeed", async () => {
  const { hold, night } = await workplace();
  await hold([ok("cd web && pnpm test src/a.test.ts 2>&1"), fails("npm run build", "boom"), ok("cat test.log")], {
    times: 3,
  });
  expect((await night()).signals).toMatchObject([{ type: "command", purpose: "test", command: "pnpm test" }]);
});

test("a mistake made once a month is found, and reading it again does not count it twice", async () => {
  const { hold, night, wait, lessons } = await workplace();
  for (const month of [1, 2, 3]) {
    wait(30 * 24);
    await hold(NO_STAT);
    await night({ lookbackHours: 24 });
    await night({ mode: "reflect" });
    expect(await lessons()).toEqual(month === 3 ? [NO_STAT_LESSON] : []);
  }
  const again = await night({ since: new Date(0) });
  expect([summary(again.signals), again.stored]).toEqual([[["failure", 3]], []]);
});

test("night by night gives what one dream gives, wherever the nights cut the conversations", async () => {
  const lost = [fails("cat web/a.ts", "cat: web/a.ts: No such file or directory"), ok("cd /app && cat web/a.ts")];
  const pieces = [
    NO_STAT,
    NO_STAT,
    lost,
    lost.slice(0, 1),
    [ok("gh pr diff 1 --stat")],
    [ok("make test")],
    ...BRANCH.map((request) => [request]),
  ];
  const history = fc.array(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }), {
    minLength: 5,
    maxLength: 8,
  });
  const learn = async (conversations, cuts) => {
    const { project, night, wait, facts } = await workplace();
    let count = 0;
    for (const steps of conversations) {
      wait(1);
      const { id } = await project.threads.create({ type: "chat_session", title: "" });
      for (const message of messagesOf(steps.flat())) {
        await project.threads.append(id, message);
        if (cuts.includes(count++)) await night();
      }
    }
    await night();
    const stored = await facts();
    const { signals } = await night({ since: new Date(0) });
    return { stored, signals: signals.map(({ key, text, conversations }) => [key, text, conversations]) };
  };
  const property = fc.asyncProperty(
    history,
    fc.array(fc.nat(40), { minLength: 3, maxLength: 6 }),
    async (conversations, cuts) => {
      expect(await learn(conversations, cuts)).toEqual(await learn(conversations, []));
    },
  );
  const foundLater = [[[lost.slice(0, 1)], [lost.slice(0, 1)], [lost]], [5]];
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 6), examples: [foundLater] });
}, 600_000);

test("the counts stay bounded, and keep what is repeated", async () => {
  const { hold, night, project } = await workplace();
  const name = (number) => [...String(number)].map((digit) => "bcdfghjkmp"[digit]).join("a");
  await hold([BRANCH[0], ...NO_STAT], { times: 2 });
  for (let round = 0; round < 12; round++) {
    const names = Array.from({ length: 250 }, (_, index) => name(round * 250 + index));
    await hold([
      ...names.map((each) => `Always use ${each}x.`),
      ...names.slice(0, 60).map((each) => fails(each, `zsh: command not found: ${each}`)),
    ]);
  }
  await night();
  const [{ value }] = (await project.knowledge.readState("counts/")).values();
  expect(value.requests.length).toBeLessThanOrEqual(2000);
  expect(value.failures.length).toBeLessThanOrEqual(500);
  await hold([BRANCH[0], ...NO_STAT]);
  expect(summary((await night()).signals)).toEqual([
    ["failure", 3],
    ["request", 3],
  ]);
});

test("forget reaches the counts, and a forgotten lesson is not counted again", async () => {
  const { hold, night, propose, project, filesHolding } = await workplace();
  const ids = [];
  for (const request of BRANCH) ids.push(...(await hold([request, ...NO_STAT])));
  await propose({
    facts: [fact("preferences/way.md", BRANCH[0], { thread_id: ids[0], sequence: 1, quote: BRANCH[0] })],
  });
  await forget(project, "preferences/way.md");
  await forget(project, (await project.knowledge.list()).find(({ kind }) => kind === "lesson").logical_path);
  for (const text of ["feature branch", "--stat", "diff-stat"]) expect(filesHolding(text, ids)).toEqual([]);
  await hold(NO_STAT, { times: 3 });
  expect(await night()).toMatchObject({ signals: [], stored: [] });
});

test("a deleted thread leaves the counts", async () => {
  const { hold, night, project, filesHolding, lessons } = await workplace();
  const [id] = await hold(["Always call the client Zanzibar.", ...NO_STAT]);
  await hold(NO_STAT);
  await night();
  await deleteThread(project, id);
  expect(filesHolding("Zanzibar")).toEqual([]);
  await hold(NO_STAT);
  await night();
  expect(await lessons()).toEqual([]);
});

test("a deleted thread leaves what the local engine was not sure of", async () => {
  const { hold, project, filesHolding } = await workplace();
  const [id] = await hold(["I think we should probably keep the Zanzibar components small."]);
  await dream(project, { engine: localEngine() });
  expect(filesHolding("Zanzibar", [id])).not.toEqual([]);
  await deleteThread(project, id);
  expect(filesHolding("Zanzibar")).toEqual([]);
});

const RELEASE = "To release a version:\n1. Bump the version.\n2. Tag it, and then run!`deploy`.";
const SKILL = ".claude/skills/release/SKILL.md";

test("a procedure needs three conversations, and waits for a person", async () => {
  const { say, propose, project, read } = await workplace();
  const said = [];
  for (const _ of [1, 2, 3]) said.push(await say("To release, bump the version and tag it."));
  const procedure = (evidence) => ({
    facts: [fact("procedures/release.md", RELEASE, evidence, { kind: "procedure" })],
  });
  expect(reasons(await propose(procedure(said.slice(1))))).toEqual(["single_thread"]);
  expect(await propose(procedure(said))).toMatchObject({ stored: [], rejected: [] });
  expect(read(SKILL)).toBeNull();
  const [{ id }] = await listSuggestions(project);
  const review = await applyReview(project, [{ id, verdict: "keep" }]);
  expect(read(SKILL)).toMatch(
    /^---\nname: release\ndescription: "To release a version:"\n---\n.*\n1\. Bump the version\.\n/s,
  );
  expect(read(SKILL)).not.toContain("!`");
  await undoDream(project, review.id);
  expect(read(SKILL)).toBeNull();
});

test("a skill follows its procedure for each agent in use, unless a person has written in it", async () => {
  const { project, read, write } = await workplace({ "CLAUDE.md": "", "AGENTS.md": "" });
  const edit = (content) =>
    editKnowledge(project, [{ action: "write", logical_path: "procedures/release.md", content }]);
  await edit(RELEASE);
  const mine = `${read(SKILL)}\nAnd tell Ann.\n`;
  write(SKILL, mine);
  expect((await edit("To release, press the button.")).warnings).toEqual([expect.stringContaining(SKILL)]);
  expect(read(".agents/skills/release/SKILL.md")).toContain("press the button");
  await forget(project, "procedures/release.md");
  expect([read(SKILL), read(".agents/skills/release/SKILL.md")]).toEqual([mine, null]);
});

test("the report names the lines of a person's instructions that point nowhere", async () => {
  const lines = [
    "\uFEFFStart with `docs/SETUP.md`, then `docs/real.md`.",
    "See [the plan](plans/q3.md#goals), [a site](https://example.org/a.md) and @notes/style.md.",
    "The entry is `src/main.ts`; output goes to `dist/app.js`. Ask `@org/team` about `owner/repo` and `src/**/*.ts`.",
    ...["```", "cat `docs/fenced.md`", "```", "Create `docs/new.md` for each feature."],
  ];
  const text = lines.join("\r\n");
  const { night, read } = await workplace({ "CLAUDE.md": text, "docs/real.md": "", "web/src/main.ts": "" });
  expect((await night()).dead_paths).toEqual([
    { file: "CLAUDE.md", line: 1, path: "docs/SETUP.md" },
    { file: "CLAUDE.md", line: 2, path: "plans/q3.md" },
    { file: "CLAUDE.md", line: 2, path: "notes/style.md" },
  ]);
  expect(read("CLAUDE.md")).toBe(text);
});

test("a request that an earlier release counted under other stems goes on being counted", async () => {
  const { hold, night, project } = await workplace();
  const quote = "Never use emojis.";
  const [thread_id] = await hold([quote]);
  await night();
  const conversation = [thread_id, "2020-01-01T00:00:00.000Z"];
  const seen = { recent: [conversation], earlier: [] };
  const examples = [{ conversation, citation: { thread_id, sequence: 1, quote, said_at: conversation[1] } }];
  const requests = [{ key: "0123456789", terms: ["!", "emoj"], like: [], seen, examples }];
  const value = { conversations: seen, troubles: [], commands: [], requests };
  await project.knowledge.commit({ state: { "counts/": { format: 1, value } } });
  await hold([quote]);
  expect(summary((await night()).signals)).toEqual([["request", 2]]);
});
