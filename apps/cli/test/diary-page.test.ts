import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { dream, openProject } from "@botholomew/dream";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { chromium } from "playwright-core";
import { livedIn } from "./lived-in.ts";
import { findProgram, testNeeding } from "./needs.ts";
import { sandbox } from "./sandbox.ts";
import { say } from "./talk.ts";

const executablePath = findProgram("chromium");
const inBrowser = testNeeding(executablePath, "chromium on the PATH");
const HOSTILE = `<img src=x onerror="document.title='run'"> </script> \`<b>code</b>\``;
const PHONE = { width: 360, height: 740 };

const box = sandbox();
let ids = {};
let browser = null;
beforeAll(async () => {
  ids = await livedIn(box, { moreFacts: 200 });
  await ids.fail();
  await box.json(["knowledge", "write", "insights/markup.md", HOSTILE]);
  await box.json(["knowledge", "write", "preferences/private.md", "Call me Captain.", "--scope", "user"]);
  await box.json(["dream", "diary", "--html", "diary.html"]);
}, 60_000);
afterAll(() => browser?.close());

async function open(viewport = { width: 1280, height: 800 }, { dir } = box) {
  browser ??= await chromium.launch({ executablePath: executablePath ?? "chromium" });
  const page = await browser.newPage({ viewport, offline: true });
  await page.goto(pathToFileURL(path.join(dir, "diary.html")).href);
  return page;
}

const texts = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const factAt = (page, logicalPath) => page.locator(".fact", { has: page.getByText(logicalPath, { exact: true }) });

inBrowser(
  "a quote stands with the words that it supports, and a fact's state is in the CLI's words",
  async () => {
    const page = await open();
    const corrected = factAt(page, "decisions/deploy-day.md");
    expect(await corrected.innerText()).toMatch(/^Deploy on Tuesdays\.\s+changed by a person, \d{4}-/);
    expect(await corrected.innerText()).not.toContain("Fridays");
    await corrected.locator("summary").click();
    expect(await corrected.locator(".wording").innerText()).toMatch(
      /Deploy on Fridays\.\s+From now on we deploy on Fridays/,
    );

    const restored = factAt(page, "facts/database.md");
    expect(await texts(restored.locator("del"))).toEqual(["Staging runs Postgres 17 in this test."]);
    expect(await texts(restored.locator(".content, .tag"))).toEqual(["Staging runs Postgres 15.", "undone"]);
    expect(await factAt(page, "preferences/emoji.md").textContent()).toMatch(
      /Put emoji in commit messages, ha.*undone.*learned by a dream/s,
    );
    expect(await factAt(page, "facts/ci.md").textContent()).toMatch(/retired by a person, \S+ We left it in March/);
    expect(await texts(page.locator(".fact .content", { hasText: "café" }))).toHaveLength(1);

    const listed = (await box.run(["knowledge", "list", "--include-retired"])).stdout;
    const labels = await texts(page.locator("#gone .fact > .meta > .tag"));
    expect(labels.map((label) => label.split(" ")[0]).sort()).toEqual(["expired", "retired", "undone", "undone"]);
    for (const label of labels) expect(listed).toContain(`, ${label}\n`);
  },
  60_000,
);

inBrowser(
  "every night is there, folded, with its true cost and what was undone",
  async () => {
    const page = await open();
    expect(await texts(page.locator(".night > summary .tag"))).toEqual([
      "failed",
      "pending",
      "applied",
      "undone in part",
      "undone",
      "applied",
    ]);
    expect(await page.locator(".night[open]").count()).toBe(0);
    expect(await page.locator(".alert").innerText()).toContain("The API key was refused.");
    const [partly, undone] = [page.locator(".night").nth(3), page.locator(".night").nth(4)];
    expect(await texts(undone.locator("del"))).toEqual([
      "Staging runs Postgres 17 in this test.",
      "Put emoji in commit messages.",
    ]);
    expect(await texts(undone.locator(".command"))).toEqual([]);
    expect(await texts(partly.locator("del, .command"))).toEqual([
      "The dev server uses port 4000.",
      `botholomew dream undo ${ids.partly}`,
    ]);
    expect(await partly.innerText()).toContain("price unknown");
    expect(await texts(page.locator(".tile"))).toEqual([
      "209 facts known",
      `${(await box.json(["dream", "review", "--list"])).length} waiting for you`,
      expect.stringContaining("repeats"),
      "$0.27 spent in 30 days, and 1 run at an unknown price",
    ]);
  },
  60_000,
);

inBrowser(
  "the page's figures are those of the status, and each plot ends at its tile's",
  async () => {
    const [page, status] = [await open(), (await box.run(["dream", "status"])).stdout];
    const [known, waiting, , spent] = await texts(page.locator(".tile b"));
    for (const row of [`Stored    ${known} entries`, `Review    ${waiting} waiting`, `Spent     ${spent} and`])
      expect(status).toContain(row);
    expect(status).toContain(`${ids.undone.slice(0, 13)}  undone`);
    expect(await texts(page.locator("figcaption span b"))).toEqual([known, spent]);
  },
  60_000,
);

inBrowser(
  "a fact's night keeps its command when the page is filtered to that fact",
  async () => {
    const page = await open();
    await page.getByRole("searchbox").fill("port 4000");
    expect(await texts(page.locator(".command:visible"))).toEqual([`botholomew dream undo ${ids.partly}`]);
  },
  60_000,
);

/** Holds a conversation for each sentence, dreams with the local engine, and opens the page. */
async function afterSaying(place, ...sentences) {
  for (const sentence of sentences) await say(place, sentence);
  if (sentences.length > 0) await place.json(["dream"]);
  await place.json(["dream", "diary", "--html", "diary.html"]);
  return open(undefined, place);
}

inBrowser(
  "a change of mind is shown as a change, and never as a repeat",
  async () => {
    const place = sandbox();
    await afterSaying(place, "Always use npm.", "Always use npm.", "Always squash commits.", "Always squash commits.");
    const later = [
      "Use pnpm instead of npm.",
      "Actually, don't squash commits.",
      "Always deploy on Fridays.",
      "Never deploy on Fridays.",
    ];
    const page = await afterSaying(place, ...later);
    expect(await texts(page.locator(".night").first().locator("li:has(.updated)"))).toEqual([
      "updated Always use npm. → Use pnpm instead of npm.",
      "updated Always deploy on Fridays. → Never deploy on Fridays.",
    ]);
    expect(await texts(page.locator("#saved .content, #saved .note"))).toEqual([
      "Always squash commits.",
      "asked for in 2 conversations before; in 0 of 4 since",
    ]);
    expect(await page.locator("#waiting").innerText()).toContain("Would replace: Always squash commits.");
  },
  60_000,
);

inBrowser(
  "a repeat has stopped only after real chances to recur, and each bar has its total",
  async () => {
    const place = sandbox();
    const shown = (page) => texts(page.locator(".tile[href='#saved'], .bars"));
    const first = await afterSaying(place, "Always use pnpm.", "Always use pnpm.", "Hello.");
    expect(await shown(first)).toEqual(["1 repeat learned"]);
    expect(await shown(await afterSaying(place, "Thanks."))).toEqual([
      "1 repeat learned",
      "before 2 of 3 since 0 of 1",
    ]);
    const last = await afterSaying(place, "One.", "Two.", "Three.", "Four.");
    expect(await shown(last)).toEqual(["1 of 1 repeats have stopped", "before 2 of 3 since 0 of 5"]);
  },
  60_000,
);

inBrowser(
  "a held retirement is shown as one, and a suggestion for all projects has its words and working commands",
  async () => {
    const place = sandbox();
    await place.json(["knowledge", "write", "facts/ci.md", "CI runs on Jenkins."]);
    const cite = async (quote) => [{ thread_id: await say(place, quote), sequence: 1, quote }];
    const retire = [
      { logical_path: "facts/ci.md", reason: "It is gone.", evidence: await cite("CI no longer runs on Jenkins.") },
    ];
    const welsh = {
      logical_path: "preferences/welsh.md",
      kind: "preference",
      content: "Answer in Welsh.",
      scope: "user",
    };
    const suggestions = [{ ...welsh, score: 0.8, evidence: await cite("In all my projects, answer in Welsh.") }];
    const project = await openProject(place.dir, {
      knowledge: path.join(place.home, "knowledge.db"),
      user: { dir: path.join(place.home, "user") },
    });
    const engine = { name: "anthropic", propose: () => ({ retire, suggestions }) };
    await dream(project, { engine, review: true }).finally(project.close);
    const page = await afterSaying(place);
    expect(await texts(page.locator("#waiting .content"))).toEqual(["Retire: CI runs on Jenkins.", "Answer in Welsh."]);
    expect(await texts(page.locator(".night li .tag, .night li del"))).toEqual(["retired", "CI runs on Jenkins."]);
    const [keep] = await texts(
      page.locator("#waiting article", { hasText: "for all of your projects" }).locator(".command"),
    );
    await place.json(keep.split(" ").slice(1));
    expect(await place.json(["knowledge", "list", "--scope", "user"])).toMatchObject([{ content: welsh.content }]);
  },
  60_000,
);

inBrowser(
  "on a phone the facts begin on the first screen, and nothing is tiny or cut off",
  async () => {
    const page = await open(PHONE);
    expect((await page.locator(".fact").first().boundingBox()).y).toBeLessThan(PHONE.height);
    expect((await page.locator("#dreams").boundingBox()).y).toBeLessThan(7 * PHONE.height);
    const { width, smallest } = await page.evaluate(`{
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const sizes = [...document.querySelectorAll("body *")].map((each) => parseFloat(getComputedStyle(each).fontSize));
    ({ width: document.documentElement.scrollWidth, smallest: Math.min(...sizes) })
  }`);
    expect([width, smallest >= 12]).toEqual([PHONE.width, true]);
  },
  60_000,
);

inBrowser(
  "the filter finds, marks and counts single lines whatever their accents, and survives Back",
  async () => {
    const page = await open();
    const shown = async () => [
      await page.locator("output").innerText(),
      await texts(page.locator("[data-item]:visible mark")),
    ];
    await page.getByRole("searchbox").fill("CAFE");
    expect(await shown()).toEqual(["2 matches", ["café", "café", "café"]]);
    expect(await page.locator(".night li:visible").count()).toBe(1);
    await page.goto("about:blank");
    await page.goBack();
    expect(await shown()).toEqual(["2 matches", ["café", "café", "café"]]);
    await page.getByRole("searchbox").fill("(zebra");
    expect(await shown()).toEqual(["No matches", []]);
    await page.getByRole("searchbox").fill("");
    expect([await shown(), await page.locator("details[open], [hidden]").count()]).toEqual([["", []], 0]);
  },
  60_000,
);

inBrowser(
  "what people wrote stays text, and the user's own memory stays out",
  async () => {
    const page = await open();
    await page.getByRole("searchbox").fill("<img");
    expect(await texts(page.locator(".content:visible"))).toEqual([HOSTILE.replaceAll("`", "")]);
    expect([await page.locator("img, .content b").count(), await page.title()]).toEqual([0, "Dream Diary: project"]);
    expect(box.read("diary.html")).not.toContain("Captain");
  },
  60_000,
);

inBrowser(
  "what waits has its commands, also when filtered, and its night lists it before and after it is kept",
  async () => {
    const [item] = (await box.json(["dream", "review", "--list"])).filter(({ source }) => source === "plan");
    const before = await open();
    await before.getByRole("searchbox").fill(item.content.replaceAll("`", ""));
    expect(await texts(before.locator("#waiting .command:visible"))).toContain(
      `botholomew dream review --drop ${item.id}`,
    );
    expect(await before.locator(".night").nth(1).innerText()).toMatch(/If you keep them.*added/s);

    await box.json(["dream", "review", "--keep", item.id]);
    await box.json(["dream", "diary", "--html", "diary.html"]);
    const after = await open();
    const night = after.locator(".night").nth(1);
    expect(await night.locator("ul").first().textContent()).toContain(item.content.replaceAll("`", ""));
    expect(await texts(night.locator(".command"))).toContain(`botholomew dream undo ${ids.pending}`);
    expect((await texts(after.locator("#others .tag")))[0]).toBe("review");
  },
  60_000,
);

test("the page goes to standard output, or replaces nothing but a page", async () => {
  const fresh = sandbox({ "notes.md": "Mine." });
  const { stdout } = await fresh.run(["dream", "diary", "--html", "-"]);
  expect(stdout).toMatch(/^<!doctype html>/);
  expect([stdout.includes("<figure"), stdout.includes("$0.00"), fresh.exists("-")]).toEqual([false, false, false]);
  fs.symlinkSync("notes.md", path.join(fresh.dir, "link.html"));
  const refusals = { "DREAMS.md": "Dreams keep", "link.html": "not a web page", "no/diary.html": "There is no folder" };
  for (const [file, words] of Object.entries(refusals))
    expect(await fresh.run(["dream", "diary", "--html", file])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining(words),
    });
  expect([fresh.exists("DREAMS.md"), fresh.read("notes.md")]).toEqual([false, "Mine."]);
});
