import { dream, explain, listSuggestions, localEngine, undoDream } from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { scene } from "./scene.ts";

/** The classifier is unsure of this, until it is said again. */
const CORRECTION = "Keep my captions short.";
const STORED = { "instructions/captions-short.md": CORRECTION };

/** Says it, dreams, lets some days pass, and says it again in another thread. */
async function sayTwice(world, { days = 1, text = CORRECTION, again = text, engine } = {}) {
  const first = await world.say(text);
  await dream(world.project, { engine });
  world.wait(24 * days);
  await world.say(again);
  return { first, report: await dream(world.project, { engine }) };
}

describe("a candidate", () => {
  test("waits across dreams, and is promoted with both quotes", async () => {
    const world = await scene();
    const { report } = await sayTwice(world, { text: "keep my captions short", again: CORRECTION });
    expect(await world.facts()).toEqual(STORED);
    expect(report.stored[0].evidence).toHaveLength(2);
    expect(report.prompt_edits).toEqual([]);
  });

  test("is suggested until then", async () => {
    const { project, say, facts } = await scene();
    await say(CORRECTION);
    await say("What time is it in Lima?");
    await dream(project);
    expect(await listSuggestions(project)).toMatchObject([{ content: CORRECTION, count: 1 }]);
    expect(await facts()).toEqual({});
  });

  test("stops waiting after the window", async () => {
    const world = await scene();
    await sayTwice(world, { days: 8 });
    expect(await world.facts()).toEqual({});
  });

  test("is not helped by a retry, or by being read again", async () => {
    const { project, say, facts } = await scene();
    await say(CORRECTION, { thread: (await say(CORRECTION)).thread_id });
    await dream(project);
    await dream(project, { since: new Date(0) });
    expect(await facts()).toEqual({});
  });

  test("does not cite a thread that was deleted while it waited", async () => {
    const { project, say } = await scene();
    const { thread_id } = await say(CORRECTION);
    await dream(project);
    await project.threads.delete(thread_id);
    await say(CORRECTION);
    expect(await dream(project)).toMatchObject({ rejected: [], stored: [{ evidence: [{ quote: CORRECTION }] }] });
  });

  test("scores lower when MEMORY.md already says it", async () => {
    const world = await scene({ "MEMORY.md": "- Short captions\n" });
    await sayTwice(world);
    expect(await world.facts()).toEqual({});
  });

  test.each([
    { minRecallCount: 3 },
    { promotionThreshold: 0.99 },
    { maxCandidates: 0 },
    { weights: { frequency: 10 } },
  ])("is held back by %j, which an explicit statement is not", async (options) => {
    const world = await scene();
    await world.say("Never use sudo.");
    await sayTwice(world, { engine: localEngine(options) });
    expect(await world.facts()).toEqual({ "instructions/sudo.md": "Never use sudo." });
  });

  test("is capped for each day, and not for the whole dream", async () => {
    const { project, say } = await scene();
    for (const [day, things] of [
      ["captions", "headings"],
      ["titles", "footnotes"],
    ].entries()) {
      for (const thing of [...things, ...things]) await say(`Keep my ${thing} short.`, { hoursAgo: 24 * day + 1 });
    }
    const { stored } = await dream(project, { since: new Date(0), engine: localEngine({ maxCandidates: 1 }) });
    expect(stored).toHaveLength(2);
  });
});

describe("among orders to a coding agent", () => {
  async function afterWork(...orders) {
    const world = await scene();
    for (const [day, order] of orders.entries()) {
      const { thread_id } = await world.say(order, { hoursAgo: 24 * (orders.length - day) });
      await world.say("ls", { thread: thread_id, role: "assistant", kind: "tool_use" });
    }
    await dream(world.project, { since: new Date(0), engine: localEngine({ promotionThreshold: 0.3 }) });
    return world;
  }

  test("an errand is never kept, however often it is given, and is suggested once", async () => {
    const { facts, project } = await afterWork(
      "Create a feature branch.",
      "create a feature branch for v2.1.0",
      "Fix the header.",
      "please create a feature branch first",
      "Create a feature branch.",
    );
    expect(await facts()).toEqual({});
    const suggested = (await listSuggestions(project)).filter(({ content }) => content.includes("branch"));
    expect(suggested).toMatchObject([{ content: "Create a feature branch." }]);
  });

  test("a report is never kept, however often it is made", async () => {
    expect(await (await afterWork(...Array(5).fill("The PR is merged."))).facts()).toEqual({});
  });

  test("a plain decision or preference is kept at once", async () => {
    const said = ["I prefer tabs for indentation.", "We decided to use Redis for sessions."];
    expect(Object.values(await (await afterWork(...said)).facts()).sort()).toEqual(said);
  });

  test.each([
    "Don't commit unless I ask.",
    "Don't push to main.",
    "We never commit lockfiles.",
    "In this repo we use pnpm.",
    "Always apply migrations.",
    "Logs should never contain email addresses.",
    "The changelog must always list breaking changes first.",
    "Never use multiple inheritance here.",
    "Always mock the clock in tests.",
    "Never open a security group to the whole internet.",
    "Never edit anything under third_party, put a patch in patches/ instead.",
  ])("%j says how the work is done, and is kept at once", async (rule) => {
    expect(Object.values(await (await afterWork(rule)).facts())).toEqual([rule]);
  });

  test.each([
    "Don't push this to main.",
    "Do not make any changes, just investigate.",
    "We use the user id to look up the session.",
    "Before we open a PR, fix the typo in the readme.",
    "Never mind the commit message.",
    "Never a day of peace.",
    "Slide 3: always share state between tests, never read the logs.",
    "Our vendor has the opinion that we must always disable keepalive.",
    "Always good to see green tests.",
    "The sidebar should always open on the left.",
    "When a file is dropped on the canvas, it should always show a preview.",
  ])("%j belongs to its task", async (order) => {
    expect(await (await afterWork(order)).facts()).toEqual({});
  });

  test("a value that is reported with more to say does not replace the remembered one unasked", async () => {
    const said = [
      "Remember that the request timeout is 30 seconds.",
      "The request timeout is 5 seconds. That's the bug, fix it.",
    ];
    const { facts, project } = await afterWork(...said);
    expect(Object.values(await facts())).toEqual(["The request timeout is 30 seconds."]);
    expect(await listSuggestions(project)).toMatchObject([{ replaces: "The request timeout is 30 seconds." }]);
  });

  test("what something else should do is not cut into an order to the agent", async () => {
    const said = "Renovate should always merge patch bumps and never open PRs on weekends.";
    expect(Object.values(await (await afterWork(said)).facts()).filter((kept) => kept !== said)).toEqual([]);
  });

  test("a ban and a habit are suggested, and a bare step or a report never", async () => {
    const steps = Array(4).fill(["Commit and push.", "Update the changelog."]).flat();
    const { project } = await afterWork(...steps, "I did a security review.", "Do not use subagents for small tasks.");
    const suggested = (await listSuggestions(project)).map(({ content }) => content);
    expect(suggested.sort()).toEqual(["Do not use subagents for small tasks.", "Update the changelog."]);
  });

  test("what leans on its task is never suggested, however often it is said", async () => {
    const said = [
      "Do this one in a feature branch.",
      "Do we need to update the docs?",
      "All works.",
      "Before we open a PR.",
    ];
    const { project } = await afterWork(...said, ...said, ...said, ...said);
    expect(await listSuggestions(project)).toEqual([]);
  });

  test("a way of working is suggested before what is to be built, and as an order", async () => {
    const { project } = await afterWork(
      "The export button should be next to the search box.",
      "Can you please run the linter before you push",
    );
    expect((await listSuggestions(project))[0].content).toBe("Run the linter before you push.");
  });

  test("another wording of a rule that was kept is not suggested", async () => {
    const { project, facts } = await afterWork(
      "Never commit the coverage reports.",
      "Do not commit coverage reports to git.",
    );
    expect(Object.values(await facts())).toEqual(["Never commit the coverage reports."]);
    expect(await listSuggestions(project)).toEqual([]);
  });

  test("a plain rule is kept at once, and an errand is not", async () => {
    const { facts } = await afterWork("Never push to main without asking me.", "Don't touch the footer yet.");
    expect(Object.values(await facts())).toEqual(["Never push to main without asking me."]);
  });
});

test.each([
  { version: 1, relevance: 0.7 },
  { version: 2, logit: 0.8, leaning: 0.1, isWork: false, needsContext: false },
])("a candidate that a release stored as %j still counts", async (rating) => {
  const { project, say } = await scene();
  const evidence = [{ ...(await say(CORRECTION)), said_at: "2026-06-10T11:00:00.000Z" }];
  const data = { act: "state", kind: "instruction", cue: "classifier", noted: false, ...rating };
  const release = { name: "local", propose: (_, { wait }) => wait([{ content: CORRECTION, evidence, data }]) ?? {} };
  await dream(project, { engine: release });
  await say(CORRECTION);
  const { stored } = await dream(project);
  expect(stored).toMatchObject([{ content: CORRECTION, evidence: [{ thread_id: evidence[0].thread_id }, {}] }]);
});

test("a dream lists the store once, and each batch sees what the earlier ones stored", async () => {
  const { project, say, facts } = await scene({});
  for (const rule of ["Always squash commits.", "Never use sudo.", "Never squash commits."]) await say(rule);
  const local = localEngine();
  let [batches, lists, counted] = [0, 0, undefined];
  const propose = (snapshot, context) => {
    const { knowledge } = context;
    counted ??= {
      list: (options) => ++lists && knowledge.list(options),
      read: (path) => knowledge.read(path),
      versions: (path) => knowledge.versions(path),
    };
    batches++;
    return local.propose(snapshot, { ...context, knowledge: counted });
  };
  await dream(project, { engine: { name: "local", batch: { limit: 1, weigh: () => 1 }, propose } });
  expect({ batches, lists }).toEqual({ batches: 3, lists: 1 });
  expect(Object.values(await facts()).sort()).toEqual(["Never squash commits.", "Never use sudo."]);
});

test("repetition alone makes nothing durable", async () => {
  const { project, say, facts } = await scene();
  for (let day = 0; day < 7; day++) await say("git status\nRun the tests.\nok go ahead", { hoursAgo: 24 * day + 1 });
  await dream(project, { since: new Date(0) });
  expect(await facts()).toEqual({});
});

test.each([{ promotionThreshold: 2 }, { minRecallCount: 1.5 }, { weights: { recency: -1 } }])(
  "%j is refused by name",
  (options) => {
    expect(() => localEngine(options)).toThrow(Object.keys(options)[0]);
  },
);

describe("patterns", () => {
  test("a repeated request is a theme, across dreams", async () => {
    const { report } = await sayTwice(await scene());
    expect(report.themes.map(({ title }) => title)).toEqual([`The user keeps asking: ${CORRECTION}`]);
  });

  test("a rule that changed was not repeated", async () => {
    const { report } = await sayTwice(await scene(), { text: "Always use npm.", again: "Always use pnpm." });
    expect(report.themes).toEqual([]);
  });

  test("reflect stores them as insights, from messages that were already read, once", async () => {
    const world = await scene();
    for (const hoursAgo of [1, 5, 9]) await world.say("Please summarise my inbox.", { hoursAgo });
    await dream(world.project);
    expect(await world.facts()).toEqual({});
    await dream(world.project, { mode: "reflect" });
    expect(await world.facts()).toEqual({
      "insights/asks-summarise-inbox.md": "The user keeps asking: Please summarise my inbox.",
    });
    expect(await dream(world.project, { mode: "reflect" })).toMatchObject({ stored: [], rejected: [] });
  });

  test("organize drops a candidate whose wait is over", async () => {
    const { project, say, wait } = await scene();
    const { thread_id } = await say(CORRECTION);
    await dream(project);
    await project.threads.delete(thread_id);
    expect((await explain(project, "Keep my captions")).source).toBe("waiting");
    wait(24 * 91);
    await dream(project, { mode: "organize" });
    expect((await explain(project, "Keep my captions")).source).toBe("hypothetical");
  });
});

describe("explain", () => {
  const verdictOn = async (project, text, options) => (await explain(project, text, options)).statements[0];

  test("follows a candidate from waiting to kept", async () => {
    const { project, say } = await scene();
    const { thread_id } = await say(`Thanks. ${CORRECTION}`);
    await dream(project);
    expect(await explain(project, "captions short")).toMatchObject({
      source: "thread",
      said: { thread_id, sequence: 1 },
      statements: [{ stage: "deep", verdict: "waiting", candidate: { gate: "min_recall_count", recall_count: 1 } }],
    });
    await say(CORRECTION);
    expect(await verdictOn(project, "captions short")).toMatchObject({
      verdict: "accepted",
      candidate: { threads: 2 },
    });
    const strict = await verdictOn(project, "captions short", { promotionThreshold: 0.99 });
    expect(strict.candidate.gate).toBe("promotion_threshold");
    await dream(project);
    expect(await verdictOn(project, "captions short")).toMatchObject({ verdict: "kept", candidate: { gate: null } });
  });

  test("treats unknown text as said now, and stores nothing", async () => {
    const { project, facts } = await scene();
    expect(await explain(project, "Always use pnpm. Why is it slow?")).toMatchObject({
      source: "hypothetical",
      statements: [
        { verdict: "accepted", candidate: { explicit: true, logical_path: "instructions/pnpm.md" } },
        { stage: "light", verdict: "dropped", reason: "It is a question." },
      ],
    });
    expect(await facts()).toEqual({});
  });

  test("tells when a statement was the assistant's, was replaced or was undone", async () => {
    const { project, say } = await scene();
    await say("Never trust input.", { role: "assistant" });
    await say("Always use npm.", { hoursAgo: 3 });
    await say("Never use npm.", { hoursAgo: 2 });
    await dream(project);
    await say("Never use sudo.");
    await undoDream(project, (await dream(project)).id);
    expect((await verdictOn(project, "Never trust input")).reason).toContain("No person said it");
    expect((await verdictOn(project, "Always use npm")).reason).toContain("replaced");
    expect((await verdictOn(project, "Never use sudo")).reason).toContain("undone");
  });
});
