import type { Entry } from "@botholomew/knowledge";
import type { EntryChange, PromptChange } from "../core/changes.ts";
import { citeSame, messageKey } from "../core/evidence.ts";
import { type WrittenLine, wordingsOf } from "../core/prompt-lines.ts";
import type { Citation } from "../core/proposal.ts";
import { FORGOTTEN, markOf } from "../core/refusal.ts";
import { oneLine, overlap, wording } from "../core/text.ts";
import type { ProjectReader } from "../project/open.ts";
import { readDropped, readEverWaiting, readRefusals, readRuns, WRITTEN_LINES } from "../project/records.ts";
import { code, inline, plainLine, skeletonOf } from "../publish/markdown-text.ts";

type Change = EntryChange | PromptChange;

/** How to recognise a fact, in all the forms that it has taken. */
export interface Traces {
  /** Its path, and those that it was moved or merged from. */
  paths: string[];
  versions: Entry[];
  /** Its wordings, stored or only proposed. */
  contents: string[];
  citations: Citation[];
  /** The prompt lines that dreams wrote for it. */
  lines: WrittenLine[];
  cites(item: { evidence: Citation[] }): boolean;
  isAbout(change: Change): boolean;
  /** Whether a line of a list, a diff or an audit is about this fact, and not about another with words in common. */
  isLine(line: string): boolean;
  /** Whether text holds its wording anywhere. Only for what can be dropped at no loss. */
  shows(text: string): boolean;
}

/** Null if nothing is known of the path: it was never stored, and never proposed for review. */
export async function findTraces(project: ProjectReader, logicalPath: string): Promise<Traces | null> {
  const { knowledge } = project;
  const versions = await versionsWithAliases(project, logicalPath);
  const paths = [...new Set([logicalPath, ...versions.map((entry) => entry.logical_path)])];
  const history = await readRuns(knowledge);
  const waiting = await readEverWaiting(knowledge);
  const pending = waiting.filter((each) => each.type === "dream");
  const stated = [
    ...waiting.flatMap((each) => (each.type === "suggestion" ? each.parts : [])),
    ...(await readDropped(knowledge)),
  ];
  const changes: Change[] = [
    ...history.flatMap((dream) => [...dream.stored, ...dream.prompt_edits]),
    ...pending.flatMap((plan) => plan.items.map((item) => item.change)),
  ];
  const proposed = [...changes.filter((change) => "content" in change), ...stated].filter((each) =>
    paths.includes(each.logical_path),
  );
  const marks = paths.map(markOf);
  const refused = (await readRefusals(knowledge)).filter(
    (refusal) => refusal.why !== "forgotten" && refusal.marks.some((mark) => marks.includes(mark)),
  );
  if (versions.length + proposed.length + refused.length === 0) return null;

  const contents = [...new Set([...versions, ...proposed].map((entry) => entry.content))];
  const citations = [
    ...[...versions, ...proposed].flatMap((entry): Citation[] => entry.evidence),
    ...refused.flatMap((refusal) => refusal.sources),
  ];
  const cites = (item: { evidence: Citation[] }): boolean => citeSame(item.evidence, citations);
  const isAbout = (change: Change): boolean =>
    change.logical_path === null ? cites(change) : paths.includes(change.logical_path);
  const lines = linesFor((await WRITTEN_LINES.read(knowledge)) ?? [], paths, contents, citations);
  const edits = changes.filter((change): change is PromptChange => "diff" in change && isAbout(change));
  const phrases = [
    ...contents,
    ...lines.flatMap(wordingsOf).map((line) => line.text),
    ...edits.filter((edit) => edit.logical_path !== null).flatMap(({ diff }) => diff.match(/^\+.*\S.*$/gm) ?? []),
    ...[...history, ...pending].flatMap((dream) => dream.themes.filter(cites).map((theme) => theme.title)),
  ].flatMap((text) => [text, inline(text), plainLine(text.replaceAll("§", "section"))].map(bare));
  const exact = new Set(phrases.filter(Boolean));
  const skeletons = new Set([...exact].map(skeletonOf));
  const reasons = edits.filter((edit) => edit.logical_path === null).map((edit) => `\`: ${inline(edit.reason)}`);
  return {
    ...{ paths, versions, contents, citations, lines, cites, isAbout },
    isLine: (line) =>
      skeletons.has(skeletonOf(bare(line))) ||
      paths.some((path) => line.includes(code(path))) ||
      reasons.some((reason) => skeletonOf(line).endsWith(skeletonOf(reason))),
    shows: (text) =>
      paths.some((path) => text.includes(path)) ||
      [...exact].some((phrase) => (isTelling(phrase) ? text.includes(phrase) : standsAlone(phrase, text))),
  };
}

export function eraseLines(text: string, traces: Traces): string {
  return text.replace(/^.+$/gm, (line) => (traces.isLine(line) ? FORGOTTEN : line));
}

/** A line without the bullet, diff sign or label that stands before its text. */
function bare(line: string): string {
  return oneLine(line)
    .replace(/^(?:[-+*] ?){0,2}(?:Theme: |Before: )?/, "")
    .replace(/ \(from daily notes\)$/, "");
}

/** Lines that follow the fact, and of those written for the same messages with no fact named, the most like it. */
function linesFor(written: WrittenLine[], paths: string[], contents: string[], citations: Citation[]): WrittenLine[] {
  const messages = new Set(citations.map(messageKey));
  const likeness = (line: WrittenLine): number =>
    Math.max(0, ...contents.map((content) => overlap(content, line.text)));
  const loose = written.filter(
    ({ fact, sources }) => fact === null && sources.some((source) => messages.has(messageKey(source))),
  );
  const best = Math.max(...loose.map(likeness));
  return written.filter((line) =>
    line.fact
      ? wordingsOf(line).some(({ fact }) => paths.includes(fact?.logical_path ?? ""))
      : loose.includes(line) && likeness(line) === best,
  );
}

/** A move leaves the fact behind at its old path, as a retired entry. */
async function versionsWithAliases({ knowledge }: ProjectReader, logicalPath: string): Promise<Entry[]> {
  const versions = await knowledge.versions(logicalPath);
  const retired = new Set(
    (await knowledge.list({ includeRetired: true })).filter(
      (entry) => entry.retired && entry.logical_path !== logicalPath,
    ),
  );
  for (const known of versions) {
    for (const entry of retired) {
      if (wording(entry.content) !== wording(known.content) && entry.change_note !== `Moved to ${known.logical_path}`)
        continue;
      retired.delete(entry);
      versions.push(...(await knowledge.versions(entry.logical_path)));
    }
  }
  return versions;
}

/** A few letters or digits are part of many words by chance. */
function isTelling(phrase: string): boolean {
  return /[^\w]/.test(phrase);
}

function standsAlone(word: string, text: string): boolean {
  return text.split(/\W+/).includes(word);
}
