import { BLOCK_NOTICE, GROUPS } from "../../domain/published.ts";
import { appendBlock, findBlocks, hasStrayMarker, removeBlock, replaceBlock } from "../blocks.ts";
import { inline } from "../markdown.ts";
import { describeLeftOut, fitFacts, type Publishable, type PublishFormat } from "./select.ts";

const HEADING = `## Remembered from earlier conversations\n\n${BLOCK_NOTICE}. Write your own notes outside it.`;
/** Room for the two markers. */
const MARKERS = 130;

export const markdownFormat: PublishFormat = {
  maxCharacters: 4000,
  update(text, facts, { label, maxCharacters, warn }) {
    const block = findBlocks(text ?? "", "memory").find((found) => found.label === label);
    if (block?.edited || hasStrayMarker(text ?? "", "memory")) {
      warn(
        "its block was edited by hand, so it is not being updated. Move your lines out of the block, then delete the block",
      );
      return text;
    }
    if (facts.length === 0) return text !== null && block ? removeBlock(text, block) || null : text;
    const body = renderBody(facts, maxCharacters);
    if (text === null || !block) return appendBlock(text ?? "", "memory", label, body);
    return block.body === body ? text : replaceBlock(text, "memory", block, body);
  },
};

function renderBody(facts: Publishable[], maxCharacters: number): string {
  const lineOf = (fact: Publishable): string => `- ${inline(fact.text)}`;
  const cost = (fact: Publishable, chosen: Publishable[]): number =>
    lineOf(fact).length + 1 + (chosen.some(({ kind }) => kind === fact.kind) ? 0 : "\n\n### Instructions\n".length);
  const shown = fitFacts(
    facts,
    maxCharacters - MARKERS - HEADING.length - describeLeftOut(facts.length).length - 2,
    cost,
  );
  const groups = GROUPS.flatMap(([kind, title]) => {
    const lines = shown.filter((fact) => fact.kind === kind).map(lineOf);
    return lines.length > 0 ? [`### ${title}\n\n${lines.join("\n")}`] : [];
  });
  return [
    HEADING,
    ...groups,
    ...(shown.length < facts.length ? [describeLeftOut(facts.length - shown.length)] : []),
  ].join("\n\n");
}
