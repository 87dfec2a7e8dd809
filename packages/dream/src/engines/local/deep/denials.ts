import { gistOf } from "../../../core/likeness.ts";
import type { SnapshotThread } from "../../../core/snapshot.ts";
import { cite, isQuotable } from "../light/mention.ts";
import type { Turn } from "../light/passages.ts";
import { peel } from "../text/clauses.ts";
import { unseal } from "../text/literals.ts";
import type { Deep } from "./promote.ts";
import type { Item } from "./subjects.ts";

const DENIES = /\b(?:is|are|does|do|has|was)(?: not|n'?t)\b|\bno longer\b|\bnever (?:\w+s|\w+ed|ran)\b|, not \S/i;
/** A denial that leaves it to the reply before it to say what is denied. */
const SAYS_WRONG =
  /^(?:no(?:pe)?[,.!]* )?(?:that|this|it)(?:'?s| is)(?: just)? (?:wrong|incorrect|false|out of date|not (?:true|right|correct|the case))\W*$/i;
/** A longer reply says many things, and nothing shows which of them is wrong. */
const LONGEST_REPLY = 200;

/** Retires what only an agent's notes attest, once a person says that it is not so. */
export async function retireDenied(
  { messages }: Pick<SnapshotThread, "messages">,
  turns: Turn[],
  { subjects, proposer }: Pick<Deep, "subjects" | "proposer">,
): Promise<void> {
  for (const { message, passages } of turns.filter(({ noted }) => !noted)) {
    for (const { text, quote, doubt } of passages) {
      const isBare = SAYS_WRONG.test(text);
      if (doubt || text.endsWith("?") || !isQuotable(quote) || !(isBare || DENIES.test(text))) continue;
      const reply = isBare ? messages[messages.indexOf(message) - 1] : undefined;
      if (isBare && (reply?.origin !== "agent" || reply.content.length > LONGEST_REPLY)) continue;
      const claim = reply?.content ?? unseal(peel(text).text);
      const notes = (await subjects.notes(claim)).filter(({ as_of }) => as_of <= message.created_at);
      const denied = notes.filter((note) => isDenied(note, claim, isBare));
      if (denied.length === 1 && denied[0])
        await proposer.retire(denied[0], cite(message, quote), "A person denied it.");
    }
  }
}

function isDenied({ content }: Item, claim: string, isWhollyWrong: boolean): boolean {
  const [noted, said] = [[...gistOf(content).terms], gistOf(claim).terms];
  const opposed = noted.filter((term) => said.has(`!${term}`)).length;
  const shared = noted.filter((term) => said.has(term)).length;
  if (isWhollyWrong) return shared >= 2 && shared >= 0.75 * noted.length;
  // "It does not run on Sundays" denies something else than "it runs on MySQL".
  const isAllNoted = [...said].every(
    (term) => !term.startsWith("!") || noted.includes(term.slice(1)) || term === "!longer" || term === "!anymor",
  );
  return isAllNoted && opposed > 0 && shared > 0 && opposed + shared >= 0.6 * noted.length;
}
