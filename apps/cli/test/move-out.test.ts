import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, test } from "@jest/globals";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { repository } from "./repository.ts";
import { CLI } from "./sandbox.ts";

const KILLER = fileURLToPath(new URL("kill-on-write.mjs", import.meta.url));
const PAUSER = fileURLToPath(new URL("pause-move.mjs", import.meta.url));
const ID = "019cadcf-c240-751c-8217-e9aeb153d435";
const AT = "2026-03-02T09:00:00.000Z";
const META = JSON.stringify({ type: "chat_session", task_id: null, title: "", started_at: AT }).replaceAll('"', '""');

/** What the setup of release ddced68 leaves, and a file that the app has since put beside ours. */
const LEFT = {
  ".git/info/exclude": "*.swp\n# Botholomew\n/dreams/\n/threads/\n/logs/\n/DREAMS.md\n/DREAMS.archive.md\n/notes.md\n",
  "dreams/project.json": { format: 1, id: ID, name: "project" },
  "dreams/.gitignore": "*\n!.gitignore\n!project.json\n",
  "threads/.gitignore": "# Conversations are private. Delete this file to commit them.\n*\n!.gitignore\n",
  [`threads/2026-03-02/${ID}.csv`]: `created_at,role,kind,content,tool_name,tool_input,duration_ms,token_count
${AT},system,thread_meta,"${META}",,,,
${AT},user,message,Never fire the kiln overnight.,,,,
`,
  "logs/.gitignore": "*\n!.gitignore\n",
  "logs/botholomew.log": "",
  "logs/app.js": "",
  "DREAMS.md": "A note of mine.\n",
  [`../home/projects/${ID}.json`]: { setup_agents: [], dream_engine: "local" },
};

// The kills fall among the copies, just before and after the registry is written, and among the deletions.
test.each([4, 11, 12, 15])(
  "a repository that an earlier setup made is moved whole, after a kill at write %i",
  async (at) => {
    const repo = repository();
    for (const [name, content] of Object.entries(LEFT)) repo.write(name, content);
    await repo.json(["knowledge", "write", "instructions/tabs.md", "Indent with tabs."]);
    const expectWhole = async (session_id) => {
      expect(await repo.hook("SessionStart", { session_id })).toContain("tabs");
      expect(await repo.json(["thread", "search", "overnight", "--role", "user"])).toHaveLength(1);
    };
    const setup = ["setup", "--yes", "--agents", "none"];
    const killed = await repo.run(setup, { env: { NODE_OPTIONS: `--import=${KILLER}`, KILL_AT: String(at) } });
    expect(killed.signal).toBe("SIGKILL");
    await expectWhole("one");
    const { files_dir } = await repo.json(setup);
    await expectWhole("two");
    expect(fs.readFileSync(`${files_dir}/DREAMS.md`, "utf8")).toContain("A note of mine.");
    expect(repo.git("status", "--porcelain", "--ignored", "-uall")).toBe("?? logs/app.js\n");
    expect(repo.read(".git/info/exclude")).toBe("*.swp\n/notes.md\n");
  },
);

const SETUP = ["setup", "--yes", "--agents", "none"];

/** A repository as an earlier setup left it, which a hook has since met. */
async function leftInTree() {
  const repo = repository();
  repo.git("remote", "add", "origin", "https://git.example.test/acme/shop.git");
  for (const [name, content] of Object.entries(LEFT)) repo.write(name, content);
  await repo.json(["knowledge", "write", "instructions/tabs.md", "Indent with tabs."]);
  await repo.hook("SessionStart");
  return repo;
}

test("moving a copy of the repository leaves what was moved from the first", async () => {
  const repo = await leftInTree();
  const copy = `${repo.dir}-copy`;
  fs.cpSync(repo.dir, copy, { recursive: true });
  await repo.hook("SessionStart", { cwd: copy });
  repo.write("DREAMS.md", "A later note.\n");
  const { files_dir } = await repo.json(SETUP);
  expect(await repo.json(SETUP, { cwd: copy })).toMatchObject({ files_dir });
  expect(repo.read(`${files_dir}/DREAMS.md`)).toContain("A later note.");
  expect(repo.read(`${copy}/DREAMS.md`)).toContain("A note of mine.");
});

test("a repository that was backed up before its move finds its memory on a new machine", async () => {
  const [old, next] = [await leftInTree(), repository()];
  await old.json(["backup", `${next.root}/all.tgz`]);
  fs.rmSync(old.dir, { recursive: true });
  next.git("remote", "add", "origin", "git@git.example.test:acme/shop");
  await next.json(["restore", `${next.root}/all.tgz`]);
  expect(await next.hook("SessionStart")).toContain("tabs");
  expect(await next.json(["thread", "search", "overnight", "--role", "user"])).toHaveLength(1);
});

test.each(["global", "project"])("with a %s store, nothing that is written during the move is lost", async (scope) => {
  const repo = repository({ "config/config.json": { membot_scope: scope } });
  for (const [name, content] of Object.entries(LEFT)) repo.write(name, content);
  await repo.json(["knowledge", "write", "instructions/tabs.md", "Indent with tabs."]);
  // Setup stops after its copies, for as long as this file is there.
  const gate = `${repo.root}/gate`;
  const moving = repo.json(SETUP, { env: { NODE_OPTIONS: `--import=${PAUSER}`, PAUSE_WHILE: gate } });
  while (!repo.exists(gate)) await sleep(20);
  fs.appendFileSync(`${repo.dir}/threads/2026-03-02/${ID}.csv`, `${AT},user,message,Glaze the mugs twice.,,,,\n`);
  const writing = repo.json(["remember", "Always wedge the clay."]);
  await Promise.race([writing, sleep(3000)]);
  fs.rmSync(gate);
  await Promise.all([moving, writing]);
  expect(await repo.hook("SessionStart")).toMatch(/^(?=.*tabs)(?=.*wedge)/s);
  expect(await repo.json(["thread", "search", "mugs", "--role", "user"])).toHaveLength(1);
  expect(repo.git("status", "--porcelain", "--ignored", "-uall")).toBe("?? logs/app.js\n");
});

test("--remove takes the published block out of a repository that is yet to be moved", async () => {
  const repo = repository();
  for (const [name, content] of Object.entries(LEFT)) repo.write(name, content);
  repo.write(`../home/projects/${ID}.json`, { setup_agents: [], dream_publish: ["CLAUDE.md"] });
  await repo.json(["remember", "Indent with tabs."]);
  expect(repo.read("CLAUDE.md")).toContain("tabs");
  await repo.json(["setup", "--remove"]);
  expect(repo.exists("CLAUDE.md")).toBe(false);
});

test("a conversation that was open during the move puts nothing back in the working tree, and is told why", async () => {
  const repo = await leftInTree();
  const client = new Client({ name: "test", version: "1.0.0" });
  const server = { command: process.execPath, args: [CLI, "mcp", "--anywhere"], cwd: repo.dir, env: repo.env };
  await client.connect(new StdioClientTransport(server));
  await repo.json(SETUP);
  const quote = "Always wedge the clay.";
  repo.converse(quote);
  const { content } = await client
    .callTool({ name: "remember", arguments: { content: quote, quote } })
    .finally(() => client.close());
  expect(content[0].text).toContain("Setup has moved");
  expect(repo.git("status", "--porcelain", "--ignored", "-uall")).toBe("?? logs/app.js\n");
});

test("--remove --all finds a repository that was never registered through its history, or says that it did not", async () => {
  const repo = repository();
  for (const [name, content] of Object.entries(LEFT)) repo.write(name, content);
  repo.write(`../home/projects/${ID}.json`, { setup_agents: [], dream_publish: ["CLAUDE.md"] });
  await repo.json(["remember", "Indent with tabs."]);
  const remove = (...flags) => repo.run(["setup", "--remove", "--all", "--yes", ...flags], { cwd: repo.root });
  expect((await remove("--dry-run")).stderr).toContain(`${ID}.json was not found`);
  repo.converse("Hello");
  expect((await remove("--purge")).stderr).toContain(`The memory of ${repo.dir} stays`);
  expect(repo.exists("CLAUDE.md")).toBe(false);
});
