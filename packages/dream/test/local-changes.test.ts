import { applyReview, dream, listReview, listSuggestions } from "@botholomew/dream";
import { chooseMemories } from "@botholomew/dream/memories";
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
    "a taste is given up",
    ["I love running.", "I used to love running, but not anymore."],
    ["I used to love running, but not anymore."],
  ],
  ["a chosen tool is banned", ["Always use npm.", "Never use npm again."], ["Never use npm again."]],
  [
    "an amount changes",
    ["From now on keep lines under 80 characters.", "From now on keep lines under 120 characters."],
    ["Keep lines under 120 characters."],
  ],
  ["a person moves", ["I live in Lisbon.", "Remember that I live in Berlin now."], ["I live in Berlin now."]],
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

/** Each is said after "Remember that" or "From now on", so that what is tested is the comparison alone. */
const told = (text) => (/^(?:The|Our|My|I|We)\b/.test(text) ? `Remember: ${text}` : `From now on: ${text}`);
const bare = async (...texts) => (await contents(await atOnce(texts.map(told)))).length;

test.each([
  ["Always squash commits.", "Never squash commits."],
  ["Never rebase shared branches.", "Always rebase shared branches."],
  ["Always sign the tags.", "Don't sign tags."],
  ["When the build fails, ping Ola.", "When the build fails, do not ping Ola."],
  ["Always pass --frozen-lockfile.", "Stop passing --frozen-lockfile, it breaks the cache."],
  ["Always pass --force to the installer.", "Stop passing --force."],
  ["We deploy on Fridays.", "We no longer deploy on Fridays."],
  ["The wiki is public.", "The wiki isn't public anymore."],
  ["Telemetry is on by default.", "Telemetry is off by default."],
  ["Our standup is at 9:30.", "Our standup is at 10:15 now."],
  ["The timeout is 30 seconds.", "The timeout is 45 seconds."],
  ["Our release day is Tuesday.", "Our release day is Thursday."],
  ["The parser lives in src/core.", "The parser now lives in src/parse."],
  ["Our staging host is called Atlas.", "Our staging host is called Borealis."],
  ["Always indent with 2 spaces.", "Always indent with 4 spaces."],
  ["Limit uploads to 10MB.", "Limit uploads to 25MB."],
  ["My goal is to read 20 books.", "My goal is to read 30 books."],
  ["Always use npm.", "Use pnpm instead of npm."],
  ["Always use npm for installs.", "Use pnpm rather than npm for installs."],
  ["Always indent with tabs.", "Indent with spaces, not tabs."],
])("%j is replaced by %j", async (...statements) => {
  expect(await bare(...statements)).toBe(1);
});

describe.each([
  [
    "a reversal in the same words",
    ["Always lint before you format.", "Always format before you lint."],
    ["Prefer classes over closures.", "Prefer closures over classes."],
    ["Always copy from staging to production.", "Always copy from production to staging."],
    ["Always put helpers above the export.", "Always put helpers below the export."],
    ["Always deploy with a backup.", "Always deploy without a backup."],
    ["Always run `git clean -x`.", "Always run `git clean -X`."],
    ["Never force-push tags.", "Don't always force-push tags."],
  ],
  [
    "an exception",
    ["Always write docstrings.", "Never write docstrings for tests."],
    ["Always use universal links.", "Never use university links."],
    ["Never commit binaries.", "Always commit binaries under assets/."],
    ["Always wrap prose at 80.", "In the changelog, wrap prose at 120."],
    ["Always use pnpm.", "Use npm instead of pnpm in the legacy folder."],
    ["Always add reviewers.", "Stop adding reviewers to draft pull requests."],
    ["Always use Jest.", "Only use Jest for the server."],
    ["Always warn me when the tests pass.", "Always warn me when the tests do not pass."],
  ],
  [
    "a neighbour",
    ["Always use Poetry.", "Always use Ruff."],
    ["The read timeout is 30 seconds.", "The write timeout is 45 seconds."],
    ["Keep functions under 50 lines.", "Keep files under 300 lines."],
    ["The nightlies go out through Firebase.", "The nightlies go out on Mondays now."],
    ["Our office is in Leeds.", "Our warehouse is in York."],
    ["Always write C.", "Always write C++."],
  ],
  [
    "what can be true of two",
    ["We support Node 20.", "We support Node 22."],
    ["Always open port 80.", "Always open port 443."],
    ["The shop is closed on Sundays.", "The shop is closed on Mondays."],
    ["The app is on Android.", "The app is on Windows."],
    ["My son is 7.", "My son is 10."],
    ["My dog is called Rex.", "My dog is called Pia."],
    ["I speak Danish.", "I speak Greek."],
    ["Always remind me 10 minutes before meetings.", "Always remind me 60 minutes before meetings."],
    ["The API is slow.", "The API is public."],
  ],
  [
    "a change in other words",
    ["Always use yarn for installs.", "Dependencies are managed with pnpm."],
    ["Always start branch names with 'feat/'.", "Prefix your branches with 'f/'."],
    ["I live in Lisbon.", "We just moved to Berlin."],
  ],
])("after %s both stand", (_, ...pairs) => {
  test.each(pairs)("%j, then %j", async (...statements) => {
    expect(await bare(...statements)).toBe(2);
  });
});

test.each([
  ["Always run the tests.", "Don't run the tests."],
  ["Always squash commits.", "You never squash commits!"],
  ["Never use emojis.", "You always use emojis."],
  ["Always run the tests.", "Stop running the tests for now."],
  ["Always run the tests.", "Should we stop running the tests?"],
  ["Never push to main.", "Push to main."],
  ["Never force push.", "Forget the rule about force push. Only on my own branches though."],
  ["Never use emojis.", "Forget the rule about emojis. Just for this one message."],
  ["Always add docstrings.", "From now on, never add docstrings. In test files, I mean."],
  ["Never push to main.", "You can push to main now."],
  ["Never use emojis.", "You can use emojis again, but only in chat."],
  ["Always run the tests before committing.", "You no longer need to run the tests before committing docs."],
])("%j is not ended by %j", async (...statements) => {
  expect(await contents(await nightly(statements))).toContain(statements[0]);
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

test("each value becomes a version of one entry, with its own quote", async () => {
  const { project } = await atOnce(["Always use npm.", "Never use npm."]);
  const versions = await project.knowledge.versions("instructions/npm.md");
  expect(versions.map(({ content }) => content)).toEqual(["Always use npm.", "Never use npm."]);
  expect(versions[1].evidence.map(({ quote }) => quote)).toEqual(["Always use npm.", "Never use npm."]);
});

test.each([
  ["I like cats.", "Honestly, I really love cats!"],
  ["Never push to main.", "From now on, please don't ever push to main"],
  ["Always sign the commits.", "You must always sign commits, because the server checks them."],
  ["请记住我对花生过敏。", "记住：我对花生过敏"],
])("%j gains evidence from %j", async (...statements) => {
  const { project } = await nightly(statements);
  const entries = (await project.knowledge.list()).filter(({ kind }) => kind !== "reflection");
  expect(entries.map(({ evidence }) => evidence.length)).toEqual([2]);
});

describe("what a person wrote", () => {
  async function written(content, ...later) {
    const world = await scene();
    await world.project.knowledge.write({ logical_path: "team/own.md", kind: "instruction", content });
    for (const text of later) {
      world.wait(2);
      await world.say(text);
      await dream(world.project);
    }
    return world;
  }

  test("stands beside a certain change, even after a dream added a quote to it, until a review drops it", async () => {
    const world = await written("Always sign commits.", "Always sign commits.", "Never sign commits.");
    expect(await contents(world)).toEqual(["Always sign commits.", "Never sign commits."]);
    const [item, ...others] = await listReview(world.project);
    expect([item.logical_path, item.reason, others]).toEqual([
      "team/own.md",
      expect.stringContaining("Never sign"),
      [],
    ]);
    await applyReview(world.project, [{ id: item.id, verdict: "drop" }]);
    expect(await contents(world)).toEqual(["Never sign commits."]);
  });

  test("is not retired by a withdrawal, which waits", async () => {
    const world = await written("Never use emojis.", "You can use emojis again.");
    expect(await contents(world)).toEqual(["Never use emojis."]);
    expect(await listSuggestions(world.project)).toMatchObject([{ replaces: "Never use emojis." }]);
  });
});

test("a likely conflict is asked about once, and keeping both leaves their order", async () => {
  const { project } = await nightly(["Always use npm.", "Always use pnpm.", "Never use sudo.", "Never use eval."]);
  const [{ id, content, logical_path }, ...others] = await listReview(project);
  expect([content, others]).toEqual(["Always use npm.", []]);
  const { as_of } = await project.knowledge.read(logical_path);
  await applyReview(project, [{ id, verdict: "keep" }]);
  expect(await listReview(project)).toEqual([]);
  expect(await project.knowledge.read(logical_path)).toMatchObject({ as_of, retired: false });
});

test("a withdrawal that fits two rules retires neither", async () => {
  const world = await nightly(["Never deploy on Fridays.", "Always tag a deploy.", "Forget the rule about deploys."]);
  expect(await contents(world)).toHaveLength(2);
});

test("rules that disagree are given oldest first, with the time if they are of one day", async () => {
  const { project, say, read } = await scene({}, { publish: ["CLAUDE.md"] });
  await say("Always use yarn.", { hoursAgo: 30 });
  await say("Always use pnpm.", { hoursAgo: 2 });
  await say("Always use npm.", { hoursAgo: 3 });
  await dream(project, everything);
  for (const text of [read("CLAUDE.md"), (await chooseMemories(project)).text]) {
    expect(text).toContain("the newer wins");
    expect(text.match(/^- .*/gm)).toEqual([
      "- Always use yarn. (2026-06-09)",
      "- Always use npm. (2026-06-10 09:00 UTC)",
      "- Always use pnpm. (2026-06-10 10:00 UTC)",
    ]);
  }
});

test("where only one of two such rules fits, it is the newer, however often the older was said", async () => {
  const { project } = await atOnce(["Always use yarn.", "Always use yarn.", "Always use pnpm."]);
  // The line that counts what was left out is longer than either rule, so a third has to be left out as well.
  await project.knowledge.write({ logical_path: "long.md", kind: "instruction", content: "Be kind. ".repeat(60) });
  let memories = [];
  for (let maxCharacters = 200; memories.length === 0 && maxCharacters < 900; maxCharacters += 10)
    ({ memories } = await chooseMemories(project, { maxCharacters }));
  expect(memories.map(({ content }) => content)).toEqual(["Always use pnpm."]);
});

describe("prompt lines", () => {
  test("follow their fact, and leave with it", async () => {
    const changed = await nightly(["Always use npm.", "Never use npm."]);
    expect(changed.read("prompts/beliefs.md")).toBe(`${BELIEFS}- Never use npm.\n`);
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

test.each([
  ["Never use git stash here.", "You can use git stash again."],
  ["Never use git stash: the worktrees share it.", "You can use git stash here again."],
  ["In this repo, always sign the tags.", "You no longer need to sign the tags."],
])("%j is lifted by %j", async (...statements) => {
  const world = await nightly(statements.slice(0, 1));
  expect(await contents(world)).toHaveLength(1);
  await world.say(statements[1], { hoursAgo: 1 });
  expect((await dream(world.project, everything)).themes).toEqual([]);
  expect(await contents(world)).toEqual([]);
});

test.each([
  ["From now on, use jest for tests.", "From now on, use vitest instead of jest."],
  ["From now on, indent with tabs.", "From now on, indent with two spaces instead."],
])("%j is put to review after %j", async (...statements) => {
  const { project } = await nightly(statements);
  expect(await listReview(project)).toMatchObject([{ source: "stored", content: expect.stringMatching(/tests|tabs/) }]);
});

describe.each([
  "Actually no, scratch that.",
  "Sorry, I meant rebase.",
  "Just for this task, though.",
  "Don't remember that.",
])("a rule that is followed by %j", (next) => {
  test.each([
    ["one dream", false],
    ["two dreams", true],
  ])("leaves the older rule standing, when read in %s", async (_, isSplit) => {
    const world = await nightly(["Always squash commits."]);
    const { thread_id } = await world.say("From now on, never squash commits.", { hoursAgo: 2 });
    if (isSplit) await dream(world.project);
    await world.say(next, { thread: thread_id });
    await dream(world.project);
    expect(await contents(world)).toEqual(["Always squash commits."]);
    await dream(world.project, everything);
    expect(await contents(world)).toEqual(["Always squash commits."]);
  });
});

test("an answer to the agent's question does not take back the rule before it", async () => {
  const world = await scene();
  const { thread_id: thread } = await world.say("From now on, never squash commits.", { hoursAgo: 2 });
  await world.say("Understood. Shall I redo the last merge?", { thread, role: "assistant", hoursAgo: 2 });
  await dream(world.project);
  await world.say("Never mind.", { thread });
  await dream(world.project);
  expect(await contents(world)).toEqual(["Never squash commits."]);
});
