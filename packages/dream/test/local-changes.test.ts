import { dream } from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { BELIEFS, scene } from "./scene.ts";

const everything = { since: new Date(0) };

/** Says each statement a day after the last, and dreams after each, in the order given by `arrival`. */
async function nightly(statements, arrival = statements.map((_, index) => index)) {
  const world = await scene();
  for (const index of arrival) {
    await world.say(statements[index], { hoursAgo: 24 * (statements.length - index) });
    expect((await dream(world.project, { lookbackHours: 24 * 30 })).rejected).toEqual([]);
  }
  return world;
}

async function atOnce(statements) {
  const world = await scene();
  for (const [index, text] of statements.entries())
    await world.say(text, { hoursAgo: 24 * (statements.length - index) });
  expect((await dream(world.project, everything)).rejected).toEqual([]);
  return world;
}

const contents = async (world) => Object.values(await world.facts()).sort();

describe.each([
  ["a taste is reversed", ["I like jazz.", "I can't stand jazz."], ["I can't stand jazz."]],
  [
    "a taste comes back",
    ["I'm not a big fan of opera.", "Lately I've been getting into opera."],
    ["Lately I've been getting into opera."],
  ],
  [
    "a taste is given up",
    ["I love running.", "I used to love running, but not anymore."],
    ["I used to love running, but not anymore."],
  ],
  ["a tool is exchanged", ["Always use pnpm.", "We switched to bun.", "From now on use yarn."], ["Use yarn."]],
  ["a wider taste ends", ["I love hiking in the Alps.", "I've gone off hiking."], ["I've gone off hiking."]],
  [
    "a file moves again",
    ["i moved the parser to src/core", "the parser now lives in src/parse"],
    ["The parser now lives in src/parse."],
  ],
  ["a chosen tool is banned", ["Always use npm.", "Never use npm again."], ["Never use npm again."]],
  [
    "a replacement names no subject",
    ["From now on use ESLint for linting.", "We replaced ESLint with Biome."],
    ["We replaced ESLint with Biome."],
  ],
  [
    "an amount changes",
    ["From now on keep lines under 80 characters.", "From now on keep lines under 120 characters."],
    ["Keep lines under 120 characters."],
  ],
  [
    "a prefix changes in other words",
    ["Always start branch names with 'feat/'.", "Going forward, prefix your branches with 'f/'."],
    ["Prefix your branches with 'f/'."],
  ],
  ["a person moves", ["I live in Lisbon.", "We just moved to Berlin."], ["We just moved to Berlin."]],
  [
    "a rule in Spanish changes its tool",
    ["A partir de ahora usa npm.", "A partir de ahora usa pnpm."],
    ["A partir de ahora usa pnpm."],
  ],
  [
    "a rule is withdrawn",
    ["Always run the tests before committing.", "You no longer need to run the tests before committing."],
    [],
  ],
  ["a ban is lifted", ["Never use emojis.", "You can use emojis again."], []],
  ["a goal is given up", ["My goal is to learn Spanish.", "I've given up on learning Spanish."], []],
  [
    "a goal is reached",
    ["My goal is to run a marathon.", "I finally ran the marathon!"],
    ["Done (2026-06-09): run a marathon."],
  ],
])("when %s", (_, statements, expected) => {
  test("one dream, nightly dreams and a reversed arrival leave the same facts", async () => {
    const reversed = statements.map((_, index) => statements.length - 1 - index);
    expect(await contents(await atOnce(statements))).toEqual(expected);
    expect(await contents(await nightly(statements))).toEqual(expected);
    expect(await contents(await nightly(statements, reversed))).toEqual(expected);
  });

  test("reading everything again changes nothing", async () => {
    const { project } = await atOnce(statements);
    expect(await dream(project, everything)).toMatchObject({ stored: [], prompt_edits: [], rejected: [] });
  });
});

test.each([
  ["Always run the tests before committing.", "Always run the linter before committing."],
  ["Always use tabs in Go files.", "Always use spaces in Python files."],
  ["Always add type hints to public functions.", "Always add type hints to private functions."],
  ["Always start class names with 'C'.", "Always end class names with 'Impl'."],
  ["Never deploy on Fridays.", "Never deploy on Mondays."],
  ["Always write tests.", "Never write tests for generated code."],
  ["Always use pnpm.", "Never use npm."],
  ["Always cc Dana on invoices.", "Always cc Tom on invoices."],
  ["I am allergic to Advil.", "I am allergic to Tylenol."],
  ["Our standup is at 9:30.", "Our standup is in Room B."],
  ["Remember that server 1 is in Paris.", "Remember that server 2 is in Rome."],
  ["My cat is called Otto.", "My other cat is called Pia."],
  ["Recuerda que el aula 2 tiene pizarra.", "Recuerda que el aula 7 tiene pizarra."],
  ["I live in Ghent.", "My brother has moved to Lyon now."],
  ["We use Postgres.", "From now on, use SQLite for tests."],
  ["In Go, always start test names with 'Test'.", "In Python, always start test names with 'test_'."],
  ["Remember that my bike is insured with Axa.", "Remember that we've moved the boat insurance to Allianz."],
  ["Remember that the Linux client uses Qt.", "Remember that the Windows client now uses WinUI."],
  ["Always indent Go code with tabs.", "From now on, indent the YAML manifests with spaces."],
  ["I love Paris.", "I hate Paris traffic."],
  ["I love historical movies.", "I hate historical books."],
  ["Remember that I watched Heat and I loved it.", "Remember that I visited Oslo and I loved it."],
  ["Remember that I recently watched 'Alien'.", "Remember that I recently watched 'Jaws'."],
  [
    "I'm aiming to keep my taxi spending under $40 per week to save money.",
    "I'm aiming to keep my snack spending under $15 per week to save money.",
  ],
])("%j and %j both stay", async (...statements) => {
  expect(await contents(await nightly(statements))).toHaveLength(2);
});

test.each([
  ["My goal is to read 20 books.", "I finished a book."],
  ["My goal is to walk 8,000 steps a day.", "I hit 8,000 steps."],
  ["My goal is to run a marathon.", "I watched the marathon."],
])("%j is not finished by %j", async (...statements) => {
  expect(await contents(await nightly(statements))).toEqual([statements[0]]);
});

test("a tool is exchanged in other words", async () => {
  const said = ["Always use yarn for installs.", "Dependencies are managed with pnpm these days."];
  expect(await contents(await nightly(said))).toEqual([said[1]]);
});

test("each value becomes a version of one entry, with its own quote", async () => {
  const { project } = await atOnce(["Always use npm.", "From now on use pnpm."]);
  const versions = await project.knowledge.versions("preferences/package-manager.md");
  expect(versions.map(({ content }) => content)).toEqual(["Always use npm.", "Use pnpm."]);
  expect(versions[1].evidence.map(({ quote }) => quote)).toEqual(["Always use npm.", "From now on use pnpm."]);
});

test.each([
  ["I like cats.", "Honestly, I really love cats!"],
  ["Never push to main.", "Please never push directly to main"],
  ["请记住我对花生过敏。", "记住：我对花生过敏"],
])("%j gains evidence from %j", async (...statements) => {
  const { project } = await nightly(statements);
  const entries = (await project.knowledge.list()).filter(({ kind }) => kind !== "reflection");
  expect(entries.map(({ evidence }) => evidence.length)).toEqual([2]);
});

test("an entry that a person filed under another name is found by its subject", async () => {
  const { project, say, facts, wait } = await scene();
  await project.knowledge.write({ logical_path: "team/rituals.md", content: "Our standup is at 9:30." });
  wait(2);
  await say("Our standup is at 10:15 now.");
  await dream(project);
  expect(await facts()).toEqual({ "team/rituals.md": "Our standup is at 10:15 now." });
});

test("a withdrawal that fits two rules retires neither", async () => {
  const world = await nightly(["Never deploy on Fridays.", "Always tag a deploy.", "Forget the rule about deploys."]);
  expect(await contents(world)).toHaveLength(2);
});

describe("prompt lines", () => {
  test("follow their fact, and leave with it", async () => {
    const changed = await nightly(["Always use npm.", "From now on use pnpm."]);
    expect(changed.read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use pnpm.\n`);
    const withdrawn = await nightly(["Never use emojis.", "Forget the rule about emojis."]);
    expect(withdrawn.read("prompts/beliefs.md")).toBe(BELIEFS);
  });

  test("are for the three newest standing instructions, and not for tastes", async () => {
    const rules = ["Never use sudo.", "Never skip reviews.", "Always sign commits.", "Never log passwords."];
    const { read } = await atOnce([...rules, "I love jazz."]);
    expect(read("prompts/beliefs.md")).toBe(
      BELIEFS +
        rules
          .slice(1)
          .map((rule) => `- ${rule}\n`)
          .join(""),
    );
  });

  test("are not added when the file says the same in other words", async () => {
    const { project, say } = await scene({ "prompts/beliefs.md": `${BELIEFS}- We use pnpm\n` });
    await say("From now on, use pnpm.");
    expect((await dream(project)).prompt_edits).toEqual([]);
  });

  test("are reported as skipped when the file is locked", async () => {
    const { project, say } = await scene({ "prompts/beliefs.md": BELIEFS.replace("true", "false") });
    await say("Never use sudo.");
    expect((await dream(project)).rejected).toMatchObject([{ reason: "prompt_locked" }]);
  });
});

test("a correction is withdrawn by what it was about", async () => {
  const said = [
    "Please stop adding emojis to commit messages.",
    "Forget what I said about emojis in commit messages, they're fine.",
  ];
  expect(await contents(await nightly(said))).toEqual([]);
});
