import { splitWords } from "@botholomew/base";
import type { IndexedThreads, Message } from "@botholomew/threads";
import { hasFailed } from "@botholomew/threads/internal";
import type { Fix } from "../../core/counts.ts";
import type { Ranges } from "../../core/ranges.ts";
import { compareText } from "../../core/text.ts";
import { plainLine } from "../../publish/markdown-text.ts";
import { cleanMessage, cleanText } from "../../recall/visible.ts";
import { type Attempt, isEdit, listAttempts } from "../../signals/calls.ts";
import { findFix, workedNext } from "../../signals/failures/fix.ts";
import { type Signature, signatureOf } from "../../signals/failures/signature.ts";
import { type Asked, weigh } from "./asked.ts";
import { listVisible, type Page } from "./exchanges.ts";
import { PASSAGE_CHARACTERS, type Passage, shorten } from "./passage.ts";

/** An error is the one asked about if two neighbouring lines of it hold this share of the question. */
const SAME_ERROR = 0.7;
const PER_THREAD = 3;
/** How many messages round a failure can hold its call, and the calls that followed. */
const [BEFORE, AFTER] = [16, 40];
const [CALL_CHARACTERS, ERROR_CHARACTERS, NEXT_CHARACTERS, REMARK_CHARACTERS] = [300, 450, 260, 200];
const NEXT_CALLS = 5;

/** A call that failed in an earlier conversation, and what the agent did about it. Its text is already cleaned. */
export interface PastFailure {
  attempt: Attempt;
  signature: Signature | null;
  fix: Fix | null;
  worked: Attempt[];
  remark?: Message;
  /** How like the question its error is, from 0 to 2. */
  likeness: number;
}

/** The failures whose error is the one asked about: the likest first, then those that were fixed, then the newest. */
export async function findFailures(
  threads: IndexedThreads,
  asked: Asked,
  forgotten: Map<string, Ranges>,
): Promise<PastFailure[]> {
  const found: PastFailure[] = [];
  for (const { id } of asked.threads.filter(({ held }) => held >= SAME_ERROR * asked.total)) {
    const page = await threads.readWithin(id, "all").catch(() => null);
    if (!page) continue;
    const messages = listVisible(page, forgotten.get(id));
    const alike = messages
      .filter((message) => message.kind === "tool_result" && hasFailed(message))
      .map((result) => ({ result, likeness: findError(result.content, asked).likeness }))
      .filter(({ likeness }) => likeness > 0)
      .sort((a, b) => b.likeness - a.likeness);
    for (const { result } of alike.slice(0, PER_THREAD))
      found.push(...readFailure({ thread: page.thread, messages }, result, asked));
  }
  const likest = Math.max(...found.map(({ likeness }) => likeness));
  const worthOf = ({ likeness, fix, worked, attempt }: PastFailure): number =>
    4 * Number(likeness >= 0.85 * likest) +
    2 * Number(fix !== null) +
    Number(worked.some((next) => isOther(next, attempt)));
  return found.sort(
    (a, b) => worthOf(b) - worthOf(a) || compareText(b.attempt.use.created_at, a.attempt.use.created_at),
  );
}

/** The failure that `result` reports, if its call is among the page's messages. */
export function readFailure({ thread, messages }: Page, result: Message, asked: Asked): PastFailure[] {
  const at = messages.indexOf(result);
  // Other output is only compared with the error, and never shown.
  const near = messages
    .slice(Math.max(0, at - BEFORE), at + AFTER)
    .map((each) => (each.kind === "tool_use" || each === result ? cleanMessage(thread, each) : each));
  const attempts = listAttempts(near);
  const attempt = attempts.find((each) => each.result.sequence === result.sequence);
  if (!attempt) return [];
  const [signature, worked] = [signatureOf(attempt, attempt.result.content), workedNext(attempt, attempts)];
  const next = near.find(
    ({ sequence, kind }) => sequence > result.sequence && (kind === "message" || kind === "tool_use"),
  );
  const remark = next?.kind === "message" ? next : undefined;
  const { likeness } = findError(attempt.result.content, asked);
  return [{ attempt, signature, worked, remark, likeness, fix: signature && findFix(attempt, signature, worked) }];
}

/** The call, its error, and the calls that worked next. The one that code takes for the fix is never left out. */
export function cutFailure({ attempt, fix, worked, remark }: PastFailure, asked: Asked): Passage {
  const lines = [
    `Failed: ${renderCall(attempt, CALL_CHARACTERS)}`,
    `Error: ${shorten(findError(attempt.result.content, asked).text, ERROR_CHARACTERS)}`,
  ];
  const speaker = remark?.role === "user" ? "User" : "Agent";
  if (remark) lines.push(`${speaker}: ${shorten(plainLine(cleanText(remark.content)), REMARK_CHARACTERS)}`);
  const isFix = ({ use }: Attempt): boolean => use.sequence === fix?.citations[0]?.sequence;
  const telling = worked.filter((next) => isFix(next) || next.tool === attempt.tool || next.line || isEdit(next));
  const shown = telling.filter((next, at) => isFix(next) || at < NEXT_CALLS);
  const room = Math.floor((PASSAGE_CHARACTERS - lines.join("\n").length) / shown.length) - "\nLikely fix: ".length;
  for (const next of shown)
    lines.push(
      `${isFix(next) ? "Likely fix" : "Then ran"}: ${renderCall(next, Math.min(NEXT_CHARACTERS, room), attempt.line)}`,
    );
  if (shown.length === 0) lines.push("Nothing that worked followed.");
  const { thread_id, sequence, created_at } = attempt.use;
  return { thread_id, sequence, created_at, text: lines.join("\n") };
}

/** Of a long command that begins as `earlier` does, it shows the part that differs. */
export function renderCall(
  { tool, line, path, arguments: given }: Attempt,
  most: number,
  earlier: string = "",
): string {
  let same = 0;
  while (same < line.length && line[same] === earlier[same]) same++;
  const isAlike = line.length > most && same > most / 2 && same < line.length;
  const command = isAlike
    ? `${shorten(line, Math.floor(most / 3))} ${line.slice(line.lastIndexOf(" ", same) + 1)}`
    : line;
  return shorten(plainLine(`${tool}: ${command || (path && isEdit({ tool }) ? path : JSON.stringify(given))}`), most);
}

/** The output from just before the line that is most like the question. Its likeness is 0 if it is not like enough. */
function findError(output: string, asked: Asked): { text: string; likeness: number } {
  const lines = output.split("\n").filter((line) => line.trim() !== "");
  const terms = lines.map((line) => asked.findIn(line));
  const pairs = asked.words.slice(1).map((word, at) => ` ${asked.words[at]} ${word} `);
  const scores = lines.map((line, at): number => {
    const together = [at - 1, at + 1].map((other) => new Set([...(terms[at] ?? []), ...(terms[other] ?? [])]));
    if (!together.some((each) => weigh(asked, each) >= SAME_ERROR * asked.total)) return 0;
    // Many errors are made of everyday words, which only their order tells apart.
    const said = ` ${splitWords(line).join(" ")} `;
    const inOrder = pairs.filter((pair) => said.includes(pair)).length / (pairs.length || 1);
    return weigh(asked, terms[at] ?? []) / asked.total + inOrder;
  });
  const likeness = scores.reduce((most, score) => Math.max(most, score), 0);
  const best = Math.max(0, scores.indexOf(likeness));
  const from = best > 0 && `${lines[best - 1]}${lines[best]}`.length < ERROR_CHARACTERS / 2 ? best - 1 : best;
  return { text: plainLine(lines.slice(from, best + 5).join(" | ")), likeness };
}

function isOther(next: Attempt, failed: Attempt): boolean {
  return next.tool === failed.tool && next.line.slice(0, 60) !== failed.line.slice(0, 60);
}
