import { FORGOTTEN, markOf } from "../../core/refusal.ts";
import type { StateReader } from "../../project/record-kind.ts";
import { readRefusals } from "../../project/records.ts";

/** A sentence, without the speaker or the bullet that opens its line. */
const SENTENCE = /(?<=^|[.!?:-] )\S(?:[^.!?:\n]|[.!?:](?=\S))*[.!?]?/gm;

/** `forget` hides the messages that there were. One that states the fact later, as an agent's note may, is known by its mark. */
export async function forgottenEraser(store: StateReader): Promise<(text: string) => string> {
  const marks = new Set((await readRefusals(store)).flatMap(({ why, marks }) => (why === "forgotten" ? marks : [])));
  const isForgotten = (sentence: string): boolean =>
    [sentence, sentence.replace(/\*\*|`/g, "")].some((each) => marks.has(markOf(each.replace(/^[-*] /, ""))));
  return (text) => (marks.size === 0 ? text : text.replace(SENTENCE, (each) => (isForgotten(each) ? FORGOTTEN : each)));
}
