import { oldestFirst } from "../core/conflicts.ts";
import { type BlockEdit, type BlockVerdict, judgeBlock, renderingOf, saysTheSame } from "./block-edits.ts";
import { appendBlock, type Block, findBlocks, hasStrayMarker, removeBlock, replaceBlock } from "./blocks.ts";
import { datesFor } from "./dates.ts";
import type { PublishFormat, PublishSetting } from "./format.ts";
import { GROUPS, headingOf } from "./headings.ts";
import { inline } from "./markdown-text.ts";
import { adoptBlocks, findOwnBlocks } from "./own-blocks.ts";
import { saidIn } from "./said.ts";
import { describeLeftOut, fitFacts, type Publishable } from "./select.ts";

/** Room for the two markers, with the longest label. */
const MARKERS = 130;
const CONFLICT = /^<{7}(?: .*)?\r?$[\s\S]*^>{7}(?: .*)?\r?$/m;
/** All that a file which we made holds, besides its block. */
const OPENING = /^(?:@(?:\.\.\/)?AGENTS\.md)?\s*$/;

export const markdownFormat: PublishFormat = {
  maxCharacters: 4000,
  update(given, all, setting, isOurs) {
    const { label, warn, remember } = setting;
    const { text, blocks, facts, body, verdict } = survey(given ?? "", all, setting);
    if (setting.isCopy && blocks.length === 0) return given;
    if ("unclear" in verdict) {
      warn(
        `its block was edited by hand or by a merge, and ${verdict.unclear}, so nothing was changed. ` +
          "Move your own lines out of the block, then delete the block, and it is written afresh",
      );
      return given;
    }
    if (verdict.edits.length > 0) {
      warn("its block was edited by hand, and stays as it is until the next dream has read the edit");
      return given;
    }
    if (blocks.length > 1 && facts.length > 0) warn(`it holds the block ${blocks.length} times. Delete all but one`);
    if (facts.length === 0) {
      if (blocks.length === 0) return given;
      const rest = blocks.reduceRight(removeBlock, text);
      return isOurs && OPENING.test(rest) ? null : rest;
    }
    remember(renderingOf(body));
    if (blocks.length === 0) return appendBlock(given === null ? setting.opening : text, "memory", label, body);
    // A block whose checksum has been lost is written again, or a later edit of it could not be read.
    const isKept = (block: Block): boolean =>
      saysTheSame(block.body, body) && (!block.edited || block.sum === renderingOf(body).sum);
    for (const block of blocks.filter(isKept)) remember(renderingOf(block.body, block.sum));
    return blocks.reduceRight(
      (next, block) => (isKept(block) ? next : replaceBlock(next, "memory", block, body)),
      text,
    );
  },
};

/** A person's edits of the block, if there are any and they are clear. */
export function findBlockEdits(
  text: string,
  all: Publishable[],
  setting: PublishSetting,
): { block: Block; edits: BlockEdit[] } | undefined {
  const { blocks, verdict } = survey(text, all, setting);
  return blocks[0] && "edits" in verdict && verdict.edits.length > 0 ? { block: blocks[0], ...verdict } : undefined;
}

/** What a person wrote in a file: all but the blocks of this project and of others. */
export function outsideBlocks(text: string): string {
  return findBlocks(text, "memory").reduceRight(removeBlock, text);
}

function survey(
  given: string,
  all: Publishable[],
  setting: PublishSetting,
): { text: string; blocks: Block[]; facts: Publishable[]; body: string; verdict: BlockVerdict } {
  const { renderings } = setting;
  const text = adoptBlocks(given, setting);
  const blocks = findOwnBlocks(text, setting, all);
  const facts = leaveOutSaid(all, text, blocks, setting);
  const body = renderBody(facts, setting);
  // Today's rendering counts too, since the record of a block may be missing.
  const verdicts = blocks.map((block) => judgeBlock(block, facts, [...renderings, renderingOf(body)]));
  const changed = verdicts.find((each) => "unclear" in each || each.edits.length > 0);
  const isMerging = blocks.length > 1 || CONFLICT.test(text);
  const verdict = hasStrayMarker(text, "memory")
    ? { unclear: "a marker is missing or doubled" }
    : changed && isMerging
      ? { unclear: "the merge is not finished" }
      : (changed ?? { edits: [] });
  return { text, blocks, facts, body, verdict };
}

/**
 * Leaves out what a person or a teammate's store has put in the file. Where a merge has left a fact in two blocks, only the
 * one with the later label gives way, or both would drop it at once.
 */
function leaveOutSaid(
  facts: Publishable[],
  text: string,
  own: Block[],
  { label, imported, isAmongProjects }: PublishSetting,
): Publishable[] {
  const saidInAny = (blocks: Block[]): ReturnType<typeof saidIn> => saidIn(blocks.map(({ body }) => body).join("\n\n"));
  const others = isAmongProjects ? [] : findBlocks(own.reduceRight(removeBlock, text), "memory");
  const [byPerson, byUs] = [saidIn(`${outsideBlocks(text)}\n\n${imported}`), saidInAny(own)];
  const [byOther, byEarlier] = [saidInAny(others), saidInAny(others.filter((block) => block.label < label))];
  return facts.filter(({ text: fact }) => !byPerson(fact) && !(byUs(fact) ? byEarlier(fact) : byOther(fact)));
}

function renderBody(facts: Publishable[], { label, maxCharacters }: PublishSetting): string {
  const dateOf = datesFor(facts);
  const lineOf = (fact: Publishable): string => `- ${inline(fact.text)}${dateOf(fact)}`;
  const cost = (fact: Publishable, chosen: Publishable[]): number =>
    lineOf(fact).length + 1 + (chosen.some(({ kind }) => kind === fact.kind) ? 0 : "\n\n### Instructions\n".length);
  const room = maxCharacters - MARKERS - headingOf("").length - describeLeftOut(facts.length).length - 2;
  const shown = fitFacts(facts, room, cost);
  const groups = GROUPS.flatMap(([kind, title]) => {
    const lines = shown
      .filter((fact) => fact.kind === kind)
      .sort(oldestFirst)
      .map(lineOf);
    return lines.length > 0 ? [`### ${title}\n\n${lines.join("\n")}`] : [];
  });
  return [
    headingOf(label),
    ...groups,
    ...(shown.length < facts.length ? [describeLeftOut(facts.length - shown.length)] : []),
  ].join("\n\n");
}
