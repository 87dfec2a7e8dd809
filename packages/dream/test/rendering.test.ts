import {
  approveDream,
  dream,
  editKnowledge,
  forget,
  listDreams,
  listRuns,
  readStatus,
  undoDream,
} from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { BELIEFS, belief, fact, scene, watching } from "./scene.ts";

const publishing = () => scene({ "prompts/beliefs.md": BELIEFS }, { publish: ["CLAUDE.md"] });
const rules = (text) => (text?.match(/Rule \d+\./g) ?? []).sort();

async function learn({ say, propose }, path, content, more = {}, options = {}) {
  const said = await say(`from now on: ${content}`, { hoursAgo: 0 });
  return propose({ facts: [fact(path, content, said, more)], prompt_edits: [belief(`- ${content}`, said)] }, options);
}

test("a rule leaves the prompt when it expires", async () => {
  const stage = await publishing();
  await learn(stage, "freeze.md", "Rule 1.", { expires: "2026-06-11" });
  stage.wait(48);
  await dream(stage.project);
  expect([stage.read("prompts/beliefs.md"), stage.read("CLAUDE.md")]).toEqual([BELIEFS, null]);
});

test("a person's edit reaches the files at once, is no dream, and is not taken back by undoing the dream", async () => {
  const stage = await publishing();
  const { project, read } = stage;
  const { id } = await learn(stage, "a.md", "Rule 1.");
  const { files } = await editKnowledge(project, [{ action: "write", logical_path: "a.md", content: "Rule 2." }]);
  expect([files, ...files.map((file) => rules(read(file)))]).toEqual([
    ["prompts/beliefs.md", "CLAUDE.md"],
    ["Rule 2."],
    ["Rule 2."],
  ]);
  await editKnowledge(project, [{ action: "remove", logical_path: "a.md" }]);
  expect([(await listRuns(project)).length, (await listDreams(project)).length]).toEqual([1, 1]);
  expect((await dream(project, { engine: watching() })).status).toBe("nothing_new");
  expect((await undoDream(project, id)).status).toBe("undone");
  expect([read("prompts/beliefs.md"), read("CLAUDE.md")]).toEqual([BELIEFS, null]);
});

test("a person's edits are made all or none", async () => {
  const { project, facts, read } = await publishing();
  const edits = [
    { action: "write", logical_path: "a.md", content: "Rule 1." },
    { action: "move", logical_path: "b.md", to: "c.md" },
  ];
  await expect(editKnowledge(project, edits)).rejects.toMatchObject({ code: "not_found" });
  expect([await facts(), read("CLAUDE.md")]).toEqual([{}, null]);
});

test("a line follows its fact on a branch that missed the change", async () => {
  const stage = await publishing();
  await learn(stage, "a.md", "Rule 1.");
  const branch = stage.read("prompts/beliefs.md");
  await editKnowledge(stage.project, [{ action: "write", logical_path: "a.md", content: "Rule 2." }]);
  stage.write("prompts/beliefs.md", branch);
  await dream(stage.project, { engine: watching() });
  expect(rules(stage.read("prompts/beliefs.md"))).toEqual(["Rule 2."]);
});

test("after any sequence of operations, the files are the rendering of the store", async () => {
  const path = fc.constantFrom("a.md", "b.md", "c.md");
  const act = fc.constantFrom(
    ..."learn learn expiring propose approve retire write move remove undo undo forget wait".split(" "),
  );
  const steps = fc.array(fc.record({ act, path, to: path, back: fc.nat(2) }), { minLength: 4, maxLength: 14 });
  const property = fc.asyncProperty(steps, async (sequence) => {
    const stage = await publishing();
    const { project, say, propose, read } = stage;
    const today = () => project.now().toISOString().slice(0, 10);
    for (const [index, { act, path, to, back }] of sequence.entries()) {
      const content = `Rule ${index}.`;
      const acts = {
        learn: () => learn(stage, path, content),
        expiring: () => learn(stage, path, content, { expires: today() }),
        propose: () => learn(stage, path, content, {}, { review: true }),
        approve: async () => approveDream(project, (await readStatus(project)).pending.at(-back)?.id ?? "none"),
        retire: async () =>
          propose({
            retire: [{ logical_path: path, reason: "Gone.", evidence: [await say("drop that rule", { hoursAgo: 0 })] }],
          }),
        write: () => editKnowledge(project, [{ action: "write", logical_path: path, content }]),
        move: () => editKnowledge(project, [{ action: "move", logical_path: path, to }]),
        remove: () => editKnowledge(project, [{ action: "remove", logical_path: path }]),
        undo: async () => undoDream(project, (await listDreams(project))[back]?.id),
        forget: () => forget(project, path),
        wait: () => Promise.resolve(stage.wait(30)).then(() => propose({})),
      };
      const result = await acts[act]().catch((error) =>
        expect(error.code).toMatch(/^(unknown_|not_found|already_|nothing_to)/),
      );
      expect(result?.error?.code ?? "conflict").toBe("conflict");
      const holding = (await project.knowledge.list())
        .filter(({ kind, expires }) => kind !== "reflection" && (expires ?? today()) >= today())
        .map((entry) => entry.content);
      expect(rules(read("CLAUDE.md"))).toEqual(holding.sort());
      const lines = rules(read("prompts/beliefs.md"));
      expect(lines).toEqual(
        holding.filter((each) => lines.includes(each)).filter((each, at, all) => all.indexOf(each) === at),
      );
      expect(read("prompts/beliefs.md").replace(/^- Rule \d+\.\n/gm, "")).toBe(BELIEFS);
    }
    expect(await propose({}, { dryRun: true })).toMatchObject({ files: [], prompt_edits: [] });
  });
  await fc.assert(property, { seed: 20260610, numRuns: 60 });
});
