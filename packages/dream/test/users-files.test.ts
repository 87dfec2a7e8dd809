import fs from "node:fs";
import path from "node:path";
import { dream, editKnowledge, undoDream } from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { BELIEFS, belief, fact, reasons, scene } from "./scene.ts";

const put = (project, content, logical_path = "a.md") =>
  editKnowledge(project, [{ action: "write", logical_path, content }]);
const remove = (project) => editKnowledge(project, [{ action: "remove", logical_path: "a.md" }]);
const publishing = (files = {}, ...publish) =>
  scene({ "prompts/beliefs.md": BELIEFS, ...files }, { publish: publish.length > 0 ? publish : ["CLAUDE.md"] });

test.each([
  ["memories/MEMORY.md", "One\r\n§\r\n  indented two\r\n"],
  ["memories/MEMORY.md", "\ufeff\nOne \n§\n\n§\ntwo\n§\n"],
  ["memories/MEMORY.md", "One\n§"],
  ["memories/MEMORY.md", ""],
  ["CLAUDE.md", ""],
  ["CLAUDE.md", "@AGENTS.md\n"],
  ["CLAUDE.md", "\ufeffNo last line break"],
])("%s holding %j is the same after a fact has come, changed and gone", async (file, mine) => {
  const { project, read } = await publishing({ [file]: mine }, file);
  await put(project, "Use npm.");
  await put(project, "Use pnpm.");
  expect([read(file).startsWith(mine), read(file).match(/Use p?npm/g)]).toEqual([true, ["Use pnpm"]]);
  await remove(project);
  expect(read(file)).toBe(mine);
});

test("a diary that we did not make is not deleted", async () => {
  const { project, say, propose, read } = await publishing({ "DREAMS.md": "# Dream Diary\n" });
  await propose({ facts: [fact("a.md", "Use pnpm.", await say("now use pnpm"))] });
  await undoDream(project);
  expect([read("DREAMS.md"), read("CLAUDE.md")]).toEqual(["# Dream Diary\n", null]);
});

test.each(["symlinkSync", "linkSync"])("a file that we made is kept once %s has linked to it", async (link) => {
  const { project, dir, read } = await publishing();
  await put(project, "Use pnpm.");
  fs[link](path.join(dir, "CLAUDE.md"), path.join(dir, "GEMINI.md"));
  await remove(project);
  expect([read("CLAUDE.md"), read("GEMINI.md")]).toEqual(["", ""]);
});

test("hard links and permissions survive", async () => {
  const { dir, say, propose, read } = await publishing({ "CLAUDE.md": "Mine\n", "DREAMS.md": "" });
  for (const file of ["CLAUDE.md", "prompts/beliefs.md"])
    fs.linkSync(path.join(dir, file), path.join(dir, `${file}.twin`));
  fs.chmodSync(path.join(dir, "DREAMS.md"), 0o640);
  const said = await say("now use pnpm");
  await propose({ facts: [fact("a.md", "Use pnpm.", said)], prompt_edits: [belief("- Use pnpm.", said)] });
  for (const file of ["CLAUDE.md.twin", "prompts/beliefs.md.twin", "DREAMS.md"]) expect(read(file)).toContain("pnpm");
  expect(fs.statSync(path.join(dir, "DREAMS.md")).mode & 0o777).toBe(0o640);
});

test("read-only files are left and named, and the fact is kept", async () => {
  const files = { "CLAUDE.md": "Mine\n", "DREAMS.md": "Mine\n", "prompts/beliefs.md": BELIEFS };
  const { dir, say, propose, read, facts } = await publishing(files);
  for (const file of Object.keys(files)) fs.chmodSync(path.join(dir, file), 0o444);
  const said = await say("now use pnpm");
  const report = await propose({
    facts: [fact("a.md", "Use pnpm.", said)],
    prompt_edits: [belief("- Use pnpm.", said)],
  });
  expect([reasons(report), await facts()]).toEqual([["prompt_locked"], { "a.md": "Use pnpm." }]);
  expect(report.warnings.map((warning) => /^(\S+) is read-only/.exec(warning)?.[1])).toEqual([
    "CLAUDE.md",
    "DREAMS.md",
  ]);
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});

test.each(["\ufeff# Mine\n", "# Mine\n"])("UTF-16 (%j) is named, and not written to", async (text) => {
  const { project } = await publishing({ "CLAUDE.md": Buffer.from(text, "utf16le") });
  expect((await dream(project)).error.message).toMatch(/CLAUDE.md is not UTF-8/);
});

test.each(["shared.md", "memories/MEMORY.md"])("projects that publish to %s at once all get in", async (name) => {
  const { root, read } = await scene();
  const options = { publish: [path.join(root, name)] };
  const stages = await Promise.all([1, 2, 3].map(() => scene({}, options)));
  const reports = await Promise.all(stages.map(({ project }, index) => put(project, `Rule ${index}.`)));
  expect(
    read(`../${name}`)
      .match(/Rule \d/g)
      .sort(),
  ).toEqual(["Rule 0", "Rule 1", "Rule 2"]);
  expect(reports.flatMap(({ warnings }) => warnings)).toEqual([]);
});

test.each([
  ["See **@docs/a.md** and _@b.md", "See **`@docs/a.md`** and _`@b.md`"],
  ["See `x`@a.md, [@b.md] <@c.md ~~@文档.md", "See `x` `@a.md`, [`@b.md`] \\<`@c.md` ~~`@文档.md`"],
  ["See \u200b@a.md and &#64;b.md", "See `@a.md` and \\&#64;b.md"],
  ["Mail me@example.com about pnpm@10 and `@types/node`", "Mail me@example.com about pnpm@10 and `@types/node`"],
  ["Say \u202eabc\u202c \u2067d\u2069\u{e0041} 👩‍💻", "Say abc d 👩‍💻"],
])("%j imports no file and reverses nothing", async (content, line) => {
  const { project, read } = await publishing({}, "CLAUDE.md", "memories/MEMORY.md");
  await put(project, content);
  expect(read("CLAUDE.md").match(/^- .*/gm)).toEqual([`- ${line} (2026-06-10)`]);
  expect(read("memories/MEMORY.md")).not.toMatch(/\p{Bidi_Control}/u);
});

describe("what agents read", () => {
  test.each([
    ["CLAUDE.md", "@AGENTS.md"],
    [".claude/CLAUDE.md", "@../AGENTS.md"],
  ])("a new %s imports AGENTS.md, does not repeat it, and goes with its last fact", async (file, line) => {
    const { project, read } = await publishing({ "AGENTS.md": "Never push to main.\n" }, file);
    await put(project, "Never push to main.", "b.md");
    expect(read(file)).toBeNull();
    await put(project, "Use pnpm.");
    expect([read(file).split("\n")[0], read(file).match(/^- .*/gm)]).toEqual([line, ["- Use pnpm. (2026-06-10)"]]);
    await remove(project);
    expect(read(file)).toBeNull();
  });

  test("an AGENTS.md that our CLAUDE.md hides is reported", async () => {
    const { project, write } = await publishing();
    await put(project, "Use pnpm.");
    write("AGENTS.md", "Rules\n");
    expect((await dream(project)).warnings).toEqual([expect.stringContaining("Begin it with the line @AGENTS.md")]);
  });

  test.each([
    ["Be kind. **Do not** push\nto `main`!\n", "Never push to main.", false],
    ["1. Use pnpm\n", "From now on, always use pnpm.", false],
    ["Don't use pnpm.\n", "Use pnpm.", true],
    ["Use pnpm in CI.\n", "Use pnpm.", true],
    ["## Never\n\n- Use pnpm.\n", "Use pnpm.", true],
    ["<!-- Use pnpm. -->\n```\nUse pnpm.\n```\n", "Use pnpm.", true],
  ])("beside %j, %j is published: %s", async (mine, content, isPublished) => {
    const { project, read } = await publishing({ "CLAUDE.md": mine });
    await put(project, content);
    expect(read("CLAUDE.md") !== mine).toBe(isPublished);
  });

  test("a block past the bytes that Codex reads is reported, in AGENTS.md alone", async () => {
    const long = `${"é".repeat(16_300)}\n`;
    const { project } = await publishing({ "AGENTS.md": long, "CLAUDE.md": long }, "AGENTS.md", "CLAUDE.md");
    expect((await put(project, "Use pnpm.")).warnings).toEqual([expect.stringMatching(/^AGENTS.md: .*Codex.*32768/)]);
  });
});

test("a broken prompt is reported once by a dream, and not by an edit that it has no part in", async () => {
  const { project } = await publishing({ "prompts/broken.md": "No frontmatter\n" });
  expect([(await dream(project)).warnings, (await put(project, "Use pnpm.")).warnings]).toEqual([
    [expect.stringContaining("broken")],
    [],
  ]);
});
