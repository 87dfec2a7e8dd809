import { dream, listSuggestions, localEngine } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { belief, fact, reasons, scene, watching } from "./scene.ts";
import { fails, ok, workplace } from "./work.ts";

const SECRET = "Q7HFTmUXaSBnDRmDcykPhzayzCTNQgUi";
const STATEMENTS = [
  `Remember this API Key: ${SECRET}`,
  `Remember that the password for the staging database is ${SECRET}.`,
  `From now on, always use the token ${SECRET} for staging.`,
  `Merk dir: das Passwort lautet ${SECRET}`,
];

test.each(STATEMENTS)("the local engine neither keeps nor suggests %j", async (statement) => {
  const { project, say, facts, filesHolding } = await scene();
  const said = [await say(statement), await say(statement)];
  await say("From now on, always use pnpm.");
  await dream(project, { engine: localEngine(), publish: ["CLAUDE.md"] });
  expect(Object.values(await facts())).toEqual([expect.stringContaining("pnpm")]);
  expect(await listSuggestions(project)).toEqual([]);
  expect(
    filesHolding(
      SECRET,
      said.map(({ thread_id }) => thread_id),
    ),
  ).toEqual([]);
});

test.each([
  ["as it was shown", (shown) => shown],
  ["with the mark respelt", (shown) => shown.replace("[REDACTED]", "<redacted>")],
  ["with the secret, known from elsewhere", (shown) => shown.replace("[REDACTED]", SECRET)],
])("no engine can keep a statement of a secret %s", async (_, word) => {
  const { project, say, facts, filesHolding } = await scene();
  const said = [];
  for (const statement of STATEMENTS) said.push(await say(statement));
  const engine = watching(({ threads }) => {
    const cited = threads.map(({ id, messages }) => ({ thread_id: id, sequence: 1, quote: messages[0].content }));
    return {
      facts: cited.map((each, index) => fact(`facts/${index}.md`, word(each.quote), each, { kind: "fact" })),
      prompt_edits: [belief(`- ${word(cited[0].quote)}`, cited[0])],
    };
  });
  const report = await dream(project, { engine, publish: ["CLAUDE.md"] });
  expect([reasons(report), await facts()]).toEqual([Array(STATEMENTS.length + 1).fill("secret"), {}]);
  expect(
    filesHolding(
      SECRET,
      said.map(({ thread_id }) => thread_id),
    ),
  ).toEqual([]);
});

test.each([true, false])(
  "an engine that skips output is shown only errors, with no secret (marks: %s)",
  async (marks) => {
    const { project, hold, filesHolding } = await workplace();
    const error = `login failed with password=${SECRET}`;
    const steps = [fails("acme sync --fast", error), ok("acme sync | cat", error)];
    const ids = await hold(steps, { marks, times: 3 });
    const engine = watching(undefined, { batch: localEngine().batch });
    await dream(project, { engine });
    const [{ threads, signals }] = engine.snapshots;
    expect(threads[0].messages.filter(({ kind }) => kind === "tool_result").map(({ content }) => content)).toEqual([
      "Exit code 1\nlogin failed with password=[REDACTED]",
      "",
    ]);
    expect(JSON.stringify(signals)).not.toContain(SECRET);
    expect(filesHolding(SECRET, ids)).toEqual([]);
  },
);
