import { forget } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { belief, fact, reasons, scene } from "./scene.ts";

async function judge(message, quote, content) {
  const { say, propose } = await scene();
  const report = await propose({ facts: [fact("x.md", content, { ...(await say(message)), quote })] });
  return { reason: reasons(report)[0], evidence: report.stored[0]?.evidence[0] };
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
  ["Don't use yarn, use pnpm here", "use pnpm here", "Use pnpm."],
  ["Never commit without running the tests", "running the tests", "Run the tests first."],
  ["Do not commit automatically", "commit automatically", "Never commit automatically."],
  ["You force-pushed the branch. Never do that again.", "Never do that again.", "Never force-push a branch."],
])("%j, quoted as %j, grounds %j", async (message, quote, content) => {
  expect((await judge(message, quote, content)).reason).toBeUndefined();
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
