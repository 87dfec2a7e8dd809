import path from "node:path";
import { editKnowledge, forget, moveToScope, remember, undoDream } from "@botholomew/dream";
import { chooseMemories } from "@botholomew/dream/memories";
import { expect, test } from "@jest/globals";
import { scene } from "./scene.ts";

/** A project whose CLAUDE.md, as it is after `rules`, stays behind on an old branch. */
async function branched(rules) {
  const user = { dir: path.join((await scene({})).root, "user") };
  const stage = await scene({ "CLAUDE.md": "# Shop\n" }, { publish: ["CLAUDE.md"], user });
  const edit = (...edits) => editKnowledge(stage.project, edits);
  const put = (logical_path, content, more) => edit({ action: "write", logical_path, content, ...more });
  for (const [name, content] of Object.entries(rules)) await put(name, ...[content].flat());
  const old = stage.read("CLAUDE.md");
  const start = (options) => chooseMemories(stage.project, { instructions: old, ...options });
  /** The lines that are said not to hold, and those that are given. */
  const told = async (instructions = old) => {
    const { text, memories } = await start({ instructions });
    return [
      [...text.matchAll(/No longer holds: “(.*)”/g)].map(([, line]) => line),
      memories.map((each) => each.content),
    ];
  };
  return { ...stage, edit, put, old, start, told };
}

const [PM, DB, TAGS] = ["instructions/pm.md", "facts/db.md", "instructions/tags.md"];
const RULES = { [PM]: "Use yarn.", [DB]: "The database is MySQL.", [TAGS]: "Sign the tags." };

test("a block that is current, or only lacks a newer rule, brings no notice", async () => {
  const { put, start, told } = await branched(RULES);
  expect(await start()).toEqual({ memories: [], passages: [], text: "" });
  await put("instructions/new.md", "Be brief.");
  expect(await told()).toEqual([[], ["Be brief."]]);
});

test("reworded, retired and replaced lines are named once, and what took their places is given", async () => {
  const { project, edit, put, start, told } = await branched(RULES);
  await edit({ action: "move", logical_path: DB, to: "facts/store.md" });
  await put("facts/store.md", "The database is PostgreSQL.");
  await edit({ action: "remove", logical_path: TAGS });
  await remember(project, { content: "Install with pnpm.", logical_path: "instructions/install.md", replaces: PM });
  expect(await told()).toEqual([
    ["Use yarn.", "Sign the tags.", "The database is MySQL."],
    ["The database is PostgreSQL.", "Install with pnpm."],
  ]);
  const { outdated, memories } = await start();
  expect((await start({ given: [...outdated, ...memories.map(({ key }) => key)] })).text).toBe("");
});

test("a line that has expired or was undone is named", async () => {
  const { project, wait, told } = await branched({ [PM]: ["Use yarn.", { expires: "2026-06-11" }], [TAGS]: "Sign." });
  await undoDream(project);
  expect(await told()).toEqual([["Sign."], []]);
  wait(72);
  expect(await told()).toEqual([["Use yarn.", "Sign."], []]);
});

test("a forgotten line is named in the file's words alone", async () => {
  const { project, put, told, start, filesHolding } = await branched({ [PM]: "Ask @zebrafish first." });
  await put(PM, "Ask the heron first.");
  await forget(project, PM);
  expect(await told()).toEqual([["Ask `@zebrafish` first."], []]);
  expect((await start()).text).not.toContain("heron");
  expect(filesHolding("zebrafish")).toEqual([]);
});

test("a line holds if it was only moved, or its rule still says it", async () => {
  const { project, edit, put, told } = await branched(RULES);
  await edit({ action: "move", logical_path: DB, to: "facts/store.md" });
  await moveToScope(project, [TAGS], "user");
  await put(PM, "Use yarn. Never commit its cache.");
  expect(await told()).toEqual([[], ["Use yarn. Never commit its cache."]]);
});

test("what an outdated line also said is given again, and a sign is enough to outdate one", async () => {
  const { put, told } = await branched({ [PM]: "Use yarn. Pin versions.", [DB]: "We need Node > 20." });
  await put(PM, "Pin versions.");
  await put(DB, "We need Node < 20.");
  expect(await told()).toEqual([
    ["Use yarn. Pin versions.", "We need Node > 20."],
    ["Pin versions.", "We need Node < 20."],
  ]);
});

test("a formatter or a merge hides no line, and a person's or another store's is never named", async () => {
  const { put, read, old, told } = await branched(RULES);
  await put(PM, "Use pnpm.");
  const [current, line] = [read("CLAUDE.md"), /^- Use yarn.*\n/m.exec(old)[0]];
  expect((await told(old.replaceAll("\n- ", "\n* ").replace("Use yarn", "Use\n  yarn")))[0]).toEqual(["Use yarn."]);
  expect((await told(current.replace("- Sign", `${line}- Sign`)))[0]).toEqual(["Use yarn."]);
  for (const text of [current.replace("pnpm", "yarn"), current.replace("pnpm", "bun"), old.replace(/\d+ -->/, "1 -->")])
    expect((await told(text))[0]).toEqual([]);
});

test("with too many to name, the block is set aside and what still holds is given, within the limit", async () => {
  const many = Array.from({ length: 12 }, (_, index) => [`instructions/${index}.md`, `Keep shelf ${index} in order.`]);
  const { edit, start } = await branched({ ...Object.fromEntries(many), [TAGS]: "Sign the tags." });
  await edit(...many.map(([logical_path]) => ({ action: "remove", logical_path })));
  const { text } = await start({ maxCharacters: 800 });
  expect(text).toMatch(/the block of Store \d+ is out of date[\s\S]*- Sign the tags/);
  expect(text.length).toBeLessThanOrEqual(800);
});
