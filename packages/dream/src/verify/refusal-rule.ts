import { messageKey, sameWords } from "../core/evidence.ts";
import type { Citation } from "../core/proposal.ts";
import { type Act, markOf, type Refusal } from "../core/refusal.ts";
import type { Fault } from "./fault.ts";

/** An item repeats a refusal if it has the same path or wording, or rests on the same words. */
export function notRefused(
  refusals: Refusal[],
  { act, texts, evidence, humanAsOf }: { act: Act; texts: string[]; evidence: Citation[]; humanAsOf: string },
): Fault | undefined {
  const marks = new Set(refusals.length > 0 ? texts.map(markOf) : []);
  const cited = new Set(evidence.map(messageKey));
  const refusal = refusals.find(
    ({ acts, as_of, marks: refused, sources }) =>
      acts.includes(act) &&
      humanAsOf <= as_of &&
      (refused.some((mark) => marks.has(mark)) ||
        sources.some((source) => cited.has(messageKey(source)) && evidence.some((item) => sameWords(source, item)))),
  );
  if (!refusal) return undefined;
  const detail = `This was ${refusal.why} before, and nothing newer has been said.`;
  return { reason: "refused_before", detail, nameless: refusal.why === "forgotten" };
}
