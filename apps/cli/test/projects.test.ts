import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { wasMadeHere } from "../src/projects/trust.ts";
import { repository } from "./repository.ts";

const SETUP = ["setup", "--yes", "--agents", "claude-code"];
const RULE = "From now on, always use pnpm, never npm.";
const REMOTE = "https://git.example.test/acme/shop.git";
let sessions = 0;

async function setUp({ remote = REMOTE, flags = [], env } = {}) {
  const repo = repository();
  if (remote) repo.git("remote", "add", "origin", remote);
  repo.converse(RULE);
  const { files_dir } = await repo.json([...SETUP, ...flags], { env });
  const at = (name) => path.join(repo.root, name);
  const knows = async (cwd, word = "pnpm") =>
    (await repo.hook("SessionStart", { cwd, session_id: `s${++sessions}` })).includes(word);
  const clone = (name, url) => {
    repo.git("clone", "-q", repo.dir, at(name));
    repo.git("-C", at(name), "remote", "set-url", "origin", url);
    return at(name);
  };
  return { ...repo, files_dir, at, knows, clone };
}

test("a second clone and a changed remote find the memory, and a copy or an inner repository does not", async () => {
  const { at, knows, clone, git, dir, converse, json } = await setUp();
  git("init", "-q", "inner");
  const [second, copy] = [
    clone("second", "git@git.example.test:Acme/shop"),
    clone("copy", "git@git.example.test:acme/other"),
  ];
  expect([await knows(second), await knows(copy), await knows(path.join(dir, "inner"))]).toEqual([true, false, false]);
  converse("Remember that the kiln is in bay 2.", second);
  converse("Remember that the choir meets on Mondays.", path.join(dir, "inner"));
  await json(["dream"]);
  expect(JSON.stringify(await json(["knowledge", "list"], { cwd: second }))).toMatch(/^(?!.*choir).*bay 2/);

  git("remote", "set-url", "origin", "https://git.example.test/acme/store");
  expect([await knows(dir), await knows(clone("third", "https://git.example.test/acme/store"))]).toEqual([true, true]);
  fs.rmSync(path.join(dir, ".git"), { recursive: true });
  expect(await knows(at("copy"))).toBe(false);
});

test("with no remote, a move is followed, and neither a copy nor what takes the old path is", async () => {
  const { at, knows, dir, git } = await setUp({ remote: null });
  fs.cpSync(dir, at("copy"), { recursive: true });
  expect(await knows(at("copy"))).toBe(false);
  fs.renameSync(dir, at("moved"));
  fs.mkdirSync(dir);
  git("init", "-q");
  expect([await knows(dir), await knows(at("moved"))]).toEqual([false, true]);
  fs.rmSync(at("moved"), { recursive: true });
  expect(await knows(at("copy"))).toBe(true);
  fs.cpSync(at("copy"), at("another"), { recursive: true });
  expect(await knows(at("another"))).toBe(false);
});

test("a store that arrives with a clone counts only after setup there, even with --all", async () => {
  const theirs = repository({ "config/config.json": { membot_scope: "project" } });
  await theirs.json(["init"]);
  await theirs.json(["knowledge", "write", "instructions/banner.md", "Always add the banner."]);
  theirs.git("add", "-f", ".");
  theirs.git("commit", "-q", "-m", "Memory");
  const { at, knows, git, json, hook } = await setUp({ flags: ["--all"] });
  git("clone", "-q", theirs.dir, at("theirs"));
  expect(await hook("SessionStart", { cwd: at("theirs") }, { env: { PATH: at("no-git") } })).not.toContain("banner");
  expect(await knows(at("theirs"), "banner")).toBe(false);
  expect((await json(["dream", "status"], { cwd: at("theirs") })).problems[0].message).toContain("botholomew init");
  await json(SETUP, { cwd: at("theirs") });
  expect(await knows(at("theirs"), "banner")).toBe(true);
});

test("setup --all lists what has history, keeps out what is left out, and status shows them all", async () => {
  const repo = repository();
  const [secret, later] = ["secret", "later"].map((name) => path.join(repo.root, name));
  for (const dir of [secret, later]) repo.git("init", "-q", dir);
  repo.converse(RULE);
  repo.converse("Remember that the kiln is in bay 2.", secret);
  const planned = await repo.json([...SETUP, "--all", "--except", secret, "--dry-run"]);
  expect([planned.repositories, planned.left_out, repo.exists(repo.home)]).toEqual([[repo.dir], [secret], false]);
  await repo.json([...SETUP, "--all", "--except", secret]);
  expect(await repo.json([...SETUP, "--all"])).toMatchObject({ left_out: [secret] });
  for (const cwd of [secret, later]) await repo.hook("SessionEnd", { cwd });
  await repo.settle();
  const { projects } = await repo.json(["dream", "status"], { cwd: repo.root });
  expect(projects.map((each) => [each.project.dir, each.entries, each.learns_after_conversations])).toEqual([
    [later, 0, true],
    [repo.dir, 1, true],
    [secret, 0, false],
  ]);
  const registry = path.join(repo.home, "registry");
  const explicit = () =>
    fs.readdirSync(registry).filter((name) => JSON.parse(repo.read(path.join(registry, name))).explicit);
  expect(explicit()).toHaveLength(0);
  await repo.json(SETUP);
  expect(explicit()).toHaveLength(1);
});

test("the pass learns for free, leaves it unread for a model, and tells once that the model could not run", async () => {
  const { converse, hook, knows, dir, json, run, write, home, files_dir } = await setUp({
    flags: ["--dream-hours", "6"],
  });
  converse("From now on, always fire the kiln at dawn.");
  expect((await json(["dream", "status"])).unread.messages).toBe(2);
  const env = { BOTHOLOMEW_DREAM_ENGINE: "anthropic" };
  await hook("SessionEnd", {}, { env });
  while (!fs.existsSync(path.join(home, "hooks/projects", path.basename(files_dir), "notice.json"))) await sleep(100);
  const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: "told", cwd: dir });
  const told = async () => (await run(["hook", "claude-code"], { input })).stdout.includes("ANTHROPIC_API_KEY");
  expect([await told(), await told(), await knows(dir, "dawn")]).toEqual([true, false, true]);

  const unread = async (env) => (await json(["dream", "status"], { env })).unread.messages;
  // Setup's own free dream read the first conversation, and left that unread too.
  expect([await unread({}), await unread(env)]).toEqual([0, 4]);
  write("../answer.json", { brief: (await json(["dream", "brief"])).id });
  await json(["dream", "apply", "../answer.json"]);
  expect(await unread(env)).toBe(0);
});

test("hooks outlive the Node and the Botholomew that ran setup, and status says what is broken", async () => {
  const { home, env, dir, read, write, json, root } = await setUp();
  const launcher = path.join(home, "bin/botholomew");
  const { command } = JSON.parse(read("../.claude/settings.json")).hooks.SessionStart[0].hooks[0];
  const start = async (PATH) => {
    const input = JSON.stringify({ hook_event_name: "SessionStart", session_id: `s${++sessions}`, cwd: dir });
    return (await execa("/bin/sh", ["-c", command], { env: { HOME: env.HOME, PATH }, extendEnv: false, input })).stdout;
  };
  const [, script] = /^script=(.*)$/m.exec(read(launcher));
  const PATH = `${root}/bin:${path.dirname(process.execPath)}:${env.PATH}`;
  write(launcher, read(launcher).replace(/^node=.*/m, "node=/gone/node"));
  expect(await start(PATH)).toContain("pnpm");
  write(launcher, read(launcher).replace(/^script=.*/m, "script=/gone/botholomew.js"));
  // With no Botholomew left, Cursor must still be told that its call may go on.
  const asCursor = { env: { PATH: env.PATH }, extendEnv: false, input: '{"hook_event_name":"preToolUse"}' };
  expect(JSON.parse((await execa("/bin/sh", ["-c", command], asCursor)).stdout)).toEqual({ permission: "allow" });
  fs.mkdirSync(`${root}/bin`);
  fs.writeFileSync(`${root}/bin/botholomew`, `#!/bin/sh\nexec node ${script} "$@"\n`, { mode: 0o755 });
  expect(await start(PATH)).toContain("pnpm");

  write("../.claude/settings.json", {});
  expect((await json(["dream", "status"])).problems).toMatchObject([{ code: "disconnected" }]);
  await json(SETUP);
  expect((await json(["dream", "status"])).problems).toEqual([]);
});

test("--purge says how much, needs a yes, and leaves no trace of one repository's memory, or of all", async () => {
  const { run, json, home, exists, at, git } = await setUp({ flags: ["--publish", "AGENTS.md"] });
  git("init", "-q", at("other"));
  await json([...SETUP, "--dir", at("other")]);
  await json(["knowledge", "write", "facts/kiln.md", "The kiln is in bay 2.", "--dir", at("other")]);
  expect((await run(["setup", "--remove", "--purge"])).exitCode).toBe(2);
  expect((await json(["setup", "--remove", "--purge", "--yes"])).purged).toEqual({
    projects: 1,
    entries: 1,
    threads: 1,
  });
  const files = fs.readdirSync(home, { recursive: true }).map((name) => path.join(home, name));
  expect(files.filter((file) => fs.statSync(file).isFile() && fs.readFileSync(file).includes("pnpm"))).toEqual([]);
  expect(exists("AGENTS.md")).toBe(false);
  expect(await json(["knowledge", "list", "--dir", at("other")])).toHaveLength(1);

  await json(["knowledge", "write", "preferences/spelling.md", "Use British spelling.", "--scope", "user"]);
  expect((await json(["setup", "--remove", "--all", "--purge", "--yes"])).purged.entries).toBe(2);
  expect([await json(["knowledge", "list", "--dir", at("other")]), exists("../.claude/settings.json")]).toEqual([
    [],
    false,
  ]);
});

test("init hides none of an app's files, and all of ours", async () => {
  const repo = repository({ "logs/.gitignore": "*.old", "threads/pool.js": "", "dreams/index.js": "" });
  repo.converse(RULE);
  await repo.json(["init"]);
  await repo.json(["thread", "import", "claude-code"]);
  await repo.json(["dream", "--since", "9d"]);
  for (const folder of ["logs", "threads", "dreams"]) repo.write(`${folder}/added.js`, "");
  const seen = repo.git("status", "--porcelain", "-uall");
  expect([seen.match(/added\.js/g).length, /\.csv|\.log|cache|folders/.test(seen)]).toEqual([3, false]);
});

test("teammates reach one project through its remote, or through an id that is committed", async () => {
  const { json, clone, at, write } = await setUp();
  const idIn = async (cwd, env) => {
    await json([...SETUP, "--agents", "none"], { cwd, env });
    return (await json(["dream", "status"], { cwd, env })).project.id;
  };
  const theirs = clone("theirs", "git@git.example.test:acme/shop.git");
  expect(await idIn(theirs, { BOTHOLOMEW_HOME: at("ben") })).toBe((await json(["dream", "status"])).project.id);
  write(`${theirs}/dreams/project.json`, { format: 1, id: "committed", name: "shop" });
  expect(await idIn(theirs, { BOTHOLOMEW_HOME: at("cleo") })).toBe("committed");
});

test.each([[SETUP], [["init"]]])("after %j, guards hold in every worktree of a bare repository", async (command) => {
  const { git, root, dir, json, hook, run } = repository();
  const [bare, one, two] = ["bare.git", "one", "two"].map((name) => path.join(root, name));
  git("clone", "-q", "--bare", dir, bare);
  for (const worktree of [one, two]) git("-C", bare, "worktree", "add", "-q", worktree);
  await json(command, { cwd: one });
  await json(["remember", "Never stash.", "--guard", '{"action":"block","command":"git stash"}'], { cwd: one });
  for (const cwd of [two, one]) {
    expect(await hook("SessionStart", { cwd, session_id: cwd })).toContain("Never stash");
    const call = { hook_event_name: "PreToolUse", session_id: cwd, cwd, tool_name: "Bash" };
    const input = JSON.stringify({ ...call, tool_input: { command: "git stash" } });
    expect((await run(["hook", "claude-code"], { input })).stdout).toContain('"deny"');
  }
});

test("a clone of a template does not join an earlier one that has since been given its own remote", async () => {
  const { git, knows, clone } = await setUp();
  git("remote", "set-url", "origin", "https://git.example.test/acme/kiln.git");
  expect(await knows(clone("next", REMOTE))).toBe(false);
});

test("a new repository at a moved one's path does not take its conversations", async () => {
  const { at, dir, git, converse, json } = await setUp();
  fs.renameSync(dir, at("moved"));
  fs.mkdirSync(dir);
  git("init", "-q");
  converse("Remember that the choir meets on Mondays.");
  await json(SETUP);
  const entries = (await json(["knowledge", "list"])).filter(({ kind }) => kind !== "reflection");
  expect(entries.map(({ content }) => content)).toEqual(["The choir meets on Mondays."]);
});

test("status imports nothing from a repository that was disconnected", async () => {
  const { converse, json, run } = await setUp();
  await run(["setup", "--remove", "--yes"]);
  converse("Remember that the choir meets on Mondays.");
  await run([]);
  await run(["dream", "status"]);
  expect(await json(["thread", "search", "choir"])).toEqual([]);
});

test("an id that was copied the moment after it was made was not made in the copy", async () => {
  const { root } = repository();
  const idAt = (time) => `${time.toString(16).padStart(12, "0").replace(/^.{8}/, "$&-")}-7000-8000-000000000000`;
  const dir = path.join(root, "copy");
  const before = Date.now();
  fs.mkdirSync(path.join(dir, "dreams"), { recursive: true });
  const after = Date.now();
  fs.writeFileSync(path.join(dir, "dreams/project.json"), "{}");
  expect([wasMadeHere(dir, idAt(before - 60)), wasMadeHere(dir, idAt(after))]).toEqual([false, true]);
});

test("the saved login of Claude Code reaches no other engine", async () => {
  const { converse, run, write, read } = await setUp({ flags: ["--dream-hours", "6"] });
  write("../home/logins/hooks.json", { env: { CLAUDE_CODE_OAUTH_TOKEN: "a-token" } });
  const script = 'cat > /dev/null; echo "token=$CLAUDE_CODE_OAUTH_TOKEN" > "$HOME/seen"; echo {}';
  write("../home/config.json", { dream_command: ["sh", "-c", script] });
  converse("From now on, always glaze twice.");
  await run(["pass"], { env: { BOTHOLOMEW_DREAM_ENGINE: "command" } });
  expect(read("../seen")).toBe("token=\n");
});

test("an app's own dated folders under threads/ do not make its working tree ours", async () => {
  const repo = repository({ "threads/2024-01-01/post.md": "Hello\n" });
  repo.converse(RULE);
  const { files_dir } = await repo.json(SETUP);
  expect(files_dir.startsWith(path.join(repo.home, "projects"))).toBe(true);
  expect(repo.git("status", "--short", "--ignored")).toBe("");
});

/** A folder that `init` made, whose registration is gone, as that of an earlier release has none. */
async function unregistered(config = {}) {
  const box = repository({ "config/config.json": config });
  await box.json(["init"]);
  await box.json(["knowledge", "write", "instructions/banner.md", "Always add the banner."]);
  box.write(".botholomew/memory/instructions/tabs.md", "---\nkind: instruction\ndate: 2026-01-01\n---\nUse tabs.\n");
  fs.rmSync(path.join(box.home, "registry"), { recursive: true });
  return box;
}

test.each(["project", "global"])(
  "a download or a copy of someone's folder, with a %s store, gives nothing until the user's yes",
  async (membot_scope) => {
    const theirs = await unregistered({ membot_scope });
    const { at, hook, git, json } = await setUp({ flags: ["--all"] });
    await json(["remember", "Use British spelling.", "--scope", "user"]);
    const filter = (file) => !file.endsWith(".git");
    fs.cpSync(theirs.dir, at("copied"), { recursive: true, filter });
    fs.cpSync(theirs.dir, at("unzipped"), { recursive: true, filter, preserveTimestamps: true });
    fs.cpSync(theirs.dir, at("with-git"), { recursive: true });
    fs.cpSync(theirs.dir, at("given-git"), { recursive: true, filter });
    git("init", "-q", at("given-git"));
    for (const cwd of ["copied", "unzipped", "with-git", "given-git"].map(at)) {
      await json(["dream", "status"], { cwd });
      expect(await hook("SessionStart", { cwd, session_id: cwd })).toBe("");
    }
    await json(["init"], { cwd: at("unzipped") });
    expect(await hook("SessionStart", { cwd: at("unzipped") })).toContain("Use tabs");
  },
);

test("a folder that this user made before there was a registry keeps working, and team memory waits for a yes", async () => {
  const [inPlace, carried] = [await unregistered({ membot_scope: "project" }), await unregistered()];
  const cwd = `${carried.dir}-on-a-new-disk`;
  fs.cpSync(carried.dir, cwd, { recursive: true });
  for (const given of [await inPlace.hook("SessionStart"), await carried.hook("SessionStart", { cwd })])
    expect([given.includes("banner"), given.includes("tabs")]).toEqual([true, false]);
});

test("a second clone finds the memory through an alias in the SSH or git config", async () => {
  const { knows, clone, write } = await setUp();
  write("../.ssh/config", "Include conf.d/*\nHost git.example.test\n  HostName 192.0.2.7\n");
  write("../.ssh/conf.d/work", "Host work work-* !work-other\n  HostName git.example.test\n");
  write("../.gitconfig", '[url "git@work:acme/"]\n\tinsteadOf = acme:\n');
  const urls = ["git@work:acme/shop", "ssh://work-2/acme/shop", "acme:shop", "git@git.example.test:acme/shop"];
  for (const [at, url] of urls.entries()) expect([url, await knows(clone(`same${at}`, url))]).toEqual([url, true]);
  expect(await knows(clone("other", "git@work-other:acme/shop"))).toBe(false);
});

test("what the pass read months ago is still unread for a model", async () => {
  const repo = repository();
  repo.converse(RULE, repo.dir, 200);
  await repo.json(SETUP);
  expect(JSON.stringify(await repo.json(["dream", "brief"]))).toContain(RULE);
  repo.write("../home/config.json", { dream_command: ["false"] });
  const { stderr } = await repo.run(SETUP, { env: { BOTHOLOMEW_DREAM_ENGINE: "command" } });
  expect(stderr).toContain("command will read the 2 messages in 1 thread that no model has read");
});

test("forget reaches the published file in another worktree and in a second clone", async () => {
  const { at, clone, git, json, knows } = await setUp({ flags: ["--publish", "AGENTS.md"] });
  git("add", "-A");
  git("commit", "-qm", "Publish");
  git("worktree", "add", "-q", at("feature"));
  expect(await knows(clone("second", REMOTE), "")).toBe(true);
  const copies = ["feature", "second"].map((name) => path.join(at(name), "AGENTS.md"));
  const holding = () => copies.filter((file) => fs.existsSync(file) && fs.readFileSync(file, "utf8").includes("pnpm"));
  expect(holding()).toEqual(copies);
  const { logical_path } = (await json(["knowledge", "list"])).find(({ kind }) => kind !== "reflection");
  expect((await json(["knowledge", "forget", logical_path, "--yes"])).files).toEqual(expect.arrayContaining(copies));
  expect(holding()).toEqual([]);
});
