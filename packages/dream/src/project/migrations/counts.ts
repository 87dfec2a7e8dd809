import { splitWords, stem } from "@botholomew/base";
import type { Count, Counts, Example, FailureCount, RequestCount } from "../../core/counts.ts";
import { uniteSeen } from "../../core/seen.ts";
import type { DatedCitation } from "../../core/signal.ts";
import { fingerprint } from "../../core/text.ts";
import type { Records } from "./records.ts";

/** Format 1 filed each failure under a known cause, and stemmed requests another way. */
type FirstFormat = Omit<Counts, "failures"> & {
  troubles: Count<Example & { action: string; subject: string; error: DatedCitation }>[];
};

export function migrateCounts(records: Records): void {
  records.upgrade("counts", 2, upgradeCounts);
}

/** Failures keep their keys, since those are the paths of stored lessons. Requests get the keys of today's stems. */
function upgradeCounts({ troubles, conversations, commands, requests }: FirstFormat): Counts {
  const failures = troubles.map(
    ({ key, seen, examples }): FailureCount => ({
      ...{ key, seen, level: "earlier", passes: [] },
      examples: examples.map(({ conversation, citation, error, action, subject }) => ({
        ...{ conversation, citation, error, action, subject },
        ...{ flags: [], reason: null, check: false, next: [], fix: null },
      })),
    }),
  );
  return { conversations, commands, failures, requests: withNewStems(requests) };
}

function withNewStems(requests: RequestCount[]): RequestCount[] {
  const restemmed = requests.map((request) => {
    const words = splitWords(request.examples[0]?.citation.quote.replace(/['’]/g, "") ?? "", { symbols: true });
    // A stem of format 1 is the start of its word.
    const wordOf = (term: string): string => words.filter((word) => word.startsWith(term)).sort()[0] ?? term;
    const terms = [...new Set(request.terms.map((term) => stem(wordOf(term))))].sort();
    return { ...request, terms, key: fingerprint(terms.join(" ")).slice(0, 10) };
  });
  const keys = new Map(requests.map(({ key }, at) => [key, restemmed[at]?.key]));
  const merged = new Map<string, RequestCount>();
  for (const request of restemmed) {
    const same = [merged.get(request.key) ?? [], request].flat();
    const like = new Set(same.flatMap((each) => each.like.map((key) => keys.get(key) ?? key)));
    like.delete(request.key);
    merged.set(request.key, { ...request, seen: uniteSeen(same.map(({ seen }) => seen)), like: [...like].sort() });
  }
  return [...merged.values()];
}
