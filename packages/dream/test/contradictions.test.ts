import { execFileSync } from "node:child_process";
import { createBrief, forget } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { fact, scene } from "./scene.ts";

const RULES = "# Shop\n\n- Indent with four spaces.\n";
const SAID = "we indent with tabs from now on";
const contradicts = { quote: "Indent with four spaces.", replacement: "Indent with tabs." };

test("a dream reports the line, the person's words and an edit, and leaves the file as it is", async () => {
  const { project, say, propose, read, filesHolding } = await scene({ "AGENTS.md": RULES });
  const said = await say(SAID);
  expect((await createBrief(project)).text).toContain("Indent with four spaces.");
  const report = await propose({ facts: [fact("indent.md", "Indent with tabs.", said, { contradicts })] });
  expect(report.contradictions).toMatchObject([
    { file: "AGENTS.md", line: contradicts.quote, replacement: "Indent with tabs.", said: { quote: SAID } },
  ]);
  expect([read("AGENTS.md"), filesHolding("Suggested edit").length]).toEqual([RULES, 1]);
  await forget(project, "indent.md");
  expect(filesHolding("Suggested edit")).toEqual([]);
});

test.each([
  ["a line that is not in the file", { quote: "Never indent anything at all.", replacement: "" }, "user", "2026-06-01"],
  ["only the agent's words", contradicts, "assistant", "2026-06-01"],
  ["a line committed after the words", contradicts, "user", "2026-06-11"],
])("%s is no contradiction, and the fact is kept", async (_, contradicts, role, committed) => {
  const { dir, say, propose } = await scene({ "AGENTS.md": RULES });
  const env = { PATH: process.env.PATH, GIT_COMMITTER_DATE: `${committed}T00:00:00Z` };
  for (const command of ["init", "add AGENTS.md", "-c user.name=T -c user.email=t@example.test commit -m Rules"])
    execFileSync("git", command.split(" "), { cwd: dir, env, stdio: "pipe" });
  const said = await say(SAID, { role });
  const report = await propose({
    facts: [fact("indent.md", "Indent with tabs.", said, { kind: "fact", contradicts })],
  });
  expect([report.contradictions, report.stored.length]).toEqual([[], 1]);
});
