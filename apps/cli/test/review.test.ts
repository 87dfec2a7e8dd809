import { stripVTControlCharacters } from "node:util";
import { openThreads } from "@botholomew/threads";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { findProgram, testNeeding } from "./needs.ts";
import { CLI, sandbox } from "./sandbox.ts";
import { facts } from "./talk.ts";

const inTerminal = testNeeding(process.platform === "linux" && findProgram("script"), "`script` from util-linux");
const TEXTS = ["Keep answers short.", "Fix this bug today.", "Use tabs here lol", "Call me Captain.", "Ask me first."];

async function waiting(texts = TEXTS) {
  const box = sandbox({ "config/config.json": { dream_publish: ["CLAUDE.md"] } });
  const threads = openThreads(box.dir);
  const { id } = await threads.create({ type: "chat_session" });
  await threads.append(
    id,
    texts.map((content) => ({ role: "user", content })),
  );
  const suggestions = texts.map((content, at) => ({
    ...{ logical_path: `preferences/p${at}.md`, kind: "preference", content, score: 0.9 - at / 10 },
    evidence: [{ thread_id: id, sequence: at + 1, quote: content }],
  }));
  const { stdout } = await box.run(["dream", "apply", "-"], { input: JSON.stringify({ suggestions }) });
  return { ...box, report: stdout };
}

/** Runs the review in a pseudo-terminal, and types each step's keys once its words are on the screen. */
async function review(box, steps, { flags = "", env = {} } = {}) {
  const child = execa("script", ["-qec", `"$NODE" "$CLI" dream review ${flags}`, "/dev/null"], {
    ...{ cwd: box.dir, extendEnv: false, reject: false, timeout: 25_000 },
    env: { ...box.env, NODE: process.execPath, CLI, TERM: "xterm", ...env },
  });
  let screen = "";
  child.stdout.on("data", (chunk) => {
    screen += chunk;
    if (!steps[0] || !stripVTControlCharacters(screen).includes(steps[0][0])) return;
    screen = "";
    child.stdin.write(steps.shift()[1]);
  });
  const { stdout, exitCode } = await child;
  expect([exitCode, steps]).toEqual([0, []]);
  return stripVTControlCharacters(stdout);
}

const stored = async (box) => (await facts(box)).map(({ content, scope }) => `${scope}: ${content}`);
const left = async (box) => (await box.json(["dream", "suggestions"])).map(({ content }) => content);

inTerminal(
  "one key keeps, drops, edits, moves or skips, and one undo takes it all back",
  async () => {
    const box = await waiting();
    const screen = await review(box, [
      ["[q]uit", "k"],
      ["2/5", "k"],
      ["3/5", "b"],
      ["2/5", "d"],
      ["3/5", "e"],
      ["> Use tabs here lol", "\x7f\x7f\x7f\x7f, café.\r"],
      ["4/5", "m"],
      ["5/5", "s"],
    ]);
    expect(screen).toMatch(
      /1\/5 +preference · suggested · came up once\s+Keep answers short\.\s+“Keep answers short\.” \(a person, /,
    );
    expect(screen).toContain("Kept 3, dropped 1. 1 still waits.");
    expect(await stored(box)).toEqual([
      "project: Keep answers short.",
      "project: Use tabs here, café.",
      "user: Call me Captain.",
    ]);
    expect(box.read("CLAUDE.md")).toMatch(/Use tabs here, café/);
    expect(box.read("CLAUDE.md")).not.toMatch(/Captain/);
    await box.json(["dream", "undo"]);
    expect([await stored(box), await left(box)]).toEqual([[], TEXTS]);
  },
  60_000,
);

inTerminal(
  "Ctrl-C keeps the choices made, a paste is no command, and --all goes on to what is stored",
  async () => {
    const box = await waiting(TEXTS.slice(0, 2));
    await review(box, [["[q]uit", "\x1b[200~dd\x1b[201~k\x03"]]);
    expect([await stored(box), await left(box)]).toEqual([["project: Keep answers short."], [TEXTS[1]]]);
    await review(
      box,
      [
        ["[q]uit", "e"],
        ["> Fix", "no\x1b"],
        ["[q]uit", "sd"],
      ],
      { flags: "--all" },
    );
    expect([await stored(box), await left(box)]).toEqual([[], [TEXTS[1]]]);
  },
  60_000,
);

inTerminal(
  "several lines are edited in the person's editor",
  async () => {
    const box = await waiting(["Build it first.\nThen tag it."]);
    await review(box, [["[q]uit", "e"]], { env: { EDITOR: "sed -i s/tag/ship/" } });
    expect(await stored(box)).toEqual(["project: Build it first.\nThen ship it."]);
  },
  60_000,
);

test("with no terminal it names its flags, and they do all that the keys do", async () => {
  const box = await waiting();
  expect(box.report).toContain("5 suggestions wait for you (5 new): `botholomew dream review`");
  const [a, b, c, d, e] = (await box.json(["dream", "review"])).map(({ id }) => id);
  expect((await box.run(["dream", "review"])).stdout).toMatch(
    new RegExp(`^${a}.*--keep ID… +--drop ID… +--move ID… +--share ID… +--edit ID --text`, "s"),
  );
  for (const flags of [
    ["--keep", a, "nonsense"],
    ["--keep", a, "--drop", a],
    ["--edit", a],
  ])
    expect((await box.run(["dream", "review", ...flags])).exitCode).toBe(2);
  await box.json(["dream", "review", "--keep", a, "--edit", c, "--text", "Use tabs.", "--move", d]);
  expect(await box.json(["dream", "suggestions", "--dismiss", b, "--dismiss", e])).toMatchObject({
    dropped: [{}, {}],
    waiting: 0,
  });
  expect(await stored(box)).toEqual(["project: Keep answers short.", "project: Use tabs.", "user: Call me Captain."]);

  const paths = ["preferences/p0.md", "preferences/p2.md", "preferences/p3.md"];
  expect((await box.run(["knowledge", "rm", ...paths, "nothing.md"])).stderr).toContain(
    "no current entry at nothing.md",
  );
  const removed = await box.json(["knowledge", "rm", ...paths, "-m", "first", "-m", "Tidying"]);
  expect(removed.map(({ logical_path, change_note }) => [logical_path, change_note])).toEqual(
    paths.map((at) => [at, "Tidying"]),
  );
  expect(await stored(box)).toEqual([]);
}, 60_000);
