import fs from "node:fs";
import { dream } from "@botholomew/dream";
import { expect, test } from "@jest/globals";
import { scene } from "./scene.ts";

const STYLES = new URL("fixtures/styles/", import.meta.url);

/** Each line is a conversation, after "+ " if it should be kept and "- " if not. The classifier is not trained on them. */
async function keptOf(file) {
  const lines = fs.readFileSync(new URL(file, STYLES), "utf8").match(/^[+-] .*/gm);
  const { project, say } = await scene({});
  const byThread = new Map();
  for (const line of lines) byThread.set((await say(line.slice(2))).thread_id, line);
  const { stored } = await dream(project);
  const kept = new Set(stored.flatMap(({ evidence }) => evidence.map(({ thread_id }) => byThread.get(thread_id))));
  return lines.map((line) => ({ isWanted: line.startsWith("+"), isKept: kept.has(line) }));
}

test("in styles that it was not trained on, the local engine keeps four fifths of what lasts, at 95% precision", async () => {
  const results = [];
  for (const file of fs.readdirSync(STYLES)) results.push(...(await keptOf(file)));
  const [wanted, kept] = [results.filter(({ isWanted }) => isWanted), results.filter(({ isKept }) => isKept)];
  const right = kept.filter(({ isWanted }) => isWanted);
  expect(wanted.length).toBeGreaterThanOrEqual(400);
  expect(right.length / wanted.length).toBeGreaterThanOrEqual(0.8);
  expect(right.length / kept.length).toBeGreaterThanOrEqual(0.95);
}, 120_000);
