import { shortHash } from "@botholomew/base";
import { markOf } from "../../core/refusal.ts";
import { readRefusals } from "../../project/records.ts";
import { CLOSING, OPENING } from "../../publish/headings.ts";
import { lessonPath } from "../../signals/failures/form.ts";
import type { Signature } from "../../signals/failures/signature.ts";
import { wordFix } from "../../signals/failures/wording.ts";
import { lookUpAsked } from "./asked.ts";
import { type FoundPassages, isCurrent, readRefused, type Setting } from "./setting.ts";

const FAILED_THREADS = 4;

/**
 * What worked when a call failed in the same way before. As in a lesson, the words are ours and those of the agent's own
 * calls, the advice is of a harmless sort, and nothing of the error is repeated.
 */
export async function findEarlierFix(setting: Setting, signature: Signature): Promise<FoundPassages | null> {
  const paths = [lessonPath(signature, signature.subject), lessonPath(signature, "")];
  const key = shortHash(`fix:${paths[0]}`);
  if (setting.given.has(key)) return null;
  // The folders in an error differ from one checkout to the next.
  const line = signature.line.replace(/(?<![\w.])(?:\/[^\s/]+)+\//g, "");
  const asked = await lookUpAsked(setting.threads, line, { within: "failures", limit: FAILED_THREADS });
  if (asked.threads.length === 0) return null;

  // A lesson on this failure that was retired or turned down must not come back by this way.
  const marks = (await readRefusals(setting.knowledge)).flatMap((refusal) => refusal.marks);
  for (const path of paths) if (marks.includes(markOf(path)) || (await setting.knowledge.read(path))) return null;
  const { findFailures } = await import("./failures.ts");
  for (const past of await findFailures(setting.threads, asked, await readRefused(setting))) {
    const { thread_id, sequence, created_at } = past.attempt.use;
    const isSame = past.signature && lessonPath(past.signature, past.signature.subject) === paths[0];
    const advice = isSame && past.fix && !isCurrent(setting, thread_id) && wordFix(past.fix, signature);
    if (!advice) continue;
    const text = [
      OPENING,
      `A call failed in the same way on ${created_at.slice(0, 10)}, and then ${advice}.`,
      CLOSING,
    ].join("\n");
    return { render: async () => ({ passages: [{ key, thread_id, sequence, created_at }], text }) };
  }
  return null;
}
