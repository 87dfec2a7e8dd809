import fs from "node:fs";
import path from "node:path";
import { commandEngine, dream, readStatus } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { PNPM, pnpmFact, projectWith, storedFacts } from "./talk.ts";

/** Dreams with a Node script, which sees the brief as `brief` and a good proposal's JSON as `answer`. */
async function dreamWith(script, { command, ...options } = {}) {
  const { project, ids } = await projectWith([PNPM]);
  const answer = JSON.stringify({ brief: "copied wrongly", facts: [pnpmFact(ids[0])] }, null, 2);
  const source = `const brief = fs.readFileSync(0, "utf8"), answer = process.argv[1]; ${script}`;
  const env = { SEEN: path.join(project.dir, "seen.json") };
  const engine = commandEngine({ command: command ?? [process.execPath, "-e", source, answer], env, ...options });
  return {
    project,
    report: await dream(project, { engine }),
    seen: () => JSON.parse(fs.readFileSync(env.SEEN, "utf8")),
  };
}

test("the command gets the brief on stdin, in an empty folder, with only the environment given", async () => {
  const { report, seen } = await dreamWith(`
    const seen = { brief, cwd: process.cwd(), files: fs.readdirSync("."), env: process.env };
    fs.writeFileSync(process.env.SEEN, JSON.stringify(seen));
    console.log(answer);`);
  expect(report).toMatchObject({ status: "applied", engine: "command" });
  expect(seen()).toMatchObject({ brief: expect.stringContaining(PNPM), files: [], env: { BOTHOLOMEW_DREAMING: "1" } });
  expect(seen().env.PATH).toBeUndefined();
  expect(fs.existsSync(seen().cwd)).toBe(false);
});

test.each([
  ["in a fence among prose", '"Here {it} is:\\n```json\\n" + answer + "\\n```\\nAnything else?"'],
  ["after a draft", `'First I thought {"facts": []}, but:' + answer`],
  ["that opens with its guards, among prose", `'Here: {"guards": [], ' + answer.trim().slice(1)`],
  ["in Claude Code's JSON envelope", 'JSON.stringify({ type: "result", is_error: false, result: answer })'],
  ["in its verbose envelope", 'JSON.stringify([{ type: "system" }, { type: "result", result: answer }])'],
  ["before an echo of the brief", "answer + brief"],
  ["after an echo of the brief", "brief + answer"],
  ["with a byte-order mark and CRLF", '"\\ufeff" + answer.replaceAll("\\n", "\\r\\n")'],
])("an answer is found %s", async (_name, output) => {
  const { project } = await dreamWith(`console.log(${output})`);
  expect(await storedFacts(project)).toEqual(["Use pnpm, never npm."]);
});

test.each([
  ["no_proposal", ""],
  ["no_proposal", 'console.log("I cannot do that {} today.")'],
  ["no_proposal", "console.log(brief)"],
  ["no_proposal", 'console.log(brief.replaceAll("\\n", "\\r\\n") + "Error: not logged in")'],
  ["no_proposal", 'console.log(brief.replace(/^/gm, "> "))'],
  ["no_proposal", 'console.log(brief.replaceAll(" ", "\\n"))'],
  ["no_proposal", "console.log(brief.slice(0, -100))"],
  ["no_proposal", "console.log(brief.slice(-600))"],
  ["invalid_proposal", "console.log(brief.slice(100, -60))"],
  ["invalid_proposal", "console.log(answer.slice(0, -10))"],
  ["no_proposal", 'console.log(JSON.stringify({ is_error: true, result: "{}" }))'],
  ["invalid_proposal", `console.log('{"facts": "none"}')`],
  ["command_failed", "console.log(answer); process.exitCode = 3"],
  ["command_output_too_large", 'console.log("x".repeat(5e6))'],
])("%s, with nothing marked as read, for: %s", async (code, script) => {
  const { project, report } = await dreamWith(script);
  expect(report).toMatchObject({ status: "failed", error: { code } });
  expect((await readStatus(project)).unread.messages).toBe(1);
});

test("a failing command's own words are reported", async () => {
  const { report } = await dreamWith('console.error("Not logged in"); process.exitCode = 1');
  expect(report.error.message).toContain("exited 1. It said: Not logged in");
});

test("a command that hangs is stopped, even while a child of its own holds its output open", async () => {
  const child = 'child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 200000)"], { stdio: "inherit" })';
  const { report } = await dreamWith(child, { timeoutMs: 1000 });
  expect(report.error.code).toBe("command_timeout");
});

test("a program that is not there is named", async () => {
  const { report } = await dreamWith("", { command: ["no-such-agent"] });
  expect(report.error).toMatchObject({ code: "command_not_found", message: expect.stringContaining("no-such-agent") });
});

test("it refuses to start inside a dream's own command", () => {
  const start = () => commandEngine({ command: ["agent"], env: { BOTHOLOMEW_DREAMING: "1" } });
  expect(start).toThrow(expect.objectContaining({ code: "dream_reentered" }));
});
