import { expect, test } from "@jest/globals";
import { repository } from "./repository.ts";

const GUARD = '{"action": "block", "command": "git stash"}';

async function remembering() {
  const box = repository();
  await box.json(["setup", "--yes", "--agents", "claude-code"]);
  await box.json(["remember", "Never use git stash.", "--path", "stash.md", "--guard", GUARD]);
  await box.json(["remember", "Be brief.", "--path", "brief.md", "--scope", "user"]);
  await box.json(["remember", "Sign the tags.", "--path", "tags.md"]);
  const known = async () =>
    (await box.json(["knowledge", "list"])).map((each) => [each.scope, each.logical_path, each.content, each.guard]);
  return { ...box, known };
}

test("a bare undo takes back the latest change, whichever command made it, and says what that was", async () => {
  const { run, json, known } = await remembering();
  const before = await known();
  for (const [command, said] of [
    [["guard", "rm", "stash.md"], "Its guard was removed."],
    [["guard", "set", "stash.md", GUARD.replace("block", "check")], "Its guard checks"],
    [["knowledge", "write", "stash.md", "Stash freely."], "+ Stash freely."],
    [["knowledge", "mv", "stash.md", "git.md"], "moved from stash.md"],
    [["knowledge", "mv", "stash.md", "--to", "user"], "Moved to the user"],
    [["knowledge", "rm", "stash.md"], "stash.md instruction, retired"],
    [["knowledge", "rm", "brief.md"], "brief.md instruction, retired"],
    [["knowledge", "write", "kind.md", "Be kind.", "--scope", "user"], "Be kind."],
  ]) {
    await json(command);
    expect((await run(["dream", "undo"])).stdout).toContain(said);
    expect([command, await known()]).toEqual([command, before]);
  }
}, 120_000);

test("after a change that cannot be undone, a bare undo takes back nothing, and gives the id of the one before", async () => {
  const { run, json, known } = await remembering();
  await json(["knowledge", "export", "all.jsonl"]);
  const refuses = async (box, what) => {
    const { exitCode, stderr } = await box.run(["dream", "undo"]);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining(`the latest change was ${what}`)]);
    return /undo ([\w-]+)`/.exec(stderr)[1];
  };
  await json(["share", "stash.md"]);
  const before = await known();
  const id = await refuses({ run }, "a share");
  await json(["remember", "Feed the fish.", "--path", "fish.md"]);
  await json(["knowledge", "forget", "fish.md", "--yes"]);
  expect([await refuses({ run }, "a forget"), await known()]).toEqual([id, before]);
  expect(await json(["dream", "undo", id])).toMatchObject({ changes: [{ content: "Sign the tags." }] });

  const env = { BOTHOLOMEW_MEMBOT_SCOPE: "project" };
  await json(["knowledge", "import", "all.jsonl"], { env });
  await refuses({ run: (args) => run(args, { env }) }, "an import");
}, 120_000);
