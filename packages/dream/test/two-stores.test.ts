import { execFileSync } from "node:child_process";
import path from "node:path";
import { dream, editKnowledge, forget } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { scene, watching } from "./scene.ts";

/** One person's store, which publishes to their own copy of a file that git carries. */
async function teammate() {
  const stage = await scene({ "CLAUDE.md": "# Shop\n" }, { publish: ["CLAUDE.md"] });
  const edit = (edit) => editKnowledge(stage.project, [edit]);
  return {
    ...stage,
    put: (logical_path, content, kind = "instruction") => edit({ action: "write", logical_path, content, kind }),
    remove: (logical_path) => edit({ action: "remove", logical_path }),
    sleep: () => dream(stage.project, { engine: watching() }),
    take: (other, file = "CLAUDE.md") => stage.write(file, other.read(file)),
    lines: () => (stage.read("CLAUDE.md").match(/(?<=^- ).*(?= \(2026-)/gm) ?? []).sort(),
  };
}

/** Git's own merge of the two files, with both sides of each conflict kept. */
function merge(ana, ben, base) {
  ana.write("../base.md", base);
  const files = [path.join(ana.dir, "CLAUDE.md"), path.join(ana.root, "base.md"), path.join(ben.dir, "CLAUDE.md")];
  execFileSync("git", ["merge-file", "--union", ...files]);
  ben.take(ana);
}

const unlabelled = (text) => text.replace(/(start v1 \w+) \w+/, "$1");

test("each store keeps a block of its own, and lists no fact that the other's has", async () => {
  const [ana, ben] = [await teammate(), await teammate()];
  await ana.put("pnpm.md", "Use pnpm.");
  ben.take(ana);
  await ben.put("tags.md", "Sign the tags.");
  await ben.put("same.md", "Use pnpm.");
  expect(ben.read("CLAUDE.md").startsWith(ana.read("CLAUDE.md"))).toBe(true);
  expect(ben.lines()).toEqual(["Sign the tags.", "Use pnpm."]);

  ana.take(ben);
  await ana.remove("pnpm.md");
  expect(ana.lines()).toEqual(["Sign the tags."]);
  ben.take(ana);
  expect((await ben.sleep()).stored).toEqual([]);
  expect(ben.lines()).toEqual(["Sign the tags.", "Use pnpm."]);
});

test("two first blocks survive a merge that keeps both sides", async () => {
  const [ana, ben] = [await teammate(), await teammate()];
  await ana.put("a.md", "Never push to main.");
  await ben.put("b.md", "Sign the tags.");
  merge(ana, ben, "# Shop\n");
  expect((await ben.put("b.md", "Sign every tag.")).warnings).toEqual([]);
  ana.take(ben);
  expect(await ana.sleep()).toMatchObject({ stored: [], warnings: [] });
  expect(ana.lines()).toEqual(["Never push to main.", "Sign every tag."]);
});

test("a fact that a merge left in two blocks is dropped by one store only", async () => {
  const [ana, ben] = [await teammate(), await teammate()];
  for (const each of [ana, ben]) await each.put("pnpm.md", "Use pnpm.");
  await ana.put("a.md", "Never push to main.");
  await ben.put("b.md", "Sign the tags.");
  const both = ana.read("CLAUDE.md") + ben.read("CLAUDE.md").replace("# Shop\n", "");
  for (const each of [ana, ben]) {
    each.write("CLAUDE.md", both);
    expect(await each.sleep()).toMatchObject({ stored: [], warnings: [] });
  }
  merge(ana, ben, both);
  expect(ana.lines()).toEqual(["Never push to main.", "Sign the tags.", "Use pnpm."]);
});

test("where a merge has mixed two blocks' lines, nothing is changed, and both are told", async () => {
  const [ana, ben] = [await teammate(), await teammate()];
  for (const each of [ana, ben]) await each.put("pnpm.md", "Use pnpm.");
  await ana.put("a.md", "Never push to main.");
  await ben.put("b.md", "Sign the tags.");
  merge(ana, ben, "# Shop\n");
  for (const each of [ana, ben]) {
    expect(await each.sleep()).toMatchObject({ stored: [], warnings: [expect.stringContaining("by a merge")] });
    expect(each.lines()).toEqual(["Never push to main.", "Sign the tags.", "Use pnpm."]);
  }
});

test("a block that names no store is taken over only by the store that wrote it", async () => {
  const [ana, ben] = [await teammate(), await teammate()];
  await ana.put("pnpm.md", "Use pnpm.");
  const released = unlabelled(ana.read("CLAUDE.md"));
  ben.write("CLAUDE.md", released);
  await ben.put("same.md", "Use pnpm.");
  await ben.put("tags.md", "Sign the tags.");
  await forget(ben.project, "same.md");
  expect(ben.read("CLAUDE.md").startsWith(released)).toBe(true);

  ana.take(ben);
  await ana.put("pnpm.md", "Use yarn.");
  expect(ana.lines()).toEqual(["Sign the tags.", "Use yarn."]);
});

test("a copy of the store does not drop what the original has written since", async () => {
  const [ana, copy] = [await teammate(), await teammate()];
  await ana.put("pnpm.md", "Use pnpm.");
  await copy.project.knowledge.commit({
    writes: [{ logical_path: "pnpm.md", content: "Use pnpm." }],
    state: Object.fromEntries(await ana.project.knowledge.readState("block-label")),
  });
  await ana.put("main.md", "Never push to main.");
  copy.take(ana);
  await copy.put("tags.md", "Sign the tags.");
  expect(copy.lines()).toEqual(["Never push to main.", "Sign the tags.", "Use pnpm."]);
});

test("a teammate's skill of the same name is left as it is", async () => {
  const [ana, ben, file] = [await teammate(), await teammate(), ".claude/skills/release/SKILL.md"];
  await ana.put("procedures/release.md", "To release:\n1. Tag it.", "procedure");
  ben.take(ana, file);
  const { warnings } = await ben.put("procedures/release.md", "To release:\n1. Ask Dana.", "procedure");
  await ben.remove("procedures/release.md");
  expect([ben.read(file), warnings]).toEqual([ana.read(file), [expect.stringContaining("teammate's")]]);
});
