import { redact } from "@botholomew/threads/redact";
import { MAX_TEXT_CHARACTERS } from "../core/limits.ts";
import { fingerprint, overlap } from "../core/text.ts";
import { type Block, checksum } from "./blocks.ts";
import { withoutDate } from "./dates.ts";
import { GROUPS, headingOf, UNDATED_HEADING } from "./headings.ts";
import { inline, parseInline } from "./markdown-text.ts";
import { indentedPart, isItem, keyOf, type Passage, passagesOf, textOf } from "./passages.ts";
import { describeLeftOut, FROM_NOTES, type Publishable } from "./select.ts";

/** A published block as it was once written. It holds fingerprints, not text, so that it can outlive a forgotten fact. */
export interface Rendering {
  /** The checksum in its marker. */
  sum: string;
  /** One for each fact's line, in order. */
  marks: string[];
}

/** What a person did to one fact's line. `content` is null if they deleted it. */
export interface BlockEdit {
  logical_path: string;
  content: string | null;
}

/** No edits means that the block holds nothing of a person's, and may be written afresh. */
export type BlockVerdict = { edits: BlockEdit[] } | { unclear: string };

/** A line that came or went, and the mark of the nearest line above it that did neither. */
interface Placed<T> {
  line: T;
  below: string;
}

/** The share of words that a line must keep, to be a rewording of one that stood elsewhere. */
const MIN_LIKENESS = 0.4;

/** A line is the same line whatever its date, which moves each time that the fact is said again. */
const markOfLine = (lines: string[]): string => fingerprint(keyOf([`- ${withoutDate(textOf(lines))}`])).slice(0, 10);
export const markOfFact = (text: string): string => markOfLine([`- ${inline(text)}`]);
const frameKey = (lines: string[]): string => keyOf(lines).replace(/[#=\d-]/g, "");
const FRAME = new Set(
  [
    "",
    ...`${headingOf("0")}\n\n${headingOf("")}\n\n${UNDATED_HEADING}`.split("\n\n"),
    ...GROUPS.map(([, title]) => title),
    describeLeftOut(0),
  ].map((text) => frameKey([text])),
);

/** `sum` is the checksum in the block's marker, which is the body's own until someone edits it. */
export function renderingOf(body: string, sum: string = checksum(body)): Rendering {
  const items = passagesOf(body.split("\n")).filter(isItem);
  return { sum, marks: items.map(({ lines }) => markOfLine(lines)) };
}

/** Names an edited block, so that it is known if git brings it back after its edits were read. */
export function editedSum(block: Block): string {
  return `${block.sum}:${fingerprint(renderingOf(block.body).marks.join()).slice(0, 8)}`;
}

/** Whether two bodies differ only as formatters make them. */
export function saysTheSame(first: string, second: string): boolean {
  const plain = (body: string): string =>
    passagesOf(body.split("\n"))
      .map((passage) => (isItem(passage) ? keyOf(passage.lines) : keyOf(passage.lines).replace(/[#=-]/g, "")))
      .join("");
  return plain(first) === plain(second);
}

/**
 * Tells a person's edits from what git and formatters do. The marker's checksum names the rendering that was edited, so
 * an old block is set against its own lines, and not today's. `facts` are those that belong in the file now.
 */
export function judgeBlock(block: Block, facts: Publishable[], renderings: Rendering[]): BlockVerdict {
  if (!block.edited) return { edits: [] };
  const factsByMark = new Map(facts.map((fact) => [markOfFact(fact.text), fact]));
  const known = new Set([...renderings.flatMap(({ marks }) => marks), ...factsByMark.keys()]);
  const passages = passagesOf(block.body.split("\n"));
  const items = passages.filter(isItem);
  const isStranger = (passage: Passage): boolean =>
    isItem(passage)
      ? indentedPart(passage).lines.length < passage.lines.length && !known.has(markOfLine(passage.lines))
      : !FRAME.has(frameKey(passage.lines));
  if (passages.length === 0) return { unclear: "it is empty" };
  if (passages.some(isStranger)) return { unclear: "it holds text that is no fact's line" };

  const marks = items.map(({ lines }) => markOfLine(lines));
  const base = renderings.find(({ sum }) => sum === block.sum)?.marks;
  if (!base) {
    const isWhole = marks.every((mark) => known.has(mark)) && [...factsByMark.keys()].every((m) => marks.includes(m));
    return isWhole ? { edits: [] } : { unclear: "this store has no record of what it said before" };
  }
  const gone = placed(base, marks, (mark) => factsByMark.get(mark));
  const come = placed(marks, base, (mark, index) => (known.has(mark) ? undefined : factIn(items[index]?.lines ?? [])));
  if (gone.length + come.length === 0) return { edits: [] };
  if (renderings.some(({ sum }) => sum === editedSum(block)))
    return { unclear: "the same edit was read before, and has been taken back since" };
  if (marks.some((mark, index) => marks.indexOf(mark) !== index || (known.has(mark) && !base.includes(mark))))
    return { unclear: "it mixes lines from several dreams, as a merge does" };
  return pairLines(gone, come);
}

/** What a line that a person has reworded says. */
function factIn(lines: string[]): string {
  return parseInline(withoutDate(textOf(lines), { isEdited: true })).replace(FROM_NOTES, "");
}

/** What `pick` makes of each of `marks` that `others` lacks. */
function placed<T>(
  marks: string[],
  others: string[],
  pick: (mark: string, index: number) => T | undefined,
): Placed<T>[] {
  let below = "";
  return marks.flatMap((mark, index) => {
    if (others.includes(mark)) below = mark;
    const line = others.includes(mark) ? undefined : pick(mark, index);
    return line === undefined ? [] : [{ line, below }];
  });
}

/** Each new line rewords the missing line most like it, or else the only one missing from its place. */
function pairLines(gone: Placed<Publishable>[], come: Placed<string>[]): BlockVerdict {
  const reworded = new Map<Publishable, string>();
  for (const { line, below } of come) {
    if (line.length > MAX_TEXT_CHARACTERS) return { unclear: "a line is too long for a fact" };
    if (redact(line) !== line) return { unclear: "a line holds a secret" };
    const likeness = (old?: Placed<Publishable>): number => (old ? overlap(old.line.text, line) : 0);
    const [best, second] = gone.toSorted((a, b) => likeness(b) - likeness(a));
    const here = gone.filter((old) => old.below === below);
    const isAlone = here.length === 1 && come.filter((other) => other.below === below).length === 1;
    const isAlike = likeness(best) >= MIN_LIKENESS && likeness(best) > likeness(second);
    const fact = (isAlike ? best : isAlone ? here[0] : undefined)?.line;
    if (!fact || reworded.has(fact)) return { unclear: "it holds a new line that rewords no one fact" };
    reworded.set(fact, line);
  }
  return { edits: gone.map(({ line }) => ({ logical_path: line.logical_path, content: reworded.get(line) ?? null })) };
}
