import type { Entry } from "@botholomew/knowledge";
import { findPastes } from "@botholomew/threads/internal";
import { keywordsOf } from "../core/likeness.ts";
import type { SnapshotMessage, SnapshotThread } from "../core/snapshot.ts";
import type { Draft } from "./draft.ts";

const ASKS =
  "(?<=^|[.!?;,:] )(?:(?:please|and|also|now|just|actually,?|(?:can|could|would) you|you can|I (?:want|need|would like)(?: you)? to|I['’]d like you to) )*";
const SUBJECT = String.raw`([^.!?;,\n]{2,120}?)`;
const END = "(?: please| now| for good| completely| entirely| any ?more)*(?=[.!?;,]|$)";
const FROM_MEMORY = "from (?:your )?(?:memory|memories|notes)";
const REQUESTS = [
  `(?:forget|stop remembering|(?:do not|don['’]?t) remember) (?:about |that |(?:what|everything|anything|all) (?:I (?:said|told you)|you know) about )?(?=(?:my|our|I|we|where I)\\b)${SUBJECT}${END}`,
  `forget (?:what|everything|anything|all) (?:I (?:said|told you)|you know) about ${SUBJECT}${END}`,
  `(?:delete|erase|remove|drop|wipe) ${SUBJECT} ${FROM_MEMORY}`,
].map((request) => new RegExp(ASKS + request, "gim"));
const CANDIDATES = 20;
/** A request that fits more entries than this names no one thing. */
const MOST_RETIRED = 3;

/** Whatever the engine, "forget my phone number" retires the entries that have all of those words. */
export async function retireForgotten(draft: Draft, batch: SnapshotThread[]): Promise<void> {
  for (const message of batch.flatMap(({ messages }) => messages)) {
    for (const { quote, subject } of requestsIn(message)) {
      const found = await draft.staged.knowledge.search(subject, { limit: CANDIDATES });
      const meant = found.filter((entry) => isEarlier(entry, message) && isAbout(entry, subject));
      const evidence = [{ thread_id: message.thread_id, sequence: message.sequence, quote }];
      const retire = meant.map(({ logical_path }) => ({ logical_path, reason: "You asked to forget it.", evidence }));
      if (retire.length > 0 && retire.length <= MOST_RETIRED) await draft.add({ retire }, batch, { matched: true });
    }
  }
}

function requestsIn({ origin, content }: SnapshotMessage): { quote: string; subject: string }[] {
  if (origin !== "human" || !/forget|remember|memor|notes/i.test(content)) return [];
  const pastes = findPastes(content);
  return REQUESTS.flatMap((request) => [...content.matchAll(request)])
    .filter(({ index }) => !pastes.some(([start, end]) => index >= start && index < end))
    .map(([quote, subject = ""]) => ({ quote, subject: subject.replace(/^where /i, "") }));
}

function isEarlier({ kind, as_of, evidence }: Entry, { created_at, thread_id, sequence }: SnapshotMessage): boolean {
  const isSaidSince = evidence.some((cited) => cited.thread_id === thread_id && cited.sequence >= sequence);
  return kind !== "reflection" && as_of <= created_at && !isSaidSince;
}

function isAbout({ logical_path, content }: Entry, subject: string): boolean {
  const termsOf = (text: string): string[] => [...keywordsOf(text).terms].map((term) => term.replace(/^!/, ""));
  const [asked, held] = [termsOf(subject), termsOf(`${content} ${logical_path.replace(/^.*\/|\.md$/g, "")}`)];
  return asked.length > 0 && asked.every((term) => held.includes(term));
}
