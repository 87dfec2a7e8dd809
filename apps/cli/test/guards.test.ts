import fs from "node:fs";
import path from "node:path";
import { openThreads } from "@botholomew/threads";
import { expect, test } from "@jest/globals";
import { createDatabase, describePostgres } from "../../../packages/knowledge/test/postgres.ts";
import { repository } from "./repository.ts";

const STASH = { action: "block", command: "git stash" };
const VERIFY = { action: "check", command: "git push", unless_ran: "make test" };
const EDIT = ["Edit", { file_path: "a.ts", old_string: "a", new_string: "b" }];

/** A project with guards by name, and a stand-in for Claude Code that asks the hook and keeps a log. */
async function guarded(guards, env = {}) {
  const repo = repository();
  Object.assign(repo.env, env);
  await repo.json(["init"]);
  const add = (name, guard, ...more) =>
    repo.json([
      "remember",
      `The ${name} rule.`,
      "--path",
      `instructions/${name}.md`,
      "--guard",
      JSON.stringify(guard),
      ...more,
    ]);
  for (const [name, guard] of Object.entries(guards)) await add(name, guard);
  const transcript_path = path.join(repo.root, "one.jsonl");
  const log = (block, file = transcript_path) => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.appendFileSync(
      file,
      `${JSON.stringify({ timestamp: new Date().toISOString(), message: { content: [block] } })}\n`,
    );
  };
  const send = async (input, agent = "claude-code") => {
    const all = { hook_event_name: "PreToolUse", session_id: "one", cwd: repo.dir, transcript_path, ...input };
    const { exitCode, stdout, stderr } = await repo.run(["hook", agent], { input: JSON.stringify(all) });
    expect([exitCode, stderr]).toEqual([0, ""]);
    return JSON.parse(stdout || "{}");
  };
  let calls = 0;
  /** Returns "deny", "ask" or "ran". */
  async function call(made, { fails = false, allows = false, content = "", ...more } = {}) {
    const [[name, input], id] = [typeof made === "string" ? ["Bash", { command: made }] : made, `t${++calls}`];
    const file = more.agent_id && path.join(repo.root, "one/subagents", `agent-${more.agent_id}.jsonl`);
    log({ type: "tool_use", id, name, input }, file);
    const answer = await send({ tool_name: name, tool_input: input, tool_use_id: id, ...more });
    const decision = answer.hookSpecificOutput?.permissionDecision;
    log(
      { type: "tool_result", tool_use_id: id, is_error: fails || (decision !== undefined && !allows), content },
      file,
    );
    return decision ?? "ran";
  }
  const each = async (...all) => {
    const decisions = [];
    for (const made of all) decisions.push(await call(made));
    return decisions.join(" ");
  };
  return { ...repo, add, send, call, each, log };
}

test("a check is held once, passes after its command, and is held again after an edit, a subagent's too", async () => {
  const { each, call } = await guarded({ verify: VERIFY });
  expect(await each("git push", "git push", EDIT, "git push")).toBe("deny ran ran deny");
  await call("make test", { fails: true });
  expect(await each("git push a", "make test", "git push b")).toBe("deny ran ran");
  await call(EDIT, { agent_id: "s" });
  expect([await call("git push b"), await call("git push b", { agent_id: "s" })]).toEqual(["deny", "deny"]);
});

test("a command in the background counts once it has succeeded, unless an edit came meanwhile", async () => {
  const { call, log } = await guarded({ verify: VERIFY });
  const start = (id) =>
    call("make test", { content: `Command running in background with ID: ${id}. Output is in a file.` });
  const end = (id, how) =>
    log({
      type: "text",
      text: `<task-notification>\n<task-id>${id}</task-id>\n<summary>Background command "Test" ${how}</summary>`,
    });
  await start("a");
  expect(await call("git push 1")).toBe("deny");
  end("a", "failed with exit code 1");
  await start("b");
  await call(EDIT);
  end("b", "completed (exit code 0)");
  expect(await call("git push 2")).toBe("deny");
  await start("c");
  end("c", "completed (exit code 0)");
  expect(await call("git push 3")).toBe("ran");
});

test("the user's own entries are read, and their guards listed, set and removed, outside any project", async () => {
  const { add, json, root: cwd } = await guarded({ verify: VERIFY });
  await add("stash", STASH, "--scope", "user");
  const entry = { logical_path: "instructions/stash.md" };
  for (const words of [["list"], ["search", "stash"]])
    expect(await json(["knowledge", ...words], { cwd })).toMatchObject([{ ...entry, scope: "user" }]);
  expect(await json(["knowledge", "read", entry.logical_path], { cwd })).toMatchObject(entry);
  await json(["guard", "set", "instructions/stash.md", JSON.stringify({ ...STASH, action: "check" })], { cwd });
  expect(await json(["guard", "list"], { cwd })).toMatchObject([{ scope: "user", acts: "check" }]);
  await json(["guard", "rm", "instructions/stash.md"], { cwd });
  expect(await json(["guard", "list"], { cwd })).toEqual([]);
});

test("another edit to the same file does not pass as the held one made again", async () => {
  const { each } = await guarded({ generated: { action: "check", edit: "a.ts" } });
  expect(await each(EDIT, ["Edit", { ...EDIT[1], old_string: "c" }], EDIT)).toBe("deny deny ran");
});

test("no retry lifts a block, and it is paused once the person has overruled it twice running", async () => {
  const { each, call, json } = await guarded({ stash: STASH });
  expect(await each(...Array(7).fill("git stash"))).toBe(`deny${" ask".repeat(6)}`);
  expect(await call("git stash", { permission_mode: "bypassPermissions" })).toBe("deny");
  for (const _ of [1, 2]) expect(await call("git stash", { allows: true })).toBe("ask");
  expect(await call("git stash -u")).toBe("ran");
  expect((await json(["dream", "status"])).guards).toMatchObject([
    { acts: "off", activity: { held: 2, complied: 0, overruled: 2 } },
  ]);
  const [{ id, reason }] = await json(["dream", "review"]);
  expect(reason).toContain("overruled");
  await json(["dream", "review", "--keep", id]);
  expect(await call("git stash -u")).toBe("deny");
});

test("a check that is repeated unchanged five times running is paused", async () => {
  const { each, run } = await guarded({ verify: VERIFY });
  const twice = (names) => names.flatMap((name) => [`git push ${name}`, `git push ${name}`]);
  expect(await each(...twice([1]), "git push once", ...twice([2, 3, 4, 5, 6]))).toBe(
    `deny ran deny${" deny ran".repeat(5)}`,
  );
  expect(await each("git push 7")).toBe("ran");
  expect((await run(["dream", "status"])).stdout).toContain("has held 7 calls; the agent made 6 again. It is paused");
});

test("the agent has complied only once its turn is over, and a subagent's holds are settled with it", async () => {
  const { call, send, run } = await guarded({ stash: STASH });
  const list = async () => (await run(["guard", "list"])).stdout;
  await call("git stash");
  await call("git stash", { agent_id: "s" });
  await send({ hook_event_name: "Stop", session_id: "another" });
  expect(await list()).toContain("It has held 2 calls.");
  await send({ hook_event_name: "Stop" });
  expect(await list()).toContain("It has held 2 calls; the agent complied on 2.");
  expect(await call("git stash")).toBe("ask");
  await send({ hook_event_name: "Stop" });
  expect(await list()).toContain("It has held 2 calls; the agent complied on 1 and made 1 again.");
});

test("a stop guard holds once, and what changed on the branch satisfies it", async () => {
  const { send, call, git, write } = await guarded({
    migrate: { action: "block", stop: true, if_changed: "a.ts", unless_changed: "migrations/*" },
  });
  const stop = (stop_hook_active = false) => send({ hook_event_name: "Stop", stop_hook_active });
  expect(await stop()).toEqual({});
  await call(EDIT);
  expect(await stop()).toMatchObject({ decision: "block", reason: expect.stringContaining("change `migrations/*`") });
  expect([await stop(true), await stop()]).toEqual([{ systemMessage: expect.stringContaining("without meeting") }, {}]);
  await call(EDIT);
  expect(await stop(true)).toEqual({});
  git("branch", "-M", "main");
  git("checkout", "-qb", "topic");
  write("migrations/1.sql", "");
  git("add", "migrations");
  git("commit", "-qm", "Migrate");
  expect(await stop()).toEqual({});
});

test("the branch is the one that is checked out where the command runs", async () => {
  const { call, git, root } = await guarded({
    branch: { action: "block", command: "git commit", branch: "main" },
  });
  git("branch", "-M", "main");
  expect(await call("git commit")).toBe("deny");
  git("worktree", "add", "-q", "../other");
  expect([await call("cd ../other && git commit"), await call("git -C ../other commit")]).toEqual(["ran", "ran"]);
  git("worktree", "add", "-q", path.join(root, "work"));
  expect(await call(`cd ~/work && git commit`)).toBe("ran");
  git("checkout", "-qb", "topic");
  expect(await call("git commit")).toBe("ran");
});

test("a project's guard holds in a clone where no conversation has started, and not in a copy with another remote", async () => {
  const { each, git } = await guarded({ stash: STASH, rust: { action: "block", edit: "src/*.rs" } });
  git("add", "-A");
  git("commit", "-qm", "Start", "--allow-empty");
  for (const name of ["../clone", "../fork"]) git("clone", "-q", ".", name);
  git("-C", "../fork", "remote", "set-url", "origin", "https://example.com/other/fork.git");
  expect(await each("cd ../clone && git stash", "git -C ../clone stash", "echo a > ../clone/src/a.rs")).toBe(
    "deny deny deny",
  );
  expect(await each("cd ../clone && git status", "cd ../fork && git stash")).toBe("ran ran");
});

test("a project's guard holds in its own folders, whichever conversation goes there, and the user's everywhere", async () => {
  const { call, add, json, git, dir, root, write } = await guarded({
    stash: STASH,
    rust: { action: "block", edit: "*.rs" },
    verify: VERIFY,
  });
  await add("reset", { action: "block", command: "git reset" }, "--scope", "user");
  const other = path.join(root, "my b");
  git("init", "-q", other);
  git("worktree", "add", "-q", "../tree");
  write("sub/a.txt", "");
  await json(["init"], { cwd: other });
  for (const guard of [{ command: "npm install" }, { edit: "*.lock" }])
    await json(["remember", `No ${Object.values(guard)}.`, "--guard", JSON.stringify({ action: "block", ...guard })], {
      cwd: other,
    });
  git("init", "-q", "nested");
  await json(["init"], { cwd: path.join(dir, "nested") });
  await json(["remember", "No yarn.", "--guard", '{"action":"block","command":"yarn"}'], {
    cwd: path.join(dir, "nested"),
  });
  const writing = (file_path) => ["Write", { file_path, content: "a" }];
  const expected = [
    ...[
      "cd '../my b' && git stash",
      'git -C "$HOME/my b" stash',
      "cd .. && cd my\\ b; git stash",
      "mkdir ../new && cd ../new && git stash",
      "cd '../my b' && echo a > a.rs",
      writing(`${other}/new/a.rs`),
      ["exec_command", { cmd: "git stash", workdir: other }],
      "(cd '../my b' && ls); npm install",
      "cd $OTHER && npm install",
      "cd sub && yarn",
    ].map((made) => [made, "ran"]),
    ...[
      "cd sub && git stash",
      "cd nested && yarn",
      "git -C ../tree stash",
      "cd $OTHER/.. && git stash",
      "cd ../missing; git stash",
      "(cd '../my b' && ls); git stash",
      `bash -c 'cd ..' && git stash && echo ''`,
      'echo "$(cd .. && pwd)" && git stash',
      "cd .. && cd - && git stash",
      "pushd ..; popd; git stash",
      `cd .. && git --git-dir=${dir}/.git stash`,
      `cd .. && echo a > ${dir}/a.rs`,
      "cd '../my b' && git reset",
      "cd '../my b' && make test; cd - && git push",
      "cd '../my b' && npm install",
      "npm --prefix '../my b' install",
      'echo a > "../my b/a.lock"',
      writing(`${other}/a.lock`),
    ].map((made) => [made, "deny"]),
    ["cd '../my b' && make test", "ran"],
    ["git push a", "deny"],
    ["cd sub && make test", "ran"],
    ["git push b", "ran"],
  ];
  const found = [];
  for (const [made] of expected) found.push([made, await call(made)]);
  expect(found).toEqual(expected);

  const threads = openThreads(dir);
  const { id } = await threads.create({ type: "chat_session" });
  const lines = [
    "cd '../my b' && git stash",
    "git -C ../tree stash",
    "cd '../my b' && git reset",
    "cd /gone; git stash",
  ];
  const asCall = (command) => ({
    role: "assistant",
    kind: "tool_use",
    content: "",
    tool_name: "Bash",
    tool_input: JSON.stringify({ command }),
  });
  await threads.append(id, lines.map(asCall));
  expect((await json(["guard", "test"])).map(({ sequence }) => sequence).sort()).toEqual([2, 3, 4]);
}, 60_000);

test("each host gets its own answer, and none is granted anything", async () => {
  const { send } = await guarded({ stash: STASH });
  const input = { tool_name: "Bash", tool_input: { command: "git stash" } };
  for (const _ of [1, 2])
    expect(await send(input, "codex")).toEqual({
      systemMessage: 'Botholomew held a call: "The stash rule." (instructions/stash.md)',
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: "deny",
        permissionDecisionReason: expect.stringContaining("Rule: The stash rule."),
      },
    });
  expect(
    await send({ ...input, hook_event_name: "BeforeTool", tool_name: "run_shell_command" }, "gemini"),
  ).toMatchObject({ decision: "deny" });
  expect(await send({ ...input, tool_input: { command: "git status" } })).toEqual({});
  expect(await send({ ...input, hook_event_name: "preToolUse", cwd: "/" })).toEqual({ permission: "allow" });
  expect(await send({ ...input, timestamp: "2026-01-01T00:00:00Z" })).toEqual({});
});

test("the next call sees every change, and a forgotten guard leaves no text behind", async () => {
  const { call, add, json, home, write } = await guarded({});
  const seen = [await call("git zzstash")];
  const after = async (change) => seen.push(await change.then(() => call(`git zzstash ${seen.length}`)));
  await after(add("stash", { ...STASH, command: "git zzstash" }, "--scope", "user"));
  await after(json(["guard", "rm", "instructions/stash.md"]));
  await after(json(["guard", "set", "instructions/stash.md", JSON.stringify({ ...STASH, command: "git zzstash" })]));
  await after(Promise.resolve(write(`${home}/config.json`, { hook_enabled: false })));
  await after(Promise.resolve(write(`${home}/config.json`, {})));
  await json(["knowledge", "forget", "instructions/stash.md", "--yes"]);
  const files = fs.readdirSync(home, { recursive: true }).map((file) => path.join(home, file));
  expect(
    files.filter((file) => fs.statSync(file).isFile() && /zzstash|stash rule/.test(fs.readFileSync(file, "latin1"))),
  ).toEqual([]);
  await after(Promise.resolve());
  const { id } = await add("again", { ...STASH, command: "git zzstash" });
  await after(Promise.resolve());
  await after(json(["dream", "undo", id]));
  expect(seen.join(" ")).toBe("ran deny ran deny ran deny ran deny ran");
});

test("a broken store holds nothing, and the log says why", async () => {
  const { call, write, read, home } = await guarded({ stash: STASH });
  expect(await call("git stash")).toBe("deny");
  write(`${home}/knowledge.db`, "not a database, whatever its name says");
  expect([await call("git stash"), await call("git stash")]).toEqual(["ran", "ran"]);
  expect(read(`${home}/logs/hooks.log`)).toMatch(/"level":50.*knowledge\.db/);
});

test("a malformed guard is refused with the reason", async () => {
  const { run, json } = await guarded({});
  for (const [guard, reason] of [
    ["{action: block}", "not JSON"],
    ['{"action": "block"}', "exactly one trigger"],
  ])
    expect(await run(["remember", "Never stash.", "--guard", guard])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(reason),
    });
  expect(await json(["knowledge", "list"])).toEqual([]);
});

describePostgres("a shared store", () => {
  test("a teammate's guard holds from the next start, and one's own at once", async () => {
    const { call, add, send, json, root } = await guarded({}, { BOTHOLOMEW_KNOWLEDGE_URL: await createDatabase() });
    expect(await call("git stash")).toBe("ran");
    await json(["remember", "Never stash.", "--guard", JSON.stringify(STASH)], {
      env: { BOTHOLOMEW_HOME: `${root}/theirs` },
    });
    await send({ hook_event_name: "SessionStart", source: "startup" });
    expect(await call("git stash")).toBe("deny");
    await add("verify", VERIFY);
    expect(await call("git push")).toBe("deny");
  });
});
