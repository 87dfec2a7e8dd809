import fs from "node:fs";
import path from "node:path";
import { applyProposal, approveDream, dream, forget } from "@botholomew/dream";
import { describe, expect, test } from "@jest/globals";
import { answering, fact, scene, watching } from "./scene.ts";

async function talking() {
  const stage = await scene();
  const said = [await stage.say("first words")];
  const thread = said[0].thread_id;
  for (const content of ["oops, pasted by mistake", "always use pnpm"]) said.push(await stage.say(content, { thread }));
  const folder = path.join(stage.dir, "threads");
  const name = fs.readdirSync(folder, { recursive: true }).find((file) => file.includes(thread));
  const rewrite = (change) => stage.write(`threads/${name}`, change(stage.read(`threads/${name}`)));
  const next = async (options) => {
    const engine = watching();
    const { warnings } = await dream(stage.project, { engine, ...options });
    return { seen: engine.seen(), warnings };
  };
  return { ...stage, said, thread, rewrite, next };
}

const cut = (text) => text.replace(/.*oops.*\n/, "");

describe("a rewritten thread", () => {
  test.each([
    ["a row is cut", cut],
    ["most rows are cut", (text) => cut(text).replace(/.*pnpm.*\n/, "")],
    ["a row is reworded", (text) => text.replace("first", "other")],
    ["a row is put in", (text) => text.replace(/.*first.*\n/, "$&$&")],
  ])("is read again, once, when %s", async (_, change) => {
    const { say, thread, rewrite, next } = await talking();
    await next();
    rewrite(change);
    await say("I am allergic to peanuts", { thread });
    const { seen, warnings } = await next();
    expect([seen.at(-1), warnings]).toEqual(["I am allergic to peanuts", [expect.stringContaining(thread)]]);
    expect(await next()).toEqual({ seen: [], warnings: [] });
    await say("and to shellfish", { thread });
    expect((await next()).seen).toEqual(["and to shellfish"]);
  });

  test("one that was only saved again is not", async () => {
    const { rewrite, next } = await talking();
    await next();
    rewrite((text) => `\ufeff${text.replaceAll("\n", "\r\n")}`);
    expect(await next()).toEqual({ seen: [], warnings: [] });
  });

  test.each(["before", "after"])("a plan hides no new message, approved %s the next dream", async (when) => {
    const { project, said, say, thread, rewrite, next } = await talking();
    const engine = answering({ facts: [fact("pm.md", "Use pnpm.", said[2])] });
    const { id } = await dream(project, { engine, review: true });
    rewrite(cut);
    await say("I am allergic to peanuts", { thread });
    if (when === "before") await approveDream(project, id);
    expect((await next()).seen).toContain("I am allergic to peanuts");
  });

  test("a forgotten message stays hidden in its new place, and hides nothing in its old one", async () => {
    const { project, said, say, thread, rewrite, next, propose } = await talking();
    await propose({ facts: [fact("pm.md", "Use pnpm.", said[2])] });
    await forget(project, "pm.md");
    rewrite(cut);
    await say("I am allergic to peanuts", { thread });
    expect((await next()).seen).toEqual(["first words", "I am allergic to peanuts"]);
  });
});

describe.each([0.5, 9000])("a message dated %d hours ahead", (hours) => {
  const learn = (project, content, said, options) =>
    dream(project, { engine: answering({ facts: [fact("pm.md", content, said)] }), ...options });

  test("corrects what came before it, yields to what comes after, and does not return when read again", async () => {
    const { project, say, facts, wait } = await scene();
    await learn(project, "Use npm.", await say("always use npm"));
    const ahead = await say("always use pnpm", { hoursAgo: -hours });
    wait(0.1);
    const { warnings } = await learn(project, "Use pnpm.", ahead);
    expect([await facts(), warnings]).toEqual([{ "pm.md": "Use pnpm." }, [expect.stringContaining("future")]]);
    await learn(project, "Use yarn.", await say("always use yarn", { hoursAgo: 0.01 }));
    await learn(project, "Use pnpm.", { ...ahead, quote: "use pnpm" }, { since: new Date(0) });
    expect(await facts()).toEqual({ "pm.md": "Use yarn." });
  });

  test("yields to a correction in the same proposal", async () => {
    const { project, say, facts } = await scene();
    const said = [await say("always use yarn"), await say("always use pnpm", { hoursAgo: -hours })];
    await applyProposal(project, { facts: [fact("pm.md", "Use yarn.", said[0]), fact("pm.md", "Use pnpm.", said[1])] });
    expect(await facts()).toEqual({ "pm.md": "Use yarn." });
  });
});
