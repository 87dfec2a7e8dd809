import fs from "node:fs";
import path from "node:path";
import { dream, forget, readStatus, undoDream } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { answering, BELIEFS, belief, fact, scene, watching } from "./scene.ts";

const options = { publish: ["CLAUDE.md"] };

/** The project as a process sees it that dies after `limit` writes: every later write fails. */
function dyingAfter(project, limit) {
  const counter = { writes: 0 };
  const guard = (store, methods) =>
    new Proxy(store, {
      get(target, name) {
        const value = target[name];
        if (typeof value !== "function") return value;
        if (!methods.includes(name)) return value.bind(target);
        return async (...args) => {
          if (counter.writes >= limit) throw new Error("died");
          const result = await value.apply(target, args);
          if (++counter.writes >= limit) throw new Error("died");
          return result;
        };
      },
    });
  const { knowledge, prompts, threads } = project;
  return {
    counter,
    project: {
      ...project,
      knowledge: guard(knowledge, ["commit"]),
      prompts: guard(prompts, ["replace"]),
      threads: guard(threads, ["create", "append", "end", "rewrite"]),
    },
  };
}

async function setUp() {
  const stage = await scene();
  const said = await stage.say("always use pnpm");
  const engine = answering({ facts: [fact("pm.md", "Use pnpm.", said)], prompt_edits: [belief("- Use pnpm.", said)] });
  return { ...stage, said, engine };
}

/** Runs `attempt` with a death after its first write, then after its second, and so on until it gets to the end. */
async function afterEveryWrite(attempt) {
  let limit = 1;
  while ((await attempt(limit)).writes >= limit) limit++;
  expect(limit).toBeGreaterThan(4);
}

test("after a failure following any write, the next dream leaves everything applied once", async () => {
  await afterEveryWrite(async (limit) => {
    const { project, engine, read } = await setUp();
    const dying = dyingAfter(project, limit);
    await dream(dying.project, { engine, ...options }).catch((error) => expect(error.message).toBe("died"));
    expect((await dream(project, { engine, ...options })).error).toBeNull();
    expect(await project.knowledge.versions("pm.md")).toHaveLength(1);
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use pnpm.\n`);
    expect([read("CLAUDE.md").match(/Use pnpm/g).length, read("DREAMS.md").match(/To undo/g).length]).toEqual([1, 1]);
    expect((await readStatus(project)).unread.messages).toBe(0);
    expect((await undoDream(project, undefined, options)).status).toBe("undone");
    return dying.counter;
  });
});

test("the next dream completes an undo that was cut short", async () => {
  await afterEveryWrite(async (limit) => {
    const { project, engine, read, facts } = await setUp();
    await dream(project, { engine, ...options });
    const dying = dyingAfter(project, limit);
    await undoDream(dying.project, undefined, options).catch((error) => expect(error.message).toMatch(/died/));
    await dream(project, { engine, ...options });
    expect([await facts(), ...["prompts/beliefs.md", "CLAUDE.md", "DREAMS.md"].map(read)]).toEqual([
      {},
      BELIEFS,
      null,
      null,
    ]);
    return dying.counter;
  });
});

test("the next dream completes a forget that was cut short", async () => {
  await afterEveryWrite(async (limit) => {
    const { project, engine, said, filesHolding } = await setUp();
    await dream(project, { engine, ...options });
    const dying = dyingAfter(project, limit);
    await forget(dying.project, "pm.md", options).catch((error) => expect(error.message).toMatch(/died/));
    await dream(project, { engine, ...options });
    expect(filesHolding("pnpm", [said.thread_id])).toEqual([]);
    return dying.counter;
  });
});

test("undoing again after a failure following any write finishes that undo, and takes back no other dream", async () => {
  await afterEveryWrite(async (limit) => {
    const { project, engine, say, propose, facts } = await setUp();
    await propose({ facts: [fact("tea.md", "Likes tea.", await say("I like tea"))] }, options);
    const { id } = await dream(project, { engine, ...options, since: new Date(0) });
    const dying = dyingAfter(project, limit);
    let report = null;
    const onReport = (given) => {
      report = given;
    };
    await undoDream(dying.project, undefined, { ...options, onReport }).catch(() => {});
    report ??= await undoDream(project, limit % 2 ? undefined : id, options);
    expect([report.id, report.status, await facts()]).toEqual([id, "undone", { "tea.md": "Likes tea." }]);
    const { messages } = await project.threads.read(id);
    expect(messages.filter(({ content }) => content === "Undone.")).toHaveLength(1);
    return dying.counter;
  });
});

test("forgetting again after a failure following any write finishes it", async () => {
  await afterEveryWrite(async (limit) => {
    const { project, engine, said, filesHolding } = await setUp();
    await dream(project, { engine, ...options });
    const dying = dyingAfter(project, limit);
    await forget(dying.project, "pm.md", options).catch((error) => expect(error.message).toMatch(/died/));
    expect((await forget(project, "pm.md", options)).source_threads).toEqual([said.thread_id]);
    expect(filesHolding("pnpm", [said.thread_id])).toEqual([]);
    return dying.counter;
  });
});

test("a file that cannot be written fails the dream with the cursor unmoved, and the next one finishes", async () => {
  const { project, dir, engine, read } = await setUp();
  const settings = { engine, publish: ["docs/CLAUDE.md"] };
  const blocked = {
    ...project,
    prompts: {
      ...project.prompts,
      replace: (...args) =>
        project.prompts.replace(...args).finally(() => fs.writeFileSync(path.join(dir, "docs"), "")),
    },
  };
  expect(await dream(blocked, settings)).toMatchObject({ status: "failed", error: { code: "write_failed" } });
  expect((await readStatus(project)).unread.messages).toBe(1);
  fs.rmSync(path.join(dir, "docs"));
  await dream(project, settings);
  expect(read("docs/CLAUDE.md")).toContain("Use pnpm.");
});

test("a hand edit made after a crash survives the recovery", async () => {
  const { project, engine, read, write } = await setUp();
  await dream(
    { ...project, prompts: { ...project.prompts, replace: () => Promise.reject(new Error("died")) } },
    { engine },
  );
  write("prompts/beliefs.md", `${BELIEFS}- By hand.\n`);
  expect((await dream(project, { engine })).warnings).toContainEqual(
    expect.stringContaining("prompts/beliefs.md changed"),
  );
  expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- By hand.\n`);
});

test("a second dream skips, while reflect waits its turn", async () => {
  const { project, say } = await scene();
  await say("something to review");
  let [skipped, reflecting] = [];
  const reflector = watching();
  const engine = watching(async () => {
    reflecting = dream(project, { mode: "reflect", engine: reflector });
    skipped = await dream(project);
    return {};
  });
  await dream(project, { engine });
  expect([skipped.status, (await reflecting).status]).toEqual(["skipped", "applied"]);
  expect(reflector.seen()).toEqual(["something to review"]);
});

test("state from a later version is refused", async () => {
  const { project } = await scene();
  await project.knowledge.commit({ state: { "journal/": { format: 99, value: {} } } });
  expect((await dream(project)).error.code).toBe("newer_state");
});
