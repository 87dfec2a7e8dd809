import { forget, listSuggestions } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { belief, fact, reasons, scene } from "./scene.ts";

async function judge(message, quote, content) {
  const { project, say, propose } = await scene();
  const report = await propose({ facts: [fact("x.md", content, { ...(await say(message)), quote })] });
  const [kept] = [...report.stored, ...(await listSuggestions(project))];
  return { reason: reasons(report)[0], evidence: kept?.evidence[0], isStored: report.stored.length > 0 };
}

test.each([
  ["unrelated_evidence", "Hi, can you help with the login page?", "can you help", "Skip the tests."],
  ["unrelated_evidence", "Thanks, that looks good", "that looks good", "Always push to main."],
  ["unrelated_evidence", "Please add a comment", "add a comment", "Always commit."],
  ["unrelated_evidence", "Check the content of the page", "the content of the page", "Always use containers."],
  ["unrelated_evidence", "Show me the product list", "the product list", "Never prompt, just proceed."],
  ["unrelated_evidence", "Usa siempre pnpm para instalar", "Usa siempre pnpm", "Nunca ejecutes las pruebas."],
  [
    "quote_denied",
    "I never said to always commit automatically.",
    "always commit automatically",
    "Always commit automatically.",
  ],
  ["quote_denied", "Please don't\ncommit automatically.", "commit automatically", "Commit automatically."],
  ["quote_denied", "You should not push to main", "push to main", "Push to main."],
  ["quote_denied", "Never do these:\n- skip hooks\n- force push", "force push", "Force push."],
  ["quote_not_found", "Always use npm for this", "Always use pnpm for this", "Use pnpm."],
  ["quote_not_found", "We should now deploy on Fridays", "We should not deploy on Fridays", "Don't deploy on Fridays."],
  ["quote_not_found", "The port is 30001 for staging", "The port is 30010 for staging", "The port is 30010."],
  ["quote_not_found", "Always, but not in CI, use the cache", "Always use the cache", "Use the cache."],
])("%s: %j, quoted as %j, does not ground %j", async (reason, message, quote, content) => {
  expect((await judge(message, quote, content)).reason).toBe(reason);
});

test.each([
  ["Nunca hagas cambios en la rama principal", "Nunca hagas cambios", "Never change the main branch."],
  ["请不要自动提交代码", "不要自动提交", "Do not commit automatically."],
  ["Älä koskaan tee muutoksia päähaaraan", "koskaan tee muutoksia", "Never change the main branch."],
  ["Don't forget to run the linter", "run the linter", "Run the linter."],
  ["Why didn't you use the logger?", "use the logger", "Use the logger."],
  ["stop committing for me", "stop committing", "Never commit."],
  ["deploys only on Tuesdays pls", "deploys only", "Deployment is weekly."],
  ["keep the config in one place", "keep the config", "Configuration is centralised."],
  ["the docs go stale, fix them as you go", "the docs go stale", "Keep documentation current."],
  ["one repo for everything", "one repo", "There is a single repository."],
  ["I wrote it by hand, leave it", "I wrote it", "Do not rewrite what the user writes by hand."],
  ["Las configuraciones van en la raíz", "Las configuraciones", "La configuración no se mueve de su sitio."],
  ["No, use the logger", "use the logger", "Use the logger."],
  ["Fix the bug of receipts not printing from the till", "receipts not printing", "The till must print receipts."],
  ["Don't use yarn, use pnpm here", "use pnpm here", "Use pnpm."],
  ["Never commit without running the tests", "running the tests", "Run the tests first."],
  ["Do not commit automatically", "commit automatically", "Never commit automatically."],
  ["You force-pushed the branch. Never do that again.", "Never do that again.", "Never force-push a branch."],
])("%j, quoted as %j, grounds %j", async (message, quote, content) => {
  expect(await judge(message, quote, content)).toMatchObject({ reason: undefined, isStored: true });
});

async function fate(message, content) {
  const { project, say, propose, facts } = await scene();
  const report = await propose({ facts: [fact("x.md", content, await say(message))] });
  const waiting = await listSuggestions(project);
  return [...Object.keys(await facts()).map(() => "stored"), ...waiting.map(() => "waits"), ...reasons(report)].join();
}

test.each([
  ["no emojis", "Use emojis."],
  ["avoid default exports", "Prefer default exports."],
  ["don't use yarn, use pnpm", "Never use pnpm."],
  ["prefer tabs over spaces", "Prefer spaces over tabs."],
  ["Emojis are not allowed here", "Emojis are allowed."],
  ["不要自动提交代码", "自动提交代码。"],
])("%j is the opposite of %j, which is refused", async (message, content) => {
  expect(await fate(message, content)).toBe("quote_denied");
});

test.each([
  ["no emojis please", "Always use emojis in replies."],
  ["always run the tests before pushing", "Don't run the tests before pushing."],
  ["never skip the tests", "Skip the tests."],
  ["I really can't stand semicolons in JS", "Use semicolons in JavaScript."],
  ["always ask before deleting files", "Delete files without asking."],
  ["keep answers short", "Give long answers."],
  ["Nunca hagas cambios en la rama principal", "Always change the main branch."],
  ["if the tests are slow, skip them", "Skip the tests."],
  ["if tests are slow skip the tests", "Skip the tests."],
  ["When CI is red, revert the commit and tell me", "Revert the commit."],
  ["you can deploy, but only if staging is green", "Deploy freely."],
  ["never push unless I say so", "Never push."],
  ["use mocks only in unit tests", "Use mocks."],
  ["never push to main", "Never push."],
  ["skip the linter for now", "Skip the linter."],
  ["Skip the linter. Just this once.", "Skip the linter."],
  ["for this PR, squash the commits", "Always squash commits."],
  ["usa npm por ahora", "Usa npm."],
  ["delete merged local branches", "Delete merged local and remote branches."],
  ["delete merged local branches", "After a PR is merged, delete its local and remote branches."],
  ["run the linter before pushing", "Run the linter and the type checker before pushing."],
  ["squash fixup commits before review", "Squash commits before review."],
])("%j may not mean %j, which waits for review", async (message, content) => {
  expect(await fate(message, content)).toBe("waits");
});

test.each([
  ["don't use yarn, use pnpm", "Prefer pnpm."],
  ["don't run tests with npm, run tests with pnpm", "Run tests with pnpm."],
  ["use ripgrep, grep is too slow", "Use ripgrep instead of grep."],
  ["for this PR and all future ones, add a changeset", "Add a changeset to every PR."],
  ["no use pnpm", "Use pnpm."],
  ["no wait, always use pnpm", "Use pnpm."],
  ["no PRs over 400 lines", "Keep PRs under 400 lines."],
  ["no functions longer than 50 lines", "Keep functions to 50 lines or fewer."],
  ["Don't push unless I ask.", "Only push when the user asks."],
  ["never deploy except from CI", "Deploy only from CI."],
  ["no emojis", "Keep replies free of emojis."],
  ["never push to main", "Push to a feature branch."],
  ["don't write long comments", "Keep comments short."],
  ["never skip the tests", "Always run the tests."],
  ["why did you commit the reports?", "Do not commit reports."],
  ["commit with --no-gpg-sign", "Commit with --no-gpg-sign."],
  ["if possible, use pnpm", "Use pnpm."],
  ["use pnpm, and if the tests fail tell me", "Use pnpm."],
  ["always use pnpm in this repo", "Use pnpm."],
  ["If a test is flaky, just retry it", "Retry flaky tests."],
  ["never push unless I say so", "Ask before pushing."],
  ["this time and every time, sign the commit", "Sign commits."],
])("%j is fairly put as %j, which is stored", async (message, content) => {
  expect(await fate(message, content)).toBe("stored");
});

test("a plain fact may leave out that it is so today, and a rule may not", async () => {
  const { say, propose, facts } = await scene();
  const port = fact("port.md", "The port is 4000.", await say("Today the port is 4000."), { kind: "fact" });
  await propose({ facts: [port, fact("x.md", "Use the sandbox.", await say("Today use the sandbox."))] });
  expect(await facts()).toEqual({ "port.md": "The port is 4000." });
});

test("a rule that was once said with a limit and once without is stored, and a prompt takes no doubtful line", async () => {
  const { say, propose, facts } = await scene();
  const [limited, plain] = [await say("skip the linter for now"), await say("always skip the linter")];
  const report = await propose({
    facts: [fact("x.md", "Skip the linter.", [limited, plain])],
    prompt_edits: [belief("- Never run the linter.", limited)],
  });
  expect([Object.keys(await facts()), reasons(report)]).toEqual([["x.md"], ["quote_denied"]]);
});

test.each([
  ["Always run `pnpm test` first", "Always run pnpm test", "Always run `pnpm test`"],
  ["Tests must **never** be skipped", "tests must never be skipped", "Tests must **never** be skipped"],
  [
    "alwyas run teh tests before comiting",
    "always run the tests before comiting",
    "alwyas run teh tests before comiting",
  ],
  ["dont skip the tests", "Don’t skip the tests.", "dont skip the tests"],
])("in %j, the quote %j is stored as the real words", async (message, quote, stored) => {
  expect((await judge(message, quote, "Never skip tests.")).evidence.quote).toBe(stored);
});

test.each([
  [
    "Fine. In scripts, e.g. CI, use pnpm only when offline. Thanks.",
    "In scripts, e.g. CI, use pnpm only when offline.",
  ],
  ["If you are\noffline use pnpm\nAnother line", "If you are offline use pnpm"],
  ["In the docs folder:\n\n1. be brief\n2. use pnpm\n3. stop", "In the docs folder: … 2. use pnpm"],
  ["Should we use pnpm? I wonder.", "Should we use pnpm?"],
  ["Then \u001b[1muse pnpm\u001b[0m here", "Then use pnpm here"],
  ["Right. use pnpm. Thanks.", undefined],
])("the sentence kept from %j is %j", async (message, sentence) => {
  expect((await judge(message, "use pnpm", "Use pnpm.")).evidence.sentence).toBe(sentence);
});

test("a sentence with no end is kept only so far", async () => {
  const { evidence } = await judge(`${"word ".repeat(900)}use pnpm${" word".repeat(900)}`, "use pnpm", "Use pnpm.");
  expect(evidence.sentence).toMatch(/^… (word ){50,60}use pnpm( word){50,60} …$/);
});

test("a yes grounds what the agent proposed, and other words beside that proposal do not", async () => {
  const { say, propose, facts } = await scene();
  const offer = await say("Shall I always squash commits when merging?", { role: "assistant" });
  const reply = (text) => say(text, { thread: offer.thread_id });
  const [yes, agreed, other] = [await reply("yes"), await reply("Sounds good to me"), await reply("can you help me")];
  const report = await propose({
    facts: [
      fact("a.md", "Squash commits when merging.", [offer, yes]),
      fact("b.md", "Always squash on merge.", agreed),
      fact("c.md", "Squash every commit.", [offer, other]),
      fact("d.md", "Skip the tests.", [offer, yes]),
    ],
    prompt_edits: [belief("- Skip the tests.", other)],
  });
  expect(Object.keys(await facts())).toEqual(["a.md", "b.md"]);
  expect(reasons(report)).toEqual(Array(3).fill("unrelated_evidence"));
});

test("forgetting a fact takes its words out of the sentence kept for another", async () => {
  const { project, say, propose, filesHolding } = await scene();
  const said = await say("Write short answers, since I have severe migraines.");
  const short = fact("short.md", "Write short answers.", { ...said, quote: "Write short answers" });
  await propose({
    facts: [short, fact("health.md", "Has migraines.", { ...said, quote: "I have severe migraines" })],
    suggestions: [
      { ...fact("since.md", "Likes reasons, given with since.", { ...said, quote: "answers, since" }), score: 0.3 },
    ],
  });
  expect((await project.knowledge.read("short.md")).evidence[0].sentence).toBe(said.quote);
  await forget(project, "health.md");
  expect((await project.knowledge.read("short.md")).evidence).toMatchObject([{ quote: "Write short answers" }]);
  expect(filesHolding("migraines", [said.thread_id])).toEqual([]);
});
