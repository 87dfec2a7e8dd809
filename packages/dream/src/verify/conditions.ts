import { isAgainst } from "./stance.ts";
import { hasKin, languageOf, shareOf, subjectOf } from "./stems.ts";
import { CONDITION, EVERYWHERE, FOR_NOW, LASTING, NO_CONDITION, ONCE, TODAY } from "./vocabulary.ts";

/** A limit reaches no further than these, unless it opens the sentence or stands alone. */
const PARTS = /[;.!?]+\s+|\s-+\s|[—–]|,?\s(?:and|but|also|so|because|since)\s(?!(?:only|not|just|never)\b)/i;
const AFTERTHOUGHT = /^(?:(?:only|just) (?:if|when)|unless|except|until)\b/i;
/** A statement that has one of these sets a limit, in whatever words. */
const KEEPS_LIMIT = /\b(?:only|before|after|without|but|once|ask|wait)\b/i;
const PLACE = /(?:^for|^during|\b(?:in|inside|within|under))\s+((?:(?! is | are )[^,;.])+)/gi;
/** What a ban or an "only" is about: "never push to main" allows other pushes. */
const TARGET = /\b(?:in|inside|within|without|under|on|for|to|from|during)\s+((?:(?! is | are )[^,;.])+)/gi;

/** The limit that a sentence sets and a statement of it leaves out, in words for its writer. */
export function findDroppedLimit(statement: string, sentence: string, expires: boolean): string | undefined {
  if (![CONDITION, ONCE, FOR_NOW, TODAY, TARGET].some((limit) => sentence.search(limit) >= 0)) return undefined;
  const language = languageOf(statement);
  const telling = (text: string): string[] => subjectOf(text, language);
  const own = telling(statement);
  const parts = sentence.replace(NO_CONDITION, " ").split(PARTS);
  const main = parts.reduce((best, each) => (shareOf(own, telling(each)) > shareOf(own, telling(best)) ? each : best));
  const governs = (part: string, at: number): boolean =>
    part === main ||
    // "I'm on my phone today, so keep it short" holds as long as its reason does.
    (at === 0 && TODAY.test(part) && /^,? so /.test(sentence.slice(part.length))) ||
    (at === 0 ? [CONDITION, ONCE, FOR_NOW].some((limit) => part.search(limit) === 0) : AFTERTHOUGHT.test(part)) ||
    telling(part.replace(ONCE, "").replace(FOR_NOW, "")).length === 0;
  const said = parts.filter(governs).join(", ");

  if (!expires && ONCE.test(said) && !LASTING.test(sentence)) return "that it was for one occasion";
  if (!expires && TODAY.test(said) && !LASTING.test(sentence) && !TODAY.test(statement)) return "that it was for today";
  if (CONDITION.test(statement) || KEEPS_LIMIT.test(statement)) return undefined;
  if (!expires && FOR_NOW.test(said) && !FOR_NOW.test(statement)) return "that it was for now";
  // A statement with words of its own may have put the limit in those.
  const isExcerpt = shareOf(own, telling(sentence)) === 1;
  const isLeftOut = (limit: string): boolean => {
    const rest = telling(said.replace(limit, " "));
    const words = telling(limit).filter((word) => !hasKin(word, rest));
    return words.length > 0 && shareOf(words, own) <= (isExcerpt ? 1 / 2 : 0);
  };
  if (listConditions(said).some(isLeftOut)) return "a condition";
  const places = isExcerpt ? [...main.matchAll(isAgainst(statement) || /\bonly\b/i.test(main) ? TARGET : PLACE)] : [];
  const isLost = (place: string): boolean =>
    !EVERYWHERE.test(place) && isLeftOut(place) && shareOf(telling(place), own) < 1 / 2;
  return places.some(([, place = ""]) => isLost(place)) ? "where it holds" : undefined;
}

/** Whether a sentence speaks for one occasion or a short time, and not from then on. */
export function isForAWhile(sentence: string): boolean {
  return (
    [ONCE, FOR_NOW, TODAY].some((limit) => limit.test(sentence)) &&
    !/\bany ?more|no longer|for good|from now on|going forward/i.test(sentence)
  );
}

/** The last day on which a statement holds, if its own words end it. */
export function lastDayOf(statement: string, now: Date): string | undefined {
  const dayIn = (days: number): string => new Date(now.getTime() + days * 86_400_000).toISOString().slice(0, 10);
  const named = /\b(?:until|till|through) (\d{4}-\d\d-\d\d)\b/i.exec(statement)?.[1];
  if (named || LASTING.test(statement.replace(/^never\b/i, ""))) return named;
  if (TODAY.test(statement)) return dayIn(0);
  return TODAY.test(statement.replace(/\bthis week\b/i, "today")) ? dayIn(7) : undefined;
}

/** The words of each condition. If no comma ends one that comes first, its first few words stand for it. */
function listConditions(text: string): string[] {
  return text.split(/[,:()，、]/).flatMap((clause, _, { length }) => {
    const found = CONDITION.exec(clause);
    if (!found) return [];
    const condition = clause.slice(found.index + found[0].length);
    return found.index === 0 && length === 1
      ? (/^(?:\s+\S+){1,4}(?=\s+\S+\s+\S)/.exec(condition) ?? [condition])
      : [condition];
  });
}
