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
  const said = ["Remember that I use an iPhone.", "I switched to a Pixel."];
  expect((await after(said)).contents).toEqual([said[1]]);
});

testWithModel("what is near in meaning but about another thing stays", async () => {
  const said = ["Remember that I drive a Volvo.", "From now on my car insurance is with Aviva."];
  expect((await after(said)).contents).toHaveLength(2);
});

testWithModel("a change that is in doubt replaces nothing, and is reported", async () => {
  const { contents, warnings } = await after(["We deploy on Tuesdays.", "Releases go out on Thursdays from now on."]);
  expect(contents).toHaveLength(2);
  expect(warnings).toEqual([expect.stringMatching(/releases.* may replace .*deploy/)]);
});

test("an embedder that the weights were not trained for is not asked to classify", async () => {
  const other = { id: "other", embed: async (texts) => texts.map(() => Float32Array.of(1, 0)) };
  const said = ["I love jazz.", "Never push to main."];
  expect((await after(said, { embedder: other })).contents).toEqual((await after(said, {})).contents);
});
