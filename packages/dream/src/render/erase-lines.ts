import { type BlockKind, findBlocks, replaceBlock } from "./blocks.ts";

/** A block that a person had edited keeps its old checksum, so that it still shows as edited. */
export function withoutBlockLines(text: string, kind: BlockKind, matches: (line: string) => boolean): string {
  return findBlocks(text, kind).reduceRight((result, block) => {
    if (!block.body.split("\n").some(matches)) return result;
    if (!block.edited) return replaceBlock(result, kind, block, withoutLines(block.body, matches));
    return (
      result.slice(0, block.start) +
      withoutLines(result.slice(block.start, block.end), matches) +
      result.slice(block.end)
    );
  }, text);
}

/** Also drops the title of a list that is left empty. */
export function withoutLines(text: string, matches: (line: string) => boolean): string {
  const kept = text
    .split("\n")
    .filter((line) => !matches(line))
    .join("\n");
  return kept.replace(/\n\n(?:\*\*[\w ]+\*\*|### \w+)\n(?=\n\n|$)/g, "");
}
