import path from "node:path";
import { dream, localEngine } from "@botholomew/dream";
import { importThreads } from "@botholomew/threads/import";
import { expect, test } from "@jest/globals";
import { fact, reasons, scene } from "./scene.ts";

const turn = (number, parent, type, content) => ({
  type,
  uuid: `u${number}`,
  parentUuid: parent && `u${parent}`,
  timestamp: `2026-06-10T09:00:0${number}Z`,
  message: { role: type, content },
});

/** A conversation whose last turn has been dreamt on, and then is rewound. */
async function rewinding(opening) {
  const stage = await scene();
  const { project, dir, root, write } = stage;
  const log = [turn(1, null, "user", opening), turn(2, 1, "assistant", "Fine.")];
  const learn = async (record) => {
    log.push(record);
    write("../log.jsonl", log.map((each) => `${JSON.stringify(each)}\n`).join(""));
    const where = { projectDir: dir, homeDir: root, env: {} };
    await importThreads(project.threads, { ...where, source: "claude-code", path: path.join(root, "log.jsonl") });
    await dream(project, { engine: localEngine(), publish: ["CLAUDE.md"] });
  };
  await learn(turn(3, 2, "user", "From now on, always use bun."));
  expect(stage.read("CLAUDE.md")).toContain("bun");
  await learn(turn(4, 2, "user", "Go on."));
  return stage;
}

test("a fact that rests on a turn since rewound is retired, and the turn grounds nothing more", async () => {
  const { project, facts, read, propose } = await rewinding("Hello.");
  expect([await facts(), read("CLAUDE.md") ?? ""]).toEqual([{}, expect.not.stringContaining("bun")]);
  const [{ id }] = await project.threads.list({ type: "chat_session" });
  const cited = { thread_id: id, sequence: 3, quote: "always use bun" };
  expect(reasons(await propose({ facts: [fact("runtime.md", "Use bun.", cited)] }))).toHaveLength(1);
  expect(await facts()).toEqual({});
});

test("the rule that the rewound turn had replaced stands again", async () => {
  const { facts } = await rewinding("From now on, always use pnpm.");
  expect(Object.values(await facts())).toEqual([expect.stringContaining("pnpm")]);
});
