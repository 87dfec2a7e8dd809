import { describe, expect, test } from "@jest/globals";
import { sandbox } from "./sandbox.ts";

const DEEP = `${"[".repeat(1e5)}${"]".repeat(1e5)}`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each(
  [
    ["dream apply a.json", "a.json", `{"facts":${DEEP}}`, /nested too deeply/],
    ["dream apply a.json", "a.json", utf16('\ufeff{"facts":[]}'), /a.json is not UTF-8/],
    ["dream apply a.json", "a.json", utf16('{"facts":[]}'), /a.json is not UTF-8/],
    ["dream", "config/config.json", `{"dream_publish":${DEEP}}`, /config.json is nested too deeply/],
    ["dream", "config/config.json", utf16("{}"), /config.json is not UTF-8/],
    ["dream", "dreams/project.json", utf16("\ufeff{}"), /project.json is not UTF-8/],
    ["knowledge import a.jsonl", "a.jsonl", utf16("{}\n"), /not UTF-8/],
  ].map(([command, file, content, cause]) => ({ command, file, content, cause })),
)("`$command` says of $file: $cause", async ({ command, file, content, cause }) => {
  const result = await sandbox({ [file]: content }).run(command.split(" "));
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(cause) });
});

describe("words that look like options", () => {
  const contents = async (box) => (await box.json(["knowledge", "list"])).map(({ content }) => content).sort();

  test("after `--`, they fill a command's arguments", async () => {
    const box = sandbox();
    const { id } = await box.json(["remember", "Always alpha."]);
    await box.run(["remember", "--", "--force", "is", "banned."]);
    await box.run(["knowledge", "write", "--", "facts/a.md", "- a list"]);
    await box.run(["dream", "undo", "--", id]);
    expect(await contents(box)).toEqual(["- a list", "--force is banned."]);
    for (const command of [["recall"], ["knowledge", "search"]])
      expect((await box.run([...command, "--", "--force"])).stdout).toContain("is banned");
    await box.run(["knowledge", "rm", "--", "facts/a.md", "instructions/force-banned.md"]);
    expect(await contents(box)).toEqual([]);
  });

  test("a text may end in the word help", async () => {
    const box = sandbox();
    await box.run(["remember", "Always", "ask", "for", "help"]);
    expect((await box.run(["knowledge", "search", "help"])).stdout).toContain("Always ask for help");
    expect((await box.run(["knowledge", "help"])).stdout).toContain("Commands:");
  });

  test("a list's flag may be repeated", async () => {
    const planned = await sandbox().json(["setup", "--dry-run", "--agents", "codex", "--agents", "gemini"]);
    expect(planned.agents).toEqual(["codex", "gemini"]);
  });

  test.each([
    ["setup --no-publish -y", "There is no --no-publish"],
    ["dream --no-since", "There is no --no-since"],
    ["dream approve 1 --no-only", "There is no --no-only"],
    ["knowledge list --no-dir", "There is no --no-dir"],
    ["knowledge write a.md -f b.txt -- text", "mutually exclusive"],
    ["setup --remove --all --except . --purge -y", "--except does not go with --remove"],
  ])("`%s` is wrong usage", async (command, cause) => {
    expect(await sandbox().run(command.split(" "))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});
