import { askGit } from "@botholomew/base";
import { redact } from "@botholomew/threads/redact";
import type { Contradiction } from "../core/report.ts";
import { readInstructionFiles } from "../guards/instruction-files.ts";
import type { Claim } from "../verify/claims.ts";
import { findQuote } from "../verify/find-quote.ts";
import { safeText } from "../verify/text-rules.ts";

/**
 * The line of an instruction file that a verified fact is said to contradict. There is none unless the line is really
 * there, and a person spoke after it was committed. The fact is kept either way.
 */
export async function findContradiction(dir: string, claim: Claim): Promise<Contradiction[]> {
  if (claim.type !== "fact" || !claim.item.contradicts) return [];
  const { quote, replacement } = claim.item.contradicts;
  const said = claim.grounds.evidence.find(
    ({ origin, said_at }) => origin === "human" && said_at === claim.grounds.humanAsOf,
  );
  if (!said || safeText(replacement)) return [];
  return (await readInstructionFiles(dir)).flatMap(({ file, text }) => {
    const span = findQuote(quote, text);
    const line = span ? text.slice(span.start, span.end) : "";
    if (line.trim() === "" || line === replacement) return [];
    const lastCommitTime = ["log", "-1", "--no-show-signature", "--no-textconv", "--format=%ct"];
    const [seconds = 0] = askGit(dir, [...lastCommitTime, `-S${line}`, "--", file]);
    if (Number(seconds) * 1000 > Date.parse(said.said_at)) return [];
    return [{ logical_path: claim.item.logical_path, file, line: redact(line), replacement, said }];
  });
}
