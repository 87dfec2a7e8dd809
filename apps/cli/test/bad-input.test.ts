import { expect, test } from "@jest/globals";
import { sandbox } from "./sandbox.ts";

const DEEP = `${"[".repeat(1e5)}${"]".repeat(1e5)}`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each(
  [
    ["dream apply a.json", "a.json", `{"facts":${DEEP}}`, /nested too deeply/],
    ["dream apply a.json", "a.json", utf16('\ufeff{"facts":[]}'), /a.json is not UTF-8/],
    ["dream apply a.json", "a.json", utf16('{"facts":[]}'), /a.json is not UTF-8/],
    ["dream", "config/config.json", `{"dream_publish":${DEEP}}`, /config.json is nested too deeply/],
    ["dream", "config/config.json", utf16("\ufeff{}"), /config.json is not UTF-8/],
    ["dream", "dreams/project.json", utf16("\ufeff{}"), /project.json is not UTF-8/],
    ["knowledge import a.jsonl", "a.jsonl", utf16("{}\n"), /not UTF-8/],
  ].map(([command, file, content, cause]) => ({ command, file, content, cause })),
)("`$command` says of $file: $cause", async ({ command, file, content, cause }) => {
  const result = await sandbox({ [file]: content }).run(command.split(" "));
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(cause) });
});
