import { type BlockKind, findBlocks, replaceBlock } from "./blocks.ts";
import { withoutDate } from "./dates.ts";
import { indentedPart, type Passage, passagesOf, textOf } from "./passages.ts";

/** Given each item or paragraph on one line, without its bullet and its date. */
type Matches = (line: string) => boolean;

/** A block that a person had edited keeps its old checksum, so that it still shows as edited. */
export function withoutBlockLines(
  text: string,
  kind: BlockKind,
  matches: (line: string, label: string) => boolean,
): string {
  return findBlocks(text, kind).reduceRight((result, block) => {
    const here: Matches = (line) => matches(line, block.label);
    if (block.edited) {
      const whole = result.slice(block.start, block.end);
      const rest = dropPassages(whole, (passage) => [indentedPart(passage), passage], here);
      return result.slice(0, block.start) + rest + result.slice(block.end);
    }
    const body = withoutLines(block.body, here);
    return body === block.body ? result : replaceBlock(result, kind, block, body);
  }, text);
}

/** For text that is all ours. Also drops the title of a list that is left empty. */
export function withoutLines(text: string, matches: Matches): string {
  const kept = dropPassages(text, (passage) => [passage], matches);
  return kept === text ? text : kept.replace(/\n\n(?:\*\*[\w ]+\*\*|### \w+)\n(?=\n\n|$)/g, "");
}

/** Of each passage, drops the first reading that matches. */
function dropPassages(text: string, readings: (passage: Passage) => Passage[], matches: Matches): string {
  const lines = text.split("\n");
  for (const passage of passagesOf(lines).reverse()) {
    const found = readings(passage).find((reading) => matches(withoutDate(textOf(reading.lines))));
    if (found) lines.splice(found.first, found.lines.length);
  }
  return lines.join("\n");
}
