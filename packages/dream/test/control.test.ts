import path from "node:path";
import { text } from "node:stream/consumers";
import {
  approveDream,
  dream,
  editKnowledge,
  forget,
  listRuns,
  readStatus,
  rejectDream,
  showDream,
  undoDream,
} from "@botholomew/dream";
import { exportKnowledge, importKnowledge, openKnowledge } from "@botholomew/knowledge";
import { importMembot } from "@botholomew/knowledge/internal";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { BELIEFS, belief, fact, reasons, scene, watching } from "./scene.ts";

async function twoRules(say) {
  const [pnpm, tea] = [
    await say("always use pnpm", { hoursAgo: 5 }),
    await say("only green tea for me", { hoursAgo: 4 }),
  ];
  return {
    facts: [fact("pm.md", "Use pnpm.", pnpm), fact("tea.md", "Drinks green tea.", tea)],
    prompt_edits: [belief("- Use pnpm.", pnpm), belief("- Drinks green tea.", tea)],
  };
}

describe("review", () => {
  test("a pending plan applies nothing, and its messages are not read again", async () => {
    const { project, say, propose, facts, read } = await scene();
    const { id, status } = await propose(await twoRules(say), { review: true });
    expect([status, await facts(), read("prompts/beliefs.md"), read("DREAMS.md")]).toEqual([
      "pending",
      {},
      BELIEFS,
      null,
    ]);
    expect((await showDream(project, id.slice(0, 20))).items.map((item) => [item.number, item.type])).toEqual([
      [1, "entry"],
      [2, "entry"],
      [3, "prompt_edit"],
      [4, "prompt_edit"],
    ]);
    const engine = watching();
    await dream(project, { engine, since: new Date(0) });
    expect(engine.seen()).toEqual([]);
  });

  test("approving some items rejects the rest, and moves the cursor", async () => {
    const { project, say, propose, facts, read } = await scene();
    const proposal = await twoRules(say);
    const { id } = await propose(proposal, { review: true });
    await expect(approveDream(project, id, { only: [5] })).rejects.toMatchObject({ code: "unknown_item" });
    await approveDream(project, id, { only: [2, 4] });
    expect([await facts(), read("prompts/beliefs.md")]).toEqual([
      { "tea.md": "Drinks green tea." },
      `${BELIEFS}- Drinks green tea.\n`,
    ]);
    expect(await readStatus(project)).toMatchObject({ pending: [], unread: { messages: 0 } });
    expect(reasons(await propose(proposal))).toEqual(["refused_before", "refused_before"]);
  });

  test("approving again, as after a kill, reports the approval and applies nothing more", async () => {
    const { project, say, propose, facts } = await scene();
    const { id } = await propose(await twoRules(say), { review: true });
    const { stored } = await approveDream(project, id, { only: [2, 4] });
    const again = await approveDream(project, id.slice(0, 20));
    expect(again).toMatchObject({ id, status: "applied", stored, reason: expect.stringContaining("already") });
    expect(await facts()).toEqual({ "tea.md": "Drinks green tea." });
    await undoDream(project, id);
    await expect(approveDream(project, id)).rejects.toMatchObject({ code: "unknown_dream" });
  });

  test("a plan that was rejected cannot be approved", async () => {
    const { project, say, propose } = await scene();
    const { id } = await propose(await twoRules(say), { review: true });
    await rejectDream(project, id);
    await expect(approveDream(project, id)).rejects.toMatchObject({ code: "unknown_dream" });
  });

  test("a rejected item comes back only with newer evidence", async () => {
    const { project, say, propose } = await scene();
    const proposal = await twoRules(say);
    await rejectDream(project, (await propose(proposal, { review: true })).id);
    expect((await listRuns(project))[0].status).toBe("rejected");
    expect((await dream(project)).status).toBe("nothing_new");
    expect(
      reasons(await propose({ facts: [{ ...proposal.facts[0], logical_path: "new.md", content: "Reworded: pnpm." }] })),
    ).toEqual(["refused_before"]);
    expect((await propose({ facts: [fact("pm.md", "Use pnpm.", await say("really, use pnpm"))] })).stored).toHaveLength(
      1,
    );
  });

  test("hand edits made meanwhile are conflicts, and survive", async () => {
    const { project, say, propose, facts, read, write } = await scene();
    const { id } = await propose(await twoRules(say), { review: true });
    write("prompts/beliefs.md", `${BELIEFS}- By hand.\n`);
    await project.knowledge.write({ logical_path: "pm.md", content: "Use bun." });
    expect(reasons(await approveDream(project, id))).toEqual(["conflict", "conflict", "conflict"]);
    expect([await facts(), read("prompts/beliefs.md")]).toEqual([
      { "pm.md": "Use bun.", "tea.md": "Drinks green tea." },
      `${BELIEFS}- By hand.\n`,
    ]);
  });

  test("an approval in which every item conflicts has failed", async () => {
    const { project, say, propose } = await scene();
    const { id } = await propose(
      { facts: [fact("pm.md", "Use pnpm.", await say("always use pnpm"))] },
      { review: true },
    );
    await project.knowledge.write({ logical_path: "pm.md", content: "Use bun." });
    expect(await approveDream(project, id)).toMatchObject({
      status: "failed",
      error: { code: "conflict" },
      stored: [],
    });
    expect((await readStatus(project)).pending).toEqual([]);
  });

  test("two nights' plans can be approved in turn", async () => {
    const { project, say, propose, facts, read } = await scene();
    const first = await propose(await twoRules(say), { review: true });
    const said = await say("use bun from now on");
    const second = await propose(
      { facts: [fact("pm.md", "Use bun.", said)], prompt_edits: [belief("- Use bun.", said)] },
      { review: true },
    );
    await approveDream(project, first.id);
    expect(reasons(await approveDream(project, second.id))).toEqual([]);
    expect((await facts())["pm.md"]).toBe("Use bun.");
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Drinks green tea.\n- Use bun.\n`);
  });
});

describe("a line that a dream wrote", () => {
  test("follows its fact when that changes, moves or is retired", async () => {
    const { project, say, propose, read } = await scene();
    await propose(await twoRules(say));
    await project.knowledge.move("tea.md", "drinks.md");
    await propose({ facts: [fact("pm.md", "Use bun.", await say("use bun from now on"))] });
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use bun.\n- Drinks green tea.\n`);
    await project.knowledge.remove("drinks.md");
    await dream(project);
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use bun.\n`);
  });

  test("is the person's once they edit it", async () => {
    const { say, propose, read, write } = await scene();
    await propose(await twoRules(say));
    write("prompts/beliefs.md", `${BELIEFS}- Use pnpm 10.\n`);
    await propose({ facts: [fact("pm.md", "Use bun.", await say("use bun from now on"))] });
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use pnpm 10.\n`);
  });
});

describe("undo", () => {
  test("what was undone is not learned again", async () => {
    const { project, say, propose } = await scene();
    const proposal = await twoRules(say);
    await propose(proposal);
    await undoDream(project);
    expect(reasons(await propose(proposal))).toEqual(Array(4).fill("refused_before"));
    await expect(undoDream(project)).rejects.toMatchObject({ code: "nothing_to_undo" });
  });

  test("it names and leaves what has changed since, and can be tried again", async () => {
    const { project, say, propose, facts, read, write } = await scene();
    const said = await say("be thorough, not brief");
    const { facts: stored } = await twoRules(say);
    const patches = [{ start_line: 7, end_line: 7, content: "- Be thorough." }];
    await propose({ facts: stored, prompt_edits: [belief("", said, { patches })] });
    const dreamt = read("prompts/beliefs.md");
    const edited = dreamt.replace("thorough", "very thorough");
    write("prompts/beliefs.md", edited);
    await project.knowledge.write({ logical_path: "pm.md", content: "Use bun." });
    expect(await undoDream(project)).toMatchObject({ status: "partial", refused: ["pm.md", "prompts/beliefs.md"] });
    expect([await facts(), read("prompts/beliefs.md")]).toEqual([{ "pm.md": "Use bun." }, edited]);
    write("prompts/beliefs.md", dreamt);
    expect((await undoDream(project)).refused).toEqual(["pm.md"]);
    expect(read("prompts/beliefs.md")).toBe(BELIEFS);
  });

  test("it takes its lines out from among those that a person has added since", async () => {
    const { project, say, propose, read, write } = await scene();
    await propose(await twoRules(say));
    write("prompts/beliefs.md", `${read("prompts/beliefs.md")}- By hand.\n`);
    expect((await undoDream(project)).status).toBe("undone");
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- By hand.\n`);
  });

  test("an earlier dream can be undone under a later one", async () => {
    const { project, say, propose, facts, read } = await scene();
    const options = { publish: ["CLAUDE.md"] };
    const first = await propose({ facts: [fact("a.md", "Likes apples.", await say("I like apples"))] }, options);
    await propose({ facts: [fact("b.md", "Likes pears.", await say("I like pears"))] }, options);
    expect((await undoDream(project, first.id, options)).status).toBe("undone");
    expect(await facts()).toEqual({ "b.md": "Likes pears." });
    for (const text of [
      read("CLAUDE.md"),
      read("DREAMS.md"),
      (await project.knowledge.read("reflections/2026-06-10.md")).content,
    ]) {
      expect(text).toContain("pears");
      expect(text).not.toContain("apples");
    }
  });

  test("apply then undo changes nothing", async () => {
    const path = fc.constantFrom("a.md", "b.md", "c/d.md");
    const text = fc.stringMatching(/^[a-z][a-z <`*#é茶-]{0,20}$/);
    const step = fc.record({
      act: fc.constantFrom("fact", "fact", "line", "replace", "retire", "move"),
      path,
      to: path,
      text,
    });
    const dreams = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 });
    const saved = fc.constantFrom(BELIEFS, `\ufeff${BELIEFS.replaceAll("\n", "\r\n")}`, BELIEFS.trimEnd());
    const property = fc.asyncProperty(
      dreams,
      saved,
      fc.constantFrom("", "Mine", "Mine\r\n"),
      async (steps, beliefs, mine) => {
        const { project, say, propose, read, wait } = await scene({
          "prompts/beliefs.md": beliefs,
          ...(mine ? { "CLAUDE.md": mine } : {}),
        });
        const options = { publish: ["CLAUDE.md"] };
        await editKnowledge(project, [{ action: "write", logical_path: "a.md", content: "Written by hand." }], options);
        const state = async () => ({
          files: ["prompts/beliefs.md", "CLAUDE.md", "DREAMS.md"].map(read),
          entries: (await project.knowledge.list()).map(({ logical_path, content, kind, evidence, as_of, author }) => ({
            logical_path,
            content,
            kind,
            evidence,
            as_of,
            author,
          })),
        });
        const before = [];
        for (const items of steps) {
          wait(2);
          const proposal = { facts: [], retire: [], moves: [], prompt_edits: [] };
          for (const { act, path, to, text } of items) {
            const said = await say(`I say that ${text}`);
            if (act === "fact" || act === "line") proposal.facts.push(fact(path, text, said));
            if (act === "line") proposal.prompt_edits.push(belief(`- ${text}`, said));
            if (act === "replace")
              proposal.prompt_edits.push(
                belief("", said, { patches: [{ start_line: 7, end_line: 7, content: `- ${text}` }] }),
              );
            if (act === "retire") proposal.retire.push({ logical_path: path, reason: text, evidence: [said] });
            if (act === "move") proposal.moves.push({ from: path, to, reason: text, evidence: [said] });
          }
          const was = await state();
          const report = await propose(proposal, options);
          expect(report.error).toBeNull();
          if (report.files.length > 0 || report.reflection) before.push(was);
        }
        for (const was of before.reverse()) {
          expect((await undoDream(project, undefined, options)).status).toBe("undone");
          expect(await state()).toEqual(was);
        }
      },
    );
    await fc.assert(property, { seed: 20260610, numRuns: 40 });
  });
});

describe("forget", () => {
  test("it leaves no trace but the source thread, and is not learned again", async () => {
    const { project, root, say, propose, facts, read, filesHolding } = await scene();
    const options = { publish: ["CLAUDE.md", `${root}/memories/MEMORY.md`] };
    const [first, second] = [
      await say("I take zolpidem <at night>", { hoursAgo: 9 }),
      await say("now it is zolpidem twice", { hoursAgo: 8 }),
    ];
    const proposal = {
      facts: [fact("health/zolpidem.md", "Takes zolpidem <at night>.", first)],
      prompt_edits: [belief("- Mind the zolpidem.", first, { reason: "They mentioned zolpidem." })],
      themes: [{ title: "Talk of zolpidem", evidence: [first] }],
    };
    await propose(proposal, { ...options, dryRun: true });
    await propose(proposal, options);
    await propose(await twoRules(say), options);
    await propose({ facts: [fact("health/zolpidem.md", "Takes zolpidem twice.", second)] }, options);
    await propose(
      {
        moves: [
          {
            from: "health/zolpidem.md",
            to: "sleep.md",
            reason: "Clearer.",
            evidence: [await say("please rename that")],
          },
        ],
      },
      options,
    );
    await project.threads.rank("zolpidem", { includeDreams: true });

    const report = await forget(project, "sleep.md", options);
    expect(report.source_threads.toSorted()).toEqual([first.thread_id, second.thread_id].sort());
    expect(filesHolding("zolpidem", [...report.source_threads, "dreams/cache"])).toEqual([]);
    expect(Object.keys(await facts())).toEqual(["pm.md", "tea.md"]);
    expect(read("prompts/beliefs.md")).toBe(`${BELIEFS}- Use pnpm.\n- Drinks green tea.\n`);

    const again = await propose(
      { ...proposal, facts: [fact("other.md", "Sleeps badly.", { ...first, quote: "<at night>" })] },
      options,
    );
    expect(again).toMatchObject({ stored: [], prompt_edits: [], themes: [], warnings: [] });
  });

  test("no engine can find, read or list the message that it came from", async () => {
    const { project, say, propose } = await scene();
    const said = await say("I take zolpidem", { title: "I take zolpidem" });
    await propose({ facts: [fact("x.md", "Takes zolpidem.", said)] });
    await forget(project, "x.md");
    await say("something else");
    let found = null;
    const engine = watching(async (_, { threads }) => {
      found = await Promise.all([
        threads.search("zolpidem"),
        threads.rank("zolpidem"),
        threads.read(said.thread_id),
        threads.list(),
      ]);
      return {};
    });
    await dream(project, { engine });
    expect(found).toHaveLength(4);
    expect(JSON.stringify(found)).not.toContain("zolpidem");
  });

  test("it takes the fact out of a pending plan", async () => {
    const { project, say, propose, filesHolding, wait } = await scene();
    await project.knowledge.write({ logical_path: "x.md", content: "An old wording." });
    wait(2);
    const said = await say("I take zolpidem");
    const { id } = await propose({ facts: [fact("x.md", "Takes zolpidem.", said)] }, { review: true });
    expect((await showDream(project, id)).items).toHaveLength(1);
    await forget(project, "x.md");
    expect((await showDream(project, id)).items).toEqual([]);
    expect(filesHolding("zolpidem", [said.thread_id])).toEqual([]);
  });
});

describe("plans that wait together", () => {
  test.each(["oldest", "newest"])("a withdrawal of a pending rule holds, with the %s approved first", async (first) => {
    const { project, say, propose, facts, read } = await scene();
    const plans = [await propose(await twoRules(say), { review: true })];
    plans.push(
      await propose(
        { retire: [{ logical_path: "pm.md", reason: "Withdrawn.", evidence: [await say("drop the pnpm rule")] }] },
        { review: true },
      ),
    );
    for (const { id } of first === "oldest" ? plans : plans.reverse()) await approveDream(project, id);
    expect([await facts(), read("prompts/beliefs.md")]).toEqual([
      { "tea.md": "Drinks green tea." },
      `${BELIEFS}- Drinks green tea.\n`,
    ]);
  });

  test("approval does not let the agent's words replace what a person has said meanwhile", async () => {
    const { project, say, propose, facts } = await scene();
    const claim = fact(
      "deploy.md",
      "Deploys need no approval.",
      await say("no approval needed", { role: "assistant" }),
      { kind: "fact" },
    );
    const { id } = await propose({ facts: [claim] }, { review: true });
    await propose({
      facts: [fact("deploy.md", "Deploys need approval.", await say("always ask before you deploy", { hoursAgo: 2 }))],
    });
    expect(reasons(await approveDream(project, id))).toEqual(["conflict"]);
    expect(await facts()).toEqual({ "deploy.md": "Deploys need approval." });
  });

  test("approving only a repetition does not store the fact that was left out", async () => {
    const { project, say, propose, facts } = await scene();
    const said = [await say("always use pnpm", { hoursAgo: 2 }), await say("again, use pnpm")];
    const { id } = await propose({ facts: said.map((quote) => fact("pm.md", "Use pnpm.", quote)) }, { review: true });
    await approveDream(project, id, { only: [2] });
    expect(await facts()).toEqual({});
  });
});

describe("forget takes one fact", () => {
  test("and leaves another that begins with the same words, which can still be undone", async () => {
    const { project, say, propose, read } = await scene();
    const options = { publish: ["CLAUDE.md"] };
    const [short, long] = [await say("we use Postgres"), await say("replicas for analytics")];
    const { id } = await propose(
      {
        facts: [fact("db.md", "Use Postgres", short), fact("analytics/db.md", "Use Postgres replicas.", long)],
        prompt_edits: [belief("- Use Postgres\n- Use Postgres replicas.", short, { evidence: [short, long] })],
      },
      options,
    );
    await forget(project, "db.md", options);
    const audit = (await project.threads.read(id)).messages.map(({ content }) => content).join("\n");
    for (const text of [audit, ...["CLAUDE.md", "DREAMS.md", "prompts/beliefs.md"].map(read)]) {
      expect(text.match(/Use Postgres.{0,9}/g)).toEqual(["Use Postgres replicas"]);
    }
    expect((await undoDream(project, id, options)).status).toBe("undone");
    expect(["prompts/beliefs.md", "CLAUDE.md"].map(read)).toEqual([BELIEFS, null]);
  });

  test("that was rejected, and nothing said before can bring it or its path back", async () => {
    const { project, say, propose, filesHolding, wait } = await scene();
    const said = await say("I take zolpidem", { hoursAgo: 3 });
    const proposal = (evidence) => ({ facts: [fact("zolpidem.md", "Takes zolpidem.", evidence)] });
    await rejectDream(project, (await propose(proposal(said), { review: true })).id);
    const repeat = await say("as I said, I take it");
    await forget(project, "zolpidem.md");
    wait(1);
    const echo = await say("noted, you take it", { role: "assistant", hoursAgo: 0 });
    expect(reasons(await propose(proposal([repeat, echo])))).toEqual(["refused_before"]);
    expect(filesHolding("zolpidem", [said.thread_id])).toEqual([]);
  });
});

test("importing an earlier export with the library brings back nothing that was forgotten", async () => {
  const { project, say, propose, facts } = await scene();
  const location = path.join(project.dir, "dreams", "knowledge.db");
  const exported = () => text(exportKnowledge({ location }));
  const said = await say("always feed the zebrafish, and only green tea for me");
  const [fish, tea] = ["always feed the zebrafish", "only green tea for me"].map((quote) => ({ ...said, quote }));
  const unsure = { ...fact("tank.md", "Clean the axolotl tank.", await say("clean the axolotl tank")), score: 0.5 };
  await propose({
    facts: [fact("Fish.md", "Feed the zebrafish.", fish), fact("tea.md", "Drinks green tea.", tea)],
    suggestions: [unsure],
  });
  const old = await exported();
  expect(old).toMatch(/zebrafish.*axolotl/s);
  for (const each of ["Fish.md", "tank.md"]) await forget(project, each);
  const before = await exported();

  expect(await importKnowledge({ location, input: [old] })).toMatchObject({ entries: { added: 0, updated: 0 } });
  expect(await exported()).toBe(before);
  expect(before).not.toMatch(/zebrafish|axolotl/);

  const elsewhere = await openKnowledge({ location: path.join(project.dir, "other.db"), project });
  await elsewhere.write({ logical_path: "Fish.md", content: "Feed the zebrafish.", as_of: "2099-01-01" });
  await elsewhere.close();
  await importKnowledge({ location, input: exportKnowledge({ location: path.join(project.dir, "other.db") }) });
  expect(await facts()).toHaveProperty(["Fish.md"]);
});

test("importing from membot again leaves out what was forgotten since", async () => {
  const { project, facts } = await scene();
  const location = path.join(project.dir, "dreams", "knowledge.db");
  const rows = ["fish", "tea"].map((name) => ({ logical_path: `${name}.md`, time: 1e12, content: `Likes ${name}.` }));
  const copy = () => importMembot({ location, project, query: async () => rows });
  await copy();
  await forget(project, "fish.md");
  expect(await copy()).toMatchObject({ entries: { added: 0, unchanged: 1 }, forgotten: 1 });
  expect(Object.keys(await facts())).toEqual(["tea.md"]);
});
