import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { dream, editKnowledge, openProject, share } from "@botholomew/dream";
import { chooseMemories } from "@botholomew/dream/memories";
import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

const STASH = "From now on, never use git stash.";
const SETUP = ["setup", "--yes", "--agents", "claude-code"];

/** Two people, each with a home and a clone of one bare remote. */
function teammates(files) {
  const [ana, ben] = [repository(files), repository()];
  const remote = path.join(ana.root, "origin.git");
  execFileSync("git", ["init", "-q", "--bare", "-b", "main", remote]);
  for (const each of [ana, ben]) {
    each.git("branch", "-M", "main");
    each.git("remote", "add", "origin", remote);
  }
  ana.git("push", "-q", "origin", "main");
  ben.git("fetch", "-q");
  ben.git("reset", "-q", "--hard", "origin/main");
  return [ana, ben].map((box) => {
    const commit = () => [box.git("add", "-A"), box.git("commit", "-q", "--allow-empty", "-m", "Change memory")];
    const pull = () => [commit(), box.git("pull", "-q", "--no-rebase", "--no-edit", "origin", "main")];
    const call = async (event, input) => {
      const hook = { hook_event_name: event, session_id: String(Math.random()), cwd: box.dir, ...input };
      return (await box.run(["hook", "claude-code"], { input: JSON.stringify(hook) })).stdout;
    };
    return {
      ...box,
      commit,
      pull,
      push: () => [pull(), box.git("push", "-q", "origin", "main")],
      start: () => call("SessionStart", {}),
      stash: () => call("PreToolUse", { tool_name: "Bash", tool_input: { command: "git stash" } }),
    };
  });
}

/** Ana corrects her agent, guards the rule, shares it and pushes. */
async function shareStash(ana) {
  ana.converse(STASH);
  await ana.json(SETUP);
  const [{ logical_path }] = await ana.json(["knowledge", "list", "--prefix", "instructions/"]);
  await ana.json(["guard", "set", logical_path, '{"action": "block", "command": "git stash"}']);
  const { shared } = await ana.json(["share", logical_path]);
  ana.push();
  return shared[0];
}

test("one person's correction reaches the other's agent with a pull, follows the branch, and goes when deleted", async () => {
  const [ana, ben] = teammates();
  await ben.json(SETUP);
  ben.git("branch", "old");
  expect(await ben.stash()).toBe("");
  const { file, logical_path } = await shareStash(ana);
  expect(ana.git("ls-files").trim().split("\n")).toEqual([file, "README.md"]);

  ben.pull();
  expect(await ben.start()).toContain("git stash. (the team's)");
  expect(await ben.stash()).toMatch(/"deny".*team.*git stash/);
  expect((await ben.run(["recall", "git stash"])).stdout).toContain(`the team's ${logical_path}`);
  expect(await ben.json(["knowledge", "search", "stash"])).toMatchObject([{ logical_path, team: true, evidence: [] }]);
  expect((await ben.json(["dream", "status"])).entries).toBe(1);
  expect((await ben.run(["remember", "Stash freely.", "--replaces", logical_path])).stdout).toMatch(/^That waits/);
  ben.git("switch", "-q", "old");
  expect(await ben.stash()).toBe("");
  ben.git("switch", "-q", "main");
  expect(await ben.stash()).toContain("deny");

  ben.git("rm", "-q", file);
  ben.push();
  ana.pull();
  for (const each of [ana, ben]) expect((await each.stash()) + (await each.start())).not.toContain("stash");
  expect(await ana.json(["knowledge", "search", "stash"])).toEqual([]);
  // Her own copy stands on a branch that never had the file.
  ana.git("switch", "-q", "-c", "old", ana.git("rev-list", "--max-parents=0", "HEAD").trim());
  expect(await ana.stash()).toContain("deny");
  ana.git("switch", "-q", "main");
  expect(await ana.stash()).toBe("");
}, 120_000);

test.each([
  ["reworded", (ben, file) => ben.write(file, ben.read(file).replace("stash.", "stash -u.")), /stash -u. \(the team's/],
  ["deleted", (ben, file) => ben.git("rm", "-q", file), /^(?!.*the team's)/],
])(
  "once a shared rule is %s, everyone's agent is told that its published line no longer holds",
  async (_, change, given) => {
    const [ana, ben] = teammates();
    await ana.json([...SETUP, "--publish", "CLAUDE.md"]);
    await ana.json(["remember", "Sign the tags."]);
    const { file } = await shareStash(ana);
    ben.pull();
    await ben.json(SETUP);
    expect((await ben.start()) + (await ana.start())).not.toContain("No longer");
    change(ben, file);
    ben.push();
    ana.pull();
    for (const told of [await ana.start(), await ben.start()]) {
      expect(told.match(/No longer holds: “.*?”/g)).toEqual(["No longer holds: “Never use git stash.”"]);
      expect(told).toMatch(given);
    }
  },
  120_000,
);

test("a team's file is as new as its last rewording, whatever its date says", async () => {
  const file = ".botholomew/memory/my rules/indent.md";
  const text = (rule, more = "") => `---\r\nkind: instruction\r\ndate: 2026-01-01\r\n${more}---\r\n\r\n${rule}\r\n`;
  const [ana, ben] = teammates({ [file]: text("Indent with tabs.") });
  const mine = (content) => ben.json(["knowledge", "write", "instructions/mine.md", content]);
  const newest = async () => (await ben.start()).match(/Indent with [\w ]+/g).at(-1);
  await ben.json(SETUP);
  await mine("Indent with four spaces.");
  ana.write(file, text("Indent with  tabs.", "owner: ana\r\n"));
  ana.push();
  ben.pull();
  expect(await newest()).toBe("Indent with four spaces");

  ana.write(file, text("Indent with two spaces."));
  ana.push();
  ben.pull();
  expect(await newest()).toBe("Indent with two spaces");

  // A pull is no edit, and nor is a new name.
  ana.write(file, text("Indent with three spaces."));
  ana.commit();
  await sleep(1000);
  await mine("Indent with five spaces.");
  const renamed = file.replace("indent", "style");
  ana.git("mv", file, renamed);
  ana.push();
  ben.pull();
  expect(await newest()).toBe("Indent with five spaces");

  ben.write(renamed, text("Indent with six spaces."));
  expect(await newest()).toBe("Indent with six spaces");

  ana.write(renamed, text("Indent with seven spaces."));
  ana.push();
  expect(ben.pull).toThrow();
  await mine("Indent with eight spaces.");
  ben.write(renamed, text("Indent with nine spaces."));
  ben.commit();
  expect(await newest()).toBe("Indent with nine spaces");
}, 120_000);

test("without a yes for that repository nothing of the team's is used, and the person is told once", async () => {
  const [ana, ben] = teammates();
  await shareStash(ana);
  ben.pull();
  await ben.json([...SETUP, "--all"]);
  const first = JSON.parse(await ben.start());
  await ben.settle();
  expect(first).toEqual({ systemMessage: expect.stringContaining(".botholomew/memory") });
  expect([await ben.start(), await ben.stash(), await ben.json(["knowledge", "list"])]).toEqual(["", "", []]);
  await ben.json(SETUP);
  expect(await ben.stash()).toContain("deny");
}, 120_000);

test.each([1, 2])(
  "in a random order of changes and merges (seed %d), no rule is lost or brought back",
  async (seed) => {
    let state = seed;
    const below = (most) => {
      state = (Math.imul(state, 1103515245) + 12345) >>> 0;
      return (state >>> 16) % most;
    };
    const people = [];
    // A union merge stands for a person who keeps both sides of a conflict.
    for (const box of teammates({ "CLAUDE.md": "# Shop\n", ".gitattributes": "CLAUDE.md merge=union\n" })) {
      const project = await openProject(box.dir, { filesDir: box.home, teamDir: box.dir, publish: ["CLAUDE.md"] });
      people.push({ ...box, project, pending: new Set() });
    }
    const rules = new Map();
    const write = ({ project }, logical_path, content) =>
      editKnowledge(project, [{ action: "write", kind: "instruction", logical_path, content }]);
    // The two blocks are made at once, so that their first merge is a conflict.
    const own = people.map((_, index) => `Keep rule own${index}.`);
    for (const [index, person] of people.entries()) await write(person, "own.md", own[index]);
    const exchange = async () => {
      for (const person of [...people, people[0]]) {
        person.pull();
        await dream(person.project);
        person.push();
      }
      people[1].pull();
      for (const person of people) person.pending.clear();
    };
    await exchange();

    for (let step = 0; step < 40; step++) {
      const [person, other] = below(2) ? people : people.toReversed();
      // Two changes to one file that neither has seen would be a conflict, which is for people to settle.
      const free = [...rules.keys()].filter((name) => !other.pending.has(name));
      const [action, name] = [below(8), free[below(free.length || 1)]];
      const [file, content] = [`.botholomew/memory/${name}`, `Keep rule number${step}.`];
      if (action === 7) await exchange();
      else if (action === 6) person.push();
      else if (action === 5) await dream(person.project);
      else if (action === 4 && name) {
        fs.rmSync(path.join(person.dir, file));
        rules.delete(name);
        person.pending.add(name);
      } else if (action === 3 && name) {
        person.write(file, person.read(file).replace(rules.get(name), content));
        rules.set(name, content);
        person.pending.add(name);
      } else {
        const target = action === 2 && name ? name : `rule-${step}.md`;
        await write(person, target, content);
        await share(person.project, [target]);
        rules.set(target, content);
        person.pending.add(target);
      }
      person.commit();
    }

    await exchange();
    const rulesIn = (text) => (text.match(/Keep rule \w+\./g) ?? []).sort();
    for (const [index, { project, read }] of people.entries()) {
      expect((await dream(project)).warnings).toEqual([]);
      expect(rulesIn((await chooseMemories(project)).text)).toEqual([...rules.values(), own[index]].sort());
      const listed = rulesIn(read("CLAUDE.md"));
      expect(listed).toEqual(expect.arrayContaining(own));
      expect(listed).toEqual([...new Set(listed)].filter((rule) => [...rules.values(), ...own].includes(rule)));
      await project.close();
    }
  },
  120_000,
);
