import type { Embedder } from "@botholomew/base";
import { dot } from "@botholomew/base";
import { isReachedGoal } from "../core/goals.ts";
import type { ScopedEntry } from "../core/scope.ts";
import type { ScopedKnowledge } from "../project/scoped-knowledge.ts";
import { COMMON_AMONG, type Match, matchEntries, queryOf } from "./relevance.ts";
import { subjectOf, type Terms, termsOf, weightOf } from "./terms.ts";

const [HITS, NEAREST] = [30, 4];
/** For entries that have no vector yet. */
const EMBEDDING_MS = 300;
const ENOUGH = { score: 0.3, evidence: 0.8, meaning: 0.5 };
/** Below this, a match rests on one telling word, which must then be about half of what the prompt says. */
const ONE_WORD = { evidence: 1.5, coverage: 0.42 };
/** A match far behind the best is noise that rode in with it. */
const NEAR_BEST = 0.72;

/** In a prompt of at most so many terms, a name that one entry alone has is enough. Any other single word mostly misleads. */
const SHORT_PROMPT = 8;
/** A long prompt shares a word with many rules by chance, so it needs one more for each `SHORT_PROMPT` terms, up to this. */
const MOST_NEEDED = 3;

/**
 * The entries that bear on a prompt, best first: usually none. One that `isLeftOut` would have been given at the start
 * but for room, so one telling word in common brings it, or two or three if the prompt is long.
 */
export async function findForPrompt(
  knowledge: Pick<ScopedKnowledge, "search">,
  prompt: string,
  embedder?: Embedder,
  isLeftOut: (entry: ScopedEntry) => boolean = () => false,
): Promise<ScopedEntry[]> {
  const asked = subjectOf(prompt);
  const terms = termsOf(asked);
  if (terms.size === 0) return [];
  const hits = (await knowledge.search(queryOf(terms), { limit: HITS, anyWord: true })).filter(isWorthGiving);
  const matches = matchEntries(terms, hits);
  const byWords = matches.filter(bearsOn).filter(({ score }, _, [best]) => score >= NEAR_BEST * (best?.score ?? 0));
  const holders = (term: string): number => matches.filter(({ shared }) => shared.includes(term)).length;
  const byFewWords = matches.filter(({ entry, shared }) => {
    const telling = shared.filter((term) => weightOf(term) === 1);
    const needed = Math.min(MOST_NEEDED, Math.ceil(terms.size / SHORT_PROMPT));
    if (isLeftOut(entry)) return telling.filter((term) => holders(term) <= COMMON_AMONG).length >= needed;
    return (
      terms.size <= SHORT_PROMPT && telling.some((term) => holders(term) === 1 && namesOf(entry.content).has(term))
    );
  });
  const byMeaning = embedder ? await closeInMeaning(knowledge, embedder, asked) : [];
  const found = [...new Set([...[...byWords, ...byFewWords].map(({ entry }) => entry), ...byMeaning])];
  // Most prompts end with none, and a hook is spared loading this.
  return found.length > 0 ? (await import("./updates.ts")).withUpdates(knowledge, found) : [];
}

function bearsOn({ score, evidence, coverage }: Match<ScopedEntry>): boolean {
  if (evidence < ONE_WORD.evidence && coverage < ONE_WORD.coverage) return false;
  return score >= ENOUGH.score && evidence >= ENOUGH.evidence;
}

/** The words with a capital inside a sentence. */
function namesOf(content: string): Terms {
  return termsOf((content.match(/(?<=[\p{L},] )\p{Lu}[\p{L}\p{N}]+/gu) ?? []).join(" "));
}

function isWorthGiving(entry: ScopedEntry): boolean {
  return entry.kind !== "reflection" && !isReachedGoal(entry);
}

/** A search returns whatever may answer a question. Unasked, an entry must be closer than that. */
async function closeInMeaning(
  knowledge: Pick<ScopedKnowledge, "search">,
  embedder: Embedder,
  asked: string,
): Promise<ScopedEntry[]> {
  const nearest = (await knowledge.search(asked, { limit: NEAREST, waitMs: EMBEDDING_MS })).filter(isWorthGiving);
  if (nearest.length === 0) return [];
  const [prompt, ...vectors] = await embedder.embed([asked, ...nearest.map(({ content }) => content)]);
  return nearest
    .map(
      (entry, index): Pick<Match<ScopedEntry>, "entry" | "score"> => ({
        entry,
        score: dot(vectors[index] ?? [], prompt ?? []),
      }),
    )
    .filter(({ score }) => score >= ENOUGH.meaning)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
