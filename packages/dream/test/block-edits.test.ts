import { approveDream, dream, editKnowledge, forget, undoDream } from "@botholomew/dream";
import { chooseMemories } from "@botholomew/dream/memories";
import { describe, expect, test } from "@jest/globals";
import { BELIEFS, fact, scene, watching } from "./scene.ts";

const FACTS = {
  "a.md": "Use pnpm for my_app, never npm.",
  "b.md": "Never push to main.",
  "c.md": "Deploy on Tuesdays.",
};

const PUSH_LINE = /- Never push to main.*\n/;

async function published() {
  const stage = await scene({ "prompts/beliefs.md": BELIEFS, "CLAUDE.md": "# Mine\n" }, { publish: ["CLAUDE.md"] });
  const put = (logical_path, content) => editKnowledge(stage.project, [{ action: "write", logical_path, content }]);
  const versions = [];
  for (const [path, content] of Object.entries(FACTS)) {
    await put(path, content);
    versions.push(stage.read("CLAUDE.md"));
  }
  const edit = (change) => stage.write("CLAUDE.md", change(stage.read("CLAUDE.md")));
  const sleep = (options) => dream(stage.project, { engine: watching(), ...options });
  const lines = () => (stage.read("CLAUDE.md").match(/(?<=^- ).*(?= \(2026-)/gm) ?? []).sort();
  return { ...stage, put, edit, sleep, lines, versions };
}

const formatted = (text) =>
  text
    .replace(/^- /gm, "*   ")
    .replace("my_app, ", "my\\_app,\n    ")
    .replace("### Facts", "Facts\n-----")
    .replace("<!-- botholomew:memory:end", "\n  $&")
    .replaceAll("\n", "\r\n");
const changes = (report) => report.stored.map(({ action, logical_path }) => `${action} ${logical_path}`).sort();

describe("a person's edit", () => {
  test.each([
    ["as written", (text) => text],
    ["under a formatter", formatted],
  ])(
    "%s: a deleted line retires its fact, a reworded one replaces it, and one undo restores both",
    async (_, format) => {
      const { project, edit, sleep, facts, lines } = await published();
      edit((text) => format(text.replace(PUSH_LINE, "").replace("Tuesdays", "Fridays")));
      expect(changes(await sleep({ dryRun: true }))).toHaveLength(2);
      expect(await facts()).toEqual(FACTS);
      const report = await sleep();
      expect([changes(report), report.warnings]).toEqual([["retired b.md", "updated c.md"], []]);
      expect(await project.knowledge.read("c.md")).toMatchObject({ content: "Deploy on Fridays.", author: "person" });
      expect(lines()).toEqual(["Deploy on Fridays.", FACTS["a.md"]]);
      expect((await sleep()).status).toBe("nothing_new");
      await undoDream(project);
      expect([await facts(), lines()]).toEqual([FACTS, Object.values(FACTS).sort()]);
    },
  );

  test("a line written anew in its place is a rewording, and one moved out of the block retires nothing", async () => {
    const { edit, sleep, facts, read } = await published();
    edit((text) => `- ${FACTS["a.md"]}\n${text.replace(/- Use pnpm.*\n/, "").replace(FACTS["c.md"], "Ship midweek.")}`);
    await sleep();
    expect(await facts()).toEqual({ ...FACTS, "c.md": "Ship midweek." });
    expect(read("CLAUDE.md").match(/Use pnpm/g)).toHaveLength(1);
  });

  test("words added after a line's date reword it, and another date alone is no edit", async () => {
    const { edit, sleep, facts } = await published();
    edit((text) => text.replace(/- Deploy.*/, "$& Never in May.").replace(/(?<=main\. \()2026/, "2020"));
    await sleep();
    expect(await facts()).toEqual({ ...FACTS, "c.md": "Deploy on Tuesdays. Never in May." });
  });

  test("no other operation overwrites it before a dream has read it", async () => {
    const { project, edit, put, sleep, lines } = await published();
    edit((text) => text.replace(PUSH_LINE, ""));
    expect((await put("d.md", "Likes tea.")).warnings).toEqual([expect.stringContaining("until the next dream")]);
    await forget(project, "a.md");
    expect(lines()).toEqual(["Deploy on Tuesdays."]);
    expect(changes(await sleep())).toEqual(["retired b.md"]);
    expect(lines()).toEqual(["Deploy on Tuesdays.", "Likes tea."]);
  });

  test("it outranks older words that the same dream reads", async () => {
    const { project, edit, say, propose, facts, wait } = await published();
    wait(2);
    const said = await say("never push to main, I said");
    edit((text) => text.replace(PUSH_LINE, ""));
    await propose({ facts: [fact("b.md", "Never ever push to main.", said)] });
    expect(Object.keys(await facts())).toEqual(["a.md", "c.md"]);
    expect((await project.knowledge.read("b.md")).change_note).toContain("deleted from CLAUDE.md");
  });

  test("under review it is read when a plan is approved, and reported once", async () => {
    const { project, edit, sleep, facts } = await published();
    edit((text) => text.replace(PUSH_LINE, ""));
    const { id, status } = await sleep({ review: true });
    expect([status, await facts(), (await sleep({ review: true })).stored]).toEqual(["pending", FACTS, []]);
    expect(changes(await approveDream(project, id))).toEqual(["retired b.md"]);
  });

  test("git bringing back an edit that was read and undone retires nothing", async () => {
    const { project, edit, sleep, facts, read, write } = await published();
    edit((text) => text.replace(PUSH_LINE, ""));
    const edited = read("CLAUDE.md");
    await sleep();
    await undoDream(project);
    write("CLAUDE.md", edited);
    expect([(await sleep()).warnings, await facts()]).toEqual([[expect.stringContaining("read before")], FACTS]);
  });
});

describe("what is no edit", () => {
  test.each([
    ["an old block", ([first]) => first],
    ["an old block, formatted", ([first]) => formatted(first)],
    [
      "an old marker over newer lines",
      ([first, , last]) => last.replace(/start v1 \w+/, /start v1 \w+/.exec(first)[0]),
    ],
    ["a block with no dates", ([, , last]) => last.replace(/ \(2026.*| Where two.*/g, "")],
    ["no block", () => "# Mine\n"],
  ])("%s retires nothing, and is brought up to date", async (_, restore) => {
    const { versions, write, sleep, facts, lines } = await published();
    write("CLAUDE.md", restore(versions));
    const { warnings } = await sleep();
    expect([warnings, await facts(), lines()]).toEqual([[], FACTS, Object.values(FACTS).sort()]);
  });

  test("a formatter's work is left alone until a fact changes", async () => {
    const { edit, sleep, put, lines } = await published();
    edit(formatted);
    expect(await sleep()).toMatchObject({ status: "nothing_new", warnings: [] });
    await put("b.md", "Push freely.");
    expect(lines()).toContain("Push freely.");
  });

  test("both sides of a merge are kept current, and named", async () => {
    const { versions, write, put, read } = await published();
    write("CLAUDE.md", `<<<<<<< HEAD\n${versions[0]}=======\n${versions[2]}>>>>>>> other\n`);
    const { warnings } = await put("a.md", "Use yarn.");
    expect([warnings, read("CLAUDE.md").match(/Use \w+/g)]).toEqual([
      [expect.stringMatching(/^CLAUDE.md: .* 2 times/)],
      ["Use yarn", "Use yarn"],
    ]);
  });
});

test.each([
  ["an added line", (text) => text.replace("- Deploy", "- My own rule.\n- Deploy")],
  ["a note under a line", (text) => text.replace(PUSH_LINE, "$&Ask Dana first\n")],
  ["one line in the place of two", (text) => text.replace(/- Never.*\n- Deploy.*/, "- Be careful.")],
  ["a secret", (text) => text.replace("Tuesdays.", "Tuesdays with password=hunter2Zx81q.")],
  ["an emptied block", (text) => text.replace(/## Rem[^<]*/, "")],
  ["a conflict inside", (text) => text.replace(PUSH_LINE, "<<<<<<< HEAD\n=======\n$&>>>>>>> other\n")],
  ["a conflict around", (text) => `<<<<<<< HEAD\n${text.replace(PUSH_LINE, "")}=======\n>>>>>>> other\n`],
  ["another store's block", (text) => text.replace(/v1 \w+/, "v1 0123abcd").replace(PUSH_LINE, "")],
])("%s is unclear: nothing changes, and a warning names the file", async (_, change) => {
  const { edit, sleep, facts, read } = await published();
  edit(change);
  const before = read("CLAUDE.md");
  const { warnings } = await sleep();
  expect([warnings, await facts(), read("CLAUDE.md")]).toEqual([
    [expect.stringMatching(/^CLAUDE.md: .*nothing was changed/)],
    FACTS,
    before,
  ]);
});

test("until a dream has read an edit, the words that it took out are not given", async () => {
  const { project, edit, read } = await published();
  const given = async (prompt) => (await chooseMemories(project, { prompt, instructions: read("CLAUDE.md") })).text;
  edit((text) => text.replace("Tuesdays", "Thursdays"));
  expect(await given("do we deploy on Tuesdays?")).toBe("");
  expect((await chooseMemories(project, { prompt: "do we deploy on Tuesdays?" })).text).toContain("Tuesdays");
});
