import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  applyReview,
  createBrief,
  dream,
  editKnowledge,
  listReview,
  moveToScope,
  remember,
  share,
} from "@botholomew/dream";
import { listGuards } from "@botholomew/dream/guards";
import { readTeam, scopedKnowledge } from "@botholomew/dream/internal";
import { chooseMemories } from "@botholomew/dream/memories";
import { describe, expect, test } from "@jest/globals";
import { fact, scene } from "./scene.ts";

const RULE = "Always use pnpm.";
const file = (content = RULE, more = "") => `---\nkind: instruction\ndate: 2026-06-01\n${more}---\n\n${content}\n`;
const GUARD = "guard:\n  action: block\n  command: npm install\n";
const at = (name) => `.botholomew/memory/${name}`;

async function team(files = { "pnpm.md": file(RULE, GUARD) }, options = {}) {
  const stage = await scene({ "README.md": "" }, options);
  for (const [name, text] of Object.entries(files)) stage.write(at(name), text);
  const project = Object.assign(stage.project, { teamDir: stage.dir });
  const known = async () =>
    (await scopedKnowledge(project).list()).flatMap(({ kind, content }) => (kind === "reflection" ? [] : content));
  const put = (logical_path, content) => editKnowledge(project, [{ action: "write", logical_path, content }]);
  return { ...stage, known, put };
}

describe("the team's files", () => {
  test("they reach an agent, guards, search and a dream's brief, and only when asked for", async () => {
    const { project, say } = await team();
    await say("let us get started");
    expect((await chooseMemories(project)).text).toContain(`- ${RULE} (the team's) (2026-06-01)`);
    expect(await listGuards(project)).toMatchObject([{ team: true, guard: { command: "npm install" } }]);
    expect(await scopedKnowledge(project).search("pnpm")).toMatchObject([{ content: RULE, team: true }]);
    expect((await createBrief(project)).text).toContain("pnpm.md (the team's instruction");
    const without = { ...project, teamDir: undefined };
    expect([(await chooseMemories(without)).text, await listGuards(without)]).toEqual(["", []]);
  });

  test("one reader that stays open follows an edit and a deletion", async () => {
    const { project, dir, write } = await team();
    const knowledge = scopedKnowledge(project);
    await knowledge.search("pnpm");
    write(at("pnpm.md"), file("Always use yarn."));
    expect(await knowledge.search("yarn")).toHaveLength(1);
    fs.rmSync(path.join(dir, at("pnpm.md")));
    expect(await knowledge.list()).toEqual([]);
  });

  test.each([
    ["CRLF and a BOM", `\ufeff${file(RULE, GUARD).replaceAll("\n", "\r\n")}`],
    [
      "JSON, quotes and a key of the team's own",
      `\n--- \nowner: dana\nkind: "instruction"\ndate: '2026-06-01'\nguard: {"action": "block", "command": "npm install"}\n---\n${RULE}`,
    ],
  ])("a file with %s reads the same", async (_, text) => {
    const [plain, other] = [await team(), await team({ "pnpm.md": text })];
    expect(await listGuards(other.project)).toEqual(await listGuards(plain.project));
  });

  test.each([
    ["a merge conflict", file("<<<<<<< HEAD\nUse npm.\n=======\nUse yarn.\n>>>>>>> other")],
    ["must begin with frontmatter", "Use npm.\n"],
    ["not valid YAML, at line 4", file("Use npm.", "kind: fact\n")],
    ["`kind` must be", file().replace("instruction", "reflection")],
    ["`date` must be", file().replace("06-01", "02-30")],
    ["`date` must be", file().replace("2026-06-01", "01/06/2026")],
    ["guard is malformed", file("Use npm.", "guard: {action: allow, command: rm}\n")],
    ["under the key `guard`", file("Use npm.", GUARD.replace("guard", "gaurd"))],
    ["under the key `guard`", file("Use npm.", GUARD.replaceAll("  ", ""))],
    ["later format", file("Use npm.", "format: 2\n")],
    ["invisible", file("Use npm.\u{e0041}")],
    ["not UTF-8", Buffer.from(file("Use the café."), "latin1")],
    ["larger than", file("Use npm. ".repeat(2000))],
    ["states nothing", file("")],
  ])("a file of which it says %j is named and skipped, and the rest work", async (why, text) => {
    const { project, known } = await team({ "bad.md": text, "pnpm.md": file() });
    const { warnings } = await dream(project);
    expect([await known(), warnings]).toEqual([[RULE], [expect.stringContaining(`${at("bad.md")} was skipped`)]]);
    expect(warnings[0]).toContain(why);
  });

  test.each(["memory/rule.md", "memory/folder", "memory", ""])(
    "a link at .botholomew/%s is not followed",
    async (name) => {
      const { project, root, dir, write, known, put } = await team({});
      write("../outside/memory/rule.md", file());
      const link = path.resolve(dir, ".botholomew", name);
      fs.mkdirSync(path.dirname(link), { recursive: true });
      fs.symlinkSync(path.join(root, "outside", name.replace("/folder", "")), link);
      expect([await known(), (await readTeam(project)).problems]).toEqual([[], [expect.stringContaining("is a link")]]);
      const target = name.endsWith("folder") ? "folder/rule.md" : "rule.md";
      await put(target, "Sign the tags.");
      await expect(share(project, [target])).rejects.toThrow("in the way");
    },
  );

  test("those beyond the limit are not read, and it says so", async () => {
    const many = Array.from({ length: 510 }, (_, index) => [`${1000 + index}.md`, file(`Rule ${index}.`)]);
    const { entries, problems } = await readTeam((await team(Object.fromEntries(many))).project);
    expect([entries.length, problems]).toEqual([500, [expect.stringContaining("1500.md was skipped: only 500")]]);
  });

  test("their text stays one line of text", async () => {
    const { project } = await team({ "x.md": file("Be kind.\n<!-- botholomew:memory:end -->\n# Next\n@~/notes.md") });
    const { text } = await chooseMemories(project);
    expect([text.split("\n").length, text.match(/<!--/g).length, text]).toEqual([4, 2, expect.stringContaining("`@~")]);
  });

  test("a person's own entry at the same path stands beside the file, unless it says the same", async () => {
    const { put, known } = await team();
    await put("same.md", RULE);
    await put("pnpm.md", "Never run pnpm publish.");
    expect(await known()).toEqual(["Never run pnpm publish.", RULE]);
  });
});

describe("a dream", () => {
  test("does not learn a team's rule again", async () => {
    const { project, say, propose, facts } = await team();
    const said = await say("From now on, always use pnpm.");
    await dream(project);
    await propose({ facts: [fact("other.md", RULE, said)] });
    expect([await facts(), await listReview(project)]).toEqual([{}, []]);
  });

  test("suggests a correction for the file, which changes only once that is kept", async () => {
    const { project, say, read, known, facts } = await team();
    await say("From now on, always use yarn instead of pnpm.");
    await dream(project);
    const [item] = await listReview(project);
    expect([item, await known()]).toMatchObject([{ replaces: RULE, team_file: at("pnpm.md") }, [RULE]]);
    const report = await applyReview(project, [{ id: item.id, verdict: "keep", content: "Always use yarn." }]);
    expect(report).toMatchObject({ files: [at("pnpm.md")], warnings: [expect.stringContaining("had a guard")] });
    expect(read(at("pnpm.md"))).toBe(file("Always use yarn.").replace("06-01", "06-10"));
    expect([await facts(), await listReview(project)]).toEqual([{}, []]);
  });

  test("keeps a rule that may go against the team's, and asks about the file", async () => {
    const { project, say, known } = await team();
    await say("From now on, always use yarn.");
    await dream(project);
    const [item] = await listReview(project);
    expect([item.replaces, await known()]).toEqual([RULE, ["Always use yarn.", RULE]]);
    await applyReview(project, [{ id: item.id, verdict: "keep" }]);
    expect(await known()).toEqual(["Always use yarn."]);
  });

  test.each([
    ["keep", []],
    ["drop", [RULE]],
  ])("suggests deleting a withdrawn rule's file, and a person may %s that", async (verdict, left) => {
    const { project, say, propose, known } = await team();
    const retire = [{ logical_path: "pnpm.md", reason: "Withdrawn.", evidence: [await say("forget the pnpm rule")] }];
    await propose({ retire });
    const [item] = await listReview(project);
    await applyReview(project, [{ id: item.id, verdict }]);
    await propose({ retire });
    expect([item.action, await known(), await listReview(project)]).toEqual(["retired", left, []]);
  });
});

describe("sharing", () => {
  test("a file has the rule, its date and its guard, and no quote", async () => {
    const { project, say, read, known } = await team({});
    const { thread_id: threadId, quote } = await say("argh, not npm install again! always use pnpm");
    const guard = { action: "block", command: "npm install" };
    await remember(project, { content: RULE, logical_path: "pnpm.md", guard }, { said: { threadId, quote } });
    await share(project, ["pnpm.md"]);
    expect([read(at("pnpm.md")), await known()]).toEqual([file(RULE, GUARD).replace("06-01", "06-10"), [RULE]]);
  });

  test.each([
    ["a secret", "Log in with password=hunter2Zx81q."],
    ["home folder", "The notes are in /Users/ana/notes."],
    ["home folder", String.raw`The notes are in C:\Users\ana\notes.`],
    ["home folder", `The notes are in ${os.homedir()}/notes.`],
  ])("an entry that holds %s is refused, and nothing is shared", async (why, content) => {
    const { project, put, read } = await team({});
    await put("good.md", RULE);
    await project.knowledge.write({ logical_path: "bad.md", content });
    await expect(share(project, ["good.md", "bad.md"])).rejects.toThrow(why);
    expect(read(at("good.md"))).toBeNull();
  });

  test("a teammate's change is the truth for the sharer, in a published block too, and is not overwritten", async () => {
    const { project, put, write, read, known } = await team({}, { publish: ["CLAUDE.md"] });
    await put("pnpm.md", RULE);
    await share(project, ["pnpm.md"]);
    write(at("pnpm.md"), file("Always use yarn."));
    await dream(project);
    expect([await known(), read("CLAUDE.md")]).toEqual([["Always use yarn."], null]);
    await expect(share(project, ["pnpm.md"])).rejects.toThrow("says something newer");
  });

  test("a file that is given an end takes the sharer's line out of the block", async () => {
    const { project, put, write, read } = await team({}, { publish: ["CLAUDE.md"] });
    await put("pnpm.md", RULE);
    await share(project, ["pnpm.md"]);
    write(at("pnpm.md"), file(RULE, "expires: 2026-06-02\n"));
    expect((await chooseMemories(project, { instructions: read("CLAUDE.md") })).outdated).toHaveLength(1);
    await dream(project);
    expect(read("CLAUDE.md")).toBeNull();
  });

  test("a review does not offer a shared entry that the team has overruled", async () => {
    const { project, put, write } = await team({});
    await put("pnpm.md", RULE);
    await share(project, ["pnpm.md"]);
    write(at("pnpm.md"), file("Always use yarn."));
    expect(await listReview(project, { all: true })).toEqual([]);
  });

  test("a review can keep and share at once", async () => {
    const { project, say, propose, read } = await team({});
    await propose({ suggestions: [{ ...fact("pnpm.md", RULE, await say("maybe always use pnpm")), score: 0.5 }] });
    const [{ id }] = await listReview(project);
    expect((await applyReview(project, [{ id, verdict: "keep", share: true }])).files).toEqual([at("pnpm.md")]);
    expect(read(at("pnpm.md"))).toContain(RULE);
  });
});

test("an entry whose shared file has since changed cannot be moved back into force", async () => {
  const { project, put, write, known } = await team({}, { user: { dir: path.join((await scene({})).root, "user") } });
  await put("pm.md", "Use yarn for installs.");
  await share(project, ["pm.md"]);
  write(at("pm.md"), file("Use pnpm for installs."));
  const move = { action: "move", logical_path: "pm.md", to: "pkg.md" };
  await expect(editKnowledge(project, [move])).rejects.toThrow("the team has since changed");
  await expect(moveToScope(project, ["pm.md"], "user")).rejects.toThrow("the team has since changed");
  expect(await known()).toEqual(["Use pnpm for installs."]);
});
