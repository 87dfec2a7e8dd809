import { isAuditThread } from "@botholomew/threads";
import { escapePattern } from "@botholomew/threads/internal";
import type { Refusal } from "../core/refusal.ts";
import type { ProjectReader } from "../project/open.ts";

/** In bytes, so that Chinese needs fewer characters. Anything shorter is said by chance. */
const SHORTEST = 16;
const MOST_ECHOES = 1000;

/** The messages that repeat one of a fact's wordings, as an agent's answers do once it has been given the fact. */
export async function findEchoes({ threads }: ProjectReader, contents: string[]): Promise<Refusal["sources"]> {
  const wordings = contents.map((content) => content.trim().replace(/[.!。]+$/, ""));
  const hits = [];
  for (const wording of new Set(wordings.filter((each) => Buffer.byteLength(each) >= SHORTEST)))
    hits.push(...(await threads.search(patternOf(wording), { ignoreCase: true, limit: MOST_ECHOES })));
  if (hits.length === 0) return [];
  const audits = new Set((await threads.list({ type: "worker_tick" })).filter(isAuditThread).map(({ id }) => id));
  return hits
    .filter(({ thread_id }) => !audits.has(thread_id))
    .map(({ thread_id, sequence, created_at }) => ({ thread_id, sequence, quote: "", said_at: created_at }));
}

/** An agent adds bold and backticks. */
function patternOf(wording: string): string {
  const words = wording.split(/[\s*_`]+/).filter(Boolean);
  return words.map(escapePattern).join("[\\s*_`]+");
}
