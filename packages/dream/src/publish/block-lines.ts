import { wording } from "../core/text.ts";
import { type Block, findBlocks } from "./blocks.ts";
import { withoutDate } from "./dates.ts";
import { inline, skeletonOf } from "./markdown-text.ts";
import { isItem, passagesOf, textOf } from "./passages.ts";

/** A fact's line in a published block. */
export interface BlockLine {
  block: Block;
  /** As the file has it, without its bullet and its date. */
  text: string;
  day?: string;
}

export function listBlockLines(markdown: string): BlockLine[] {
  return findBlocks(markdown, "memory").flatMap((block) =>
    passagesOf(block.body.split("\n"))
      .filter(isItem)
      .map(({ lines }): BlockLine => {
        const [dated, text] = [textOf(lines), withoutDate(textOf(lines))];
        const day = dated.slice(text.length).match(/[\d-]{10}/)?.[0] ?? "";
        return { block, text, day: Date.parse(day) ? day : undefined };
      }),
  );
}

/** For each of the lines that states one of the facts, the first that it states. */
export function matchLines<Fact extends { content: string }>(lines: BlockLine[], facts: Fact[]): Map<BlockLine, Fact> {
  // Rendering every fact of a large store would double the time of a hook, and no rendering changes a letter.
  const letters = (text: string): string => text.replace(/&amp;|[^a-z\d]/gi, "").slice(1);
  const wanted = new Set(lines.map(({ text }) => letters(text)));
  const alike = lines.length > 0 ? facts.filter(({ content }) => wanted.has(letters(content))).reverse() : [];
  const byKey = new Map(alike.map((fact) => [skeletonOf(wording(inline(fact.content))), fact]));
  const pairs = lines.map((line) => [line, byKey.get(skeletonOf(wording(line.text)))]);
  return new Map(pairs.filter((pair): pair is [BlockLine, Fact] => pair[1] !== undefined));
}
