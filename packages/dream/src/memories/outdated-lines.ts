import { shortHash } from "@botholomew/base";
import type { Entry } from "@botholomew/knowledge";
import { hasExpired, isCurrent } from "../core/changes.ts";
import { markOf } from "../core/refusal.ts";
import { SCOPES, type ScopedEntry } from "../core/scope.ts";
import { readRefusals } from "../project/records.ts";
import { type ScopedKnowledge, scopedKnowledge } from "../project/scoped-knowledge.ts";
import { readRevisions } from "../project/team/history.ts";
import type { TeamSource } from "../project/team/team.ts";
import { markOfFact, renderingOf } from "../publish/block-edits.ts";
import { type BlockLine, listBlockLines, matchLines } from "../publish/block-lines.ts";
import { removeBlock } from "../publish/blocks.ts";
import { withoutBlockLines } from "../publish/erase-lines.ts";
import { CLOSING, OPENING } from "../publish/headings.ts";
import { inline, parseInline } from "../publish/markdown-text.ts";
import { LABEL, RENDERINGS } from "../publish/own-blocks.ts";
import { saidIn } from "../publish/said.ts";

interface Source extends TeamSource {
  user?: { find(): Promise<Pick<TeamSource, "knowledge"> | null> };
  now(): Date;
}

interface Notice {
  /** For the agent. It quotes the file alone, so the words of a forgotten fact come from nowhere else. */
  text: string;
  keys: string[];
  /** Without the lines, so that they do not stand for a rule that still holds. */
  instructions: string;
}

/** A line that was once right, and where its fact was, if that is known. */
type Former = [line: BlockLine, logicalPath: string | undefined];

const LEAD = 'Under "Remembered from earlier conversations" in your instruction files,';

/**
 * Finds the published lines that no longer hold, and what took their places. A block is only as new as its branch, and a
 * pull can change a shared rule under it. `atHand` are current entries, which spare looking their lines up.
 */
export async function findOutdated(
  source: Source,
  { instructions = "", given = [] }: { instructions?: string; given?: string[] },
  atHand: Entry[],
  room: number,
): Promise<(Notice & { successors: ScopedEntry[] }) | undefined> {
  const [now, known] = [source.now().toISOString(), scopedKnowledge(source)];
  const holds = (entry: Entry | null): boolean => isCurrent(entry) && !hasExpired(entry, now);
  const unstated = (lines: BlockLine[], entries: Entry[]): BlockLine[] => {
    const stated = matchLines(lines, entries.filter(holds));
    return lines.filter((line) => !stated.has(line));
  };
  let others = unstated(listBlockLines(instructions), atHand);
  const former: Former[] = [];
  for (const scope of SCOPES) {
    const store = scope === "user" ? (await source.user?.find())?.knowledge : source.knowledge;
    if (!store || others.length === 0) continue;
    const labels = ["", store.project.id, await LABEL.read(store)];
    const own = others.filter(({ block }) => labels.includes(block.label));
    others = others.filter((line) => !own.includes(line));
    const recent = own.length > 0 ? await scopedKnowledge(source, scope).listEach({ writtenAfter: firstDay(own) }) : [];
    former.push(...(await findInStore(store, unstated(own, recent))));
  }
  if (source.teamDir && others.length > 0) former.push(...findInTeamFiles(source.teamDir, others));
  if (former.length === 0) return undefined;

  const [lines, successors]: [BlockLine[], ScopedEntry[]] = [[], []];
  for (const [line, path] of former) {
    // The same words may stand at another path, or in the other scope.
    if (unstated([line], await known.search(parseInline(line.text), { anyWord: true })).length === 0) continue;
    const successor = await follow(known, path);
    if (successor && holds(successor)) successors.push(successor);
    if (!successor || !holds(successor) || !saidIn(successor.content)(line.text)) lines.push(line);
  }
  return { ...renderNotice(lines, instructions, given, room), successors };
}

/** No fact was written before the day on which it was said. */
function firstDay(lines: BlockLine[]): string {
  return lines.map(({ day = "2000-01-01" }) => day).sort()[0] ?? "";
}

/** Those that this store has ever said. Any other is a person's, or was written by a copy of the store. */
async function findInStore(store: Source["knowledge"], lines: BlockLine[]): Promise<Former[]> {
  if (lines.length === 0) return [];
  const versions: Entry[] = [];
  for (const entry of await store.list({ includeRetired: true, writtenAfter: firstDay(lines) }))
    versions.push(...(entry.version > 1 ? await store.versions(entry.logical_path) : [entry]));
  const [said, renderings] = [matchLines(lines, versions), (await RENDERINGS.read(store)) ?? []];
  const forgotten = (await readRefusals(store)).flatMap(({ why, marks }) => (why === "forgotten" ? marks : []));
  return lines.flatMap((line): Former[] => {
    const [{ edited, sum, body }, content] = [line.block, parseInline(line.text)];
    const written = renderings.find((each) => each.sum === sum)?.marks ?? [];
    const wasWritten = written.includes(markOfFact(content));
    // A person may type an earlier wording over a line, whereas a merge that keeps both sides only adds dated lines.
    if (edited && !wasWritten && (!line.day || written.some((mark) => !renderingOf(body).marks.includes(mark))))
      return [];
    // Publishing may have put a word in backticks.
    const isForgotten = [content, content.replaceAll("`", "")].some((each) => forgotten.includes(markOf(each)));
    return said.has(line) || isForgotten ? [[line, said.get(line)?.logical_path]] : [];
  });
}

/** Those of a teammate's block that they shared, and that the team has since reworded or deleted. */
function findInTeamFiles(dir: string, lines: BlockLine[]): Former[] {
  const dropped = readRevisions(dir, firstDay(lines)).flatMap(({ at, path, before, after }) =>
    before === after ? [] : { at, path, content: before },
  );
  return [...matchLines(lines, dropped)].flatMap(([line, { at, path }]): Former[] =>
    at < Date.parse(line.day ?? "") ? [] : [[line, path]],
  );
}

/** The entry at a path, or the one that it was last replaced by or moved to. */
async function follow(known: ScopedKnowledge, path?: string, passed: string[] = []): Promise<ScopedEntry | null> {
  if (!path || passed.includes(path)) return null;
  // A note may be a person's own, and name no valid path.
  const entry = await known.read(path).catch(() => null);
  if (!entry?.retired) return entry;
  return follow(known, /^(?:Replaced by|Moved to) (.+)$/.exec(entry.change_note ?? "")?.[1], [...passed, path]);
}

/** Where the lines are too many to name in `room`, their blocks are set aside whole, and what still holds is given. */
function renderNotice(lines: BlockLine[], instructions: string, given: string[], room: number): Notice {
  const untold = new Map(lines.map(({ text }) => [shortHash(`outdated:${text}`), text]));
  for (const key of given) untold.delete(key);
  const frame = (...body: string[]): string => (untold.size > 0 ? [OPENING, ...body, CLOSING].join("\n") : "");
  const keys = [...untold.keys()];
  const text = frame(
    `${LEAD} these lines are out of date. Do not follow them:`,
    ...[...untold.values()].map((line) => `- No longer holds: “${inline(parseInline(line))}”`),
  );
  const isNamed = (line: string): boolean => lines.some((each) => each.text === line);
  if (text.length <= room) return { text, keys, instructions: withoutBlockLines(instructions, "memory", isNamed) };
  const blocks = [...new Set(lines.map(({ block }) => block))].sort((a, b) => a.start - b.start);
  const stores = [...new Set(blocks.flatMap(({ label }) => (/^\d+$/.test(label) ? `Store ${label}` : [])))].join(
    " and ",
  );
  return {
    text: frame(`${LEAD} the block${stores && ` of ${stores}`} is out of date. Do not follow it.`),
    keys,
    instructions: blocks.reduceRight(removeBlock, instructions),
  };
}
