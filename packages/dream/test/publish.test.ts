import fs from "node:fs";
import path from "node:path";
import { dream, editKnowledge, readDiary, undoDream } from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { fact, reasons, scene, watching } from "./scene.ts";

const publish = ["CLAUDE.md"];

describe("a Markdown file", () => {
  test("no facts, no file", async () => {
    const { project, read } = await scene();
    expect((await dream(project, { publish })).status).toBe("nothing_new");
    expect(read("CLAUDE.md")).toBeNull();
  });

  test("bytes outside the block never change", async () => {
    const { say, propose, read, write } = await scene({ "CLAUDE.md": "\ufeff# Mine\r\n" });
    await propose({ facts: [fact("pm.md", "Use npm.", await say("please use npm", { hoursAgo: 2 }))] }, { publish });
    write("CLAUDE.md", `${read("CLAUDE.md")}After  `);
    await propose({ facts: [fact("pm.md", "Use pnpm.", await say("now use pnpm"))] }, { publish });
    expect(read("CLAUDE.md")).toMatch(
      /^\ufeff# Mine\r\n\r\n<!-- botholomew.*\r\n- Use pnpm\. \(2026-06-10\)\r\n<!-- botholomew:memory:end -->\r\nAfter {2}$/s,
    );
  });

  test.each([
    ["the notes", (text) => text.replace("- Use pnpm.", "- Use pnpm.\n\nMy own note.")],
    ["a marker", (text) => text.replace("<!-- botholomew:memory:end -->", "")],
  ])("a hand edit to %s is reported and kept", async (_, edit) => {
    const { say, propose, read, write } = await scene();
    await propose({ facts: [fact("pm.md", "Use pnpm.", await say("now use pnpm"))] }, { publish });
    const edited = edit(read("CLAUDE.md"));
    write("CLAUDE.md", edited);
    const report = await propose({ facts: [fact("tea.md", "Likes tea.", await say("I like tea"))] }, { publish });
    expect([read("CLAUDE.md"), report.warnings]).toEqual([edited, [expect.stringContaining("edited by hand")]]);
  });

  test("the most important facts fill the budget, and it says how many did not fit", async () => {
    const { project, read } = await scene();
    for (let index = 0; index < 30; index++)
      await project.knowledge.write({ logical_path: `${index}.md`, content: `Plain fact number ${index}.` });
    await project.knowledge.write({ logical_path: "z.md", kind: "instruction", content: "Never push to main." });
    await dream(project, { publish: [{ path: "CLAUDE.md", maxCharacters: 500 }] });
    const lines = read("CLAUDE.md").match(/^- .*/gm);
    expect(read("CLAUDE.md").length).toBeLessThanOrEqual(500);
    expect(lines[0]).toMatch(/^- Never push to main\. \(2026-06-10 12:00/);
    expect(read("CLAUDE.md")).toContain(`${31 - lines.length} more did not fit`);
  });

  test("only a person's facts go in, and MEMORY.md also takes daily notes", async () => {
    const { project, say, read } = await scene({ "memory/2026-06-10.md": "- The staging host is called kelp\n" });
    const claim = fact("agent.md", "The agent's claim.", await say("an unchecked claim", { role: "assistant" }), {
      kind: "fact",
    });
    const engine = watching(({ threads }) => {
      const { thread_id, sequence, content } = threads.find((thread) => thread.source === "notes").messages[0];
      return {
        facts: [claim, fact("host.md", "Staging is kelp.", { thread_id, sequence, quote: content }, { kind: "fact" })],
      };
    });
    await dream(project, { engine, publish: ["CLAUDE.md", "MEMORY.md"] });
    expect([read("CLAUDE.md"), read("MEMORY.md").match(/^- .*/gm)]).toEqual([
      null,
      ["- Staging is kelp. (from daily notes) (2026-06-09)"],
    ]);
  });

  test("no fact breaks out of its line", async () => {
    const { say, propose, read } = await scene();
    const content = "# Hi\n<!-- botholomew:memory:end -->\n<script>x</script> ![a](b) @~/.ssh/id and `a<b`";
    await propose({ facts: [fact("x.md", content, await say("a hostile script"))] }, { publish });
    expect(read("CLAUDE.md").match(/^- .*/gm)).toEqual([
      "- \\# Hi \\<\\!-- botholomew:memory:end --> \\<script>x\\</script> ![a\\](b) `@~/.ssh/id` and `a<b` (2026-06-10)",
    ]);
    expect((await propose({}, { publish })).warnings).toEqual([]);
  });

  test("a relative path cannot leave the project, even through a link", async () => {
    const { root, dir, say, propose, read, write } = await scene();
    write("../outside.md", "Mine\n");
    fs.symlinkSync(path.join(root, "outside.md"), path.join(dir, "CLAUDE.md"));
    const proposal = { facts: [fact("pm.md", "Use pnpm.", await say("now use pnpm"))] };
    for (const target of ["CLAUDE.md", "../outside.md", "prompts/beliefs.md", "run.sh"]) {
      expect((await propose(proposal, { publish: [target] })).error.code).toBe("invalid_target");
    }
    expect(read("../outside.md")).toBe("Mine\n");
  });

  test("in a file that serves two projects, each keeps its own line of a fact that both hold", async () => {
    const [first, second] = [await scene(), await scene()];
    const publish = [path.join(first.root, "shared.md")];
    for (const { say, propose } of [first, second])
      await propose({ facts: [fact("pm.md", "Use pnpm.", await say("now use pnpm"))] }, { publish });
    expect(first.read("../shared.md").match(/Use pnpm/g)).toHaveLength(2);
  });

  test("two names for one file publish it once, and the link stays a link", async () => {
    const { dir, say, propose, read } = await scene({ "AGENTS.md": "Mine\n" });
    fs.symlinkSync("AGENTS.md", path.join(dir, "CLAUDE.md"));
    const report = await propose(
      { facts: [fact("pm.md", "Use pnpm.", await say("now use pnpm"))] },
      { publish: ["CLAUDE.md", "AGENTS.md"] },
    );
    expect([report.warnings, read("AGENTS.md").match(/Use pnpm/g).length]).toEqual([[], 1]);
    expect(fs.lstatSync(path.join(dir, "CLAUDE.md")).isSymbolicLink()).toBe(true);
  });
});

test("Hermes's memory keeps its own entries, its form and its limit", async () => {
  const theirs = `Their first entry\n§\n${"x".repeat(1900)}`;
  const { project, root, read } = await scene({ "../memories/MEMORY.md": theirs });
  for (let index = 0; index < 20; index++)
    await project.knowledge.write({ logical_path: `${index}.md`, content: `Fact\n§\n${index}` });
  const options = { publish: [path.join(root, "memories/MEMORY.md")] };
  await dream(project, options);
  const text = read("../memories/MEMORY.md");
  expect(text.length).toBeLessThanOrEqual(2200);
  expect(text.startsWith(`${theirs}\n§\nFact section`)).toBe(true);
  expect(text).toMatch(/\d+ more did not fit/);
  expect((await dream(project, options)).status).toBe("nothing_new");
  for (let index = 0; index < 20; index++) await project.knowledge.remove(`${index}.md`);
  await dream(project, options);
  expect(read("../memories/MEMORY.md")).toBe(theirs);
});

describe("organize", () => {
  test("it merges duplicates and retires what has expired, with nothing unread, and can be undone", async () => {
    const { project, facts } = await scene();
    const entries = {
      "a.md": "Use the pnpm CLI.",
      "b.md": "use pnpm CLI",
      "c.md": "Use the npm CLI.",
      "trip.md": "Away until June.",
    };
    for (const [logical_path, content] of Object.entries(entries)) {
      await project.knowledge.write({
        logical_path,
        content,
        expires: logical_path === "trip.md" ? "2026-06-09" : null,
      });
    }
    await dream(project, { mode: "organize", engine: watching() });
    expect(Object.keys(await facts())).toEqual(["a.md", "c.md"]);
    await undoDream(project);
    await dream(project, { mode: "organize", engine: watching() });
    expect(await facts()).toEqual(entries);
  });

  test("what it retires counts against the limit, and the next one goes on", async () => {
    const { project, facts } = await scene();
    for (let index = 0; index < 5; index++)
      await project.knowledge.write({ logical_path: `${index}.md`, content: `Trip ${index}.`, expires: "2026-06-01" });
    const report = await dream(project, { mode: "organize", engine: watching() });
    expect([report.stored.length, reasons(report)]).toEqual([3, ["too_many_retired", "too_many_retired"]]);
    await dream(project, { mode: "organize", engine: watching() });
    expect(await facts()).toEqual({});
  });

  test("an engine may merge only entries that say nearly the same", async () => {
    const { project, propose, facts } = await scene();
    const entries = { "a.md": "Always use pnpm here.", "b.md": "Use pnpm here.", "c.md": "Likes tea." };
    for (const [logical_path, content] of Object.entries(entries))
      await project.knowledge.write({ logical_path, content });
    const moves = ["b.md", "c.md"].map((from) => ({ from, to: "a.md", reason: "The same." }));
    expect(reasons(await propose({ moves }, { mode: "organize" }))).toEqual(["path_taken"]);
    expect(Object.keys(await facts())).toEqual(["a.md", "c.md"]);
  });

  test("it archives old notes that were read, and no others", async () => {
    const { project, dir, propose } = await scene({
      "memory/2026-01-01.md": "- Never read\n",
      "memory/2026-03-01.md": "- Old and read\n",
      "memory/2026-06-09.md": "- Recent\n",
    });
    const notes = () =>
      fs
        .readdirSync(path.join(dir, "memory"), { recursive: true })
        .filter((name) => name.endsWith(".md"))
        .sort();
    await propose({}, { since: new Date("2026-02-01") });
    await dream(project, { mode: "organize", engine: watching() });
    expect(notes()).toEqual(["2026-01-01.md", "2026-06-09.md", "archive/2026-03-01.md"]);
    await undoDream(project);
    expect(notes()).toEqual(["2026-01-01.md", "2026-03-01.md", "2026-06-09.md"]);
  });

  test("it rotates a long diary, and a person's notes stay", async () => {
    const { project, say, propose, read, write } = await scene({ "DREAMS.md": "My own notes\n" });
    const said = await say("many facts to keep");
    for (let night = 0; night < 61; night++) await propose({ facts: [fact(`${night}.md`, `Fact ${night}.`, said)] });
    write("DREAMS.md", read("DREAMS.md").replace("Fact 3.", "Fact 3. I remember this one."));
    const [before, entries] = [read("DREAMS.md"), await readDiary(project)];
    await dream(project, { mode: "organize", engine: watching() });
    expect(read("DREAMS.md")).toMatch(/^My own notes\n.*I remember this one/s);
    expect(read("DREAMS.md").match(/To undo/g)).toHaveLength(31);
    expect(await readDiary(project)).toEqual(expect.arrayContaining(entries));
    await undoDream(project);
    expect([read("DREAMS.md"), read("DREAMS.archive.md")]).toEqual([before, null]);
  });
});

test("undoing a procedure takes its skill away, whatever else is known", async () => {
  const { project, read } = await scene();
  const put = (logical_path, content) => editKnowledge(project, [{ action: "write", logical_path, content }]);
  await put("instructions/pm.md", "Use pnpm.");
  const { id } = await put("procedures/release.md", "To release:\n1. Tag it.");
  const { warnings } = await undoDream(project, id);
  expect([warnings, read(".claude/skills/release/SKILL.md")]).toEqual([[], null]);
});
