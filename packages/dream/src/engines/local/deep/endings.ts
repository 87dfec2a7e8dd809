import { isReachedGoal } from "../../../core/goals.ts";
import type { Mention } from "../light/mention.ts";
import { isWithin, termsOf } from "../meaning/compare.ts";
import { aimOf } from "../meaning/topic.ts";
import { spellOut } from "../text/sentences.ts";
import { termOf } from "../text/words.ts";
import type { Item } from "./subjects.ts";

const AMOUNT = /^(?!20\d\d(?:-|$))\W?\d/;
const RECURS = /\b(?:(?:per|an?|each|every) (?:day|night|morning|week|month)|daily|weekly|monthly)\b/i;

/** The one entry that a withdrawal speaks of. When two fit equally well, neither is touched. */
export function withdrawnBy({ meaning, statement }: Mention, items: Item[]): Item | undefined {
  const named = termsOf(meaning);
  const fits = (item: Item): boolean => {
    if (statement.content.startsWith("Never "))
      return item.kind === "instruction" && isWithin(named, item.meaning.denies);
    const terms = termsOf(item.meaning);
    return (
      isWithin(named, [...terms, ...pathTerms(item)]) ||
      (isUndertaken(item) && terms.length > 1 && isWithin(terms, named))
    );
  };
  const fitting = items.filter((item) => !isReachedGoal(item) && fits(item));
  const likeliest = fitting.some(isUndertaken) ? fitting.filter(isUndertaken) : fitting;
  return closest(likeliest, (item) => (named.length > 1 ? termsOf(item.meaning).length : 0));
}

/** The one goal that a piece of news completes. */
export function finishedBy({ meaning, statement }: Mention, items: Item[]): Item | undefined {
  const news = termsOf(meaning);
  const missing = (item: Item): string[] => topicTerms(item).filter((term) => !news.includes(term));
  const fits = (item: Item): boolean => {
    // One good day does not finish a daily goal, nor one book a goal of twenty.
    const amounts = item.meaning.affirms.filter((term) => AMOUNT.test(term));
    const isWhole = /\b(?:goal|target)\b/i.test(statement.content) || amounts.every((amount) => news.includes(amount));
    if (RECURS.test(item.content) || !isWhole) return false;
    // "I finished the marathon" need not repeat the goal's verb, but "I watched the marathon" finishes nothing.
    const verb = termOf(aimOf(spellOut(item.content)).split(" ")[0] ?? "");
    const objects = topicTerms(item).filter((term) => term !== verb && !/^(?:train|save|studi|learn)$/.test(term));
    const absent = objects.filter((term) => !news.includes(term));
    return objects.length > 0 && absent.length <= objects.length / 3 && (statement.explicit || news[0] === verb);
  };
  return closest(
    items.filter((item) => item.kind === "goal" && !isReachedGoal(item) && fits(item)),
    (item) => missing(item).length,
  );
}

function closest(items: Item[], distance: (item: Item) => number): Item | undefined {
  const [first, second] = items.toSorted((a, b) => distance(a) - distance(b));
  return first && second && distance(first) === distance(second) ? undefined : first;
}

function isUndertaken({ kind }: Item): boolean {
  return kind === "instruction" || kind === "goal";
}

function topicTerms({ meaning }: Item): string[] {
  return meaning.subject.split(" ").slice(1);
}

function pathTerms({ logical_path }: Item): string[] {
  return logical_path
    .replace(/^.*\/|\.md$/g, "")
    .split("-")
    .map(termOf);
}
