import { dream } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { embedder, testWithModel } from "../../embed/test/model.ts";
import { scene } from "./scene.ts";

async function after(statements, options = { embedder }) {
  const { project, say, facts } = await scene({}, options);
  for (const [day, text] of statements.entries()) await say(text, { hoursAgo: 24 * (statements.length - day) });
  const { warnings } = await dream(project, { since: new Date(0) });
  return { contents: Object.values(await facts()), warnings };
}

testWithModel("a change in other words supersedes", async () => {
  for (const [stored, later] of [
    ["I use an iPhone.", "I switched to a Pixel."],
    ["we deploy on Tuesdays.", "Releases go out on Thursdays now."],
  ])
    expect((await after([`Remember that ${stored}`, later])).contents).toEqual([later]);
});

testWithModel("a change to a sibling, or to another sort of value, replaces nothing", async () => {
  for (const [stored, later] of [
    ["the guest password expires after 2 days.", "The admin password now expires after 90 days."],
    ["the newsletter goes out through Mailchimp.", "Our bulletin goes out on Mondays now."],
    ["I'm allergic to sesame.", "I'm pescatarian now."],
  ])
    expect((await after([`Remember that ${stored}`, `Remember: ${later}`])).contents).toHaveLength(2);
});

testWithModel("what is near in meaning but about another thing stays", async () => {
  const said = ["Remember that I drive a Volvo.", "From now on my car insurance is with Aviva."];
  expect((await after(said)).contents).toHaveLength(2);
});

testWithModel("a change that is in doubt replaces nothing, and is reported", async () => {
  const said = ["Remember that I bank with Barclays.", "Remember that I moved my account to Monzo."];
  const { contents, warnings } = await after(said);
  expect(contents).toHaveLength(2);
  expect(warnings).toEqual([expect.stringMatching(/account.* may replace .*bank/)]);
});

test("an embedder that the weights were not trained for is not asked to classify", async () => {
  const other = { id: "other", embed: async (texts) => texts.map(() => Float32Array.of(1, 0)) };
  const said = ["I love jazz.", "Never push to main."];
  expect((await after(said, { embedder: other })).contents).toEqual((await after(said, {})).contents);
});
