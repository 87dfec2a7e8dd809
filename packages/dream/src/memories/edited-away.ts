import type { StateReader } from "../project/record-kind.ts";
import { markOfFact, renderingOf } from "../publish/block-edits.ts";
import { findBlocks } from "../publish/blocks.ts";
import { RENDERINGS } from "../publish/own-blocks.ts";

/**
 * Tells whether a person has reworded or deleted a fact's line in a published block. The store learns of that only at its
 * next change, and until then the old words must not be given.
 */
export async function editedAway(store: StateReader, instructions: string): Promise<(content: string) => boolean> {
  const edited = findBlocks(instructions, "memory").filter((block) => block.edited);
  const renderings = (edited.length > 0 && (await RENDERINGS.read(store))) || [];
  const gone = edited.flatMap(({ sum, body }) => {
    const kept = renderingOf(body).marks;
    return renderings.find((each) => each.sum === sum)?.marks.filter((mark) => !kept.includes(mark)) ?? [];
  });
  return (content) => gone.length > 0 && gone.includes(markOfFact(content));
}
