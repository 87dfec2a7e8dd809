// Where a statement's words part from the ones that were said. Nothing here asks whether that changes the meaning.
import { memoize } from "../core/memoize.ts";
import { limitsOthers, splitClauses } from "./clauses.ts";
import { isAgainst } from "./stance.ts";
import { hasKin, isDenial, languageOf, shareOf, subjectOf } from "./stems.ts";
import { speltWords } from "./tokens.ts";
import { ANTONYMS, ASIDES, DENYING_PHRASE, FAULT_FINDING, FRAMING, NO_CONDITION, QUALIFIERS } from "./vocabulary.ts";

/** One sentence may give several rules, or a rule and its other side, and a statement need keep only one. */
const NEXT_ITEM = /(?<=\s)(?=(?:and|or|instead of|rather than)\s)|(?<=\bdo(?:ing)? (?:that|it|this) )/i;
const JOINS = /^(?:and|or|plus|nor)$/;
const RELATES = /^(?:to|from|into|before|after|then|over|than|not|instead|for|with|in|on|at|under)$/;

/** The stems of what a text says. */
export function termsOf(text: string, language: string): string[] {
  return subjectOf(plainWords(text), language);
}

/** A statement's words that are nowhere in what was heard. */
export function listAdded(statement: string, heard: string): string[] {
  const language = languageOf(statement);
  const known = termsOf(withOpposites(heard, statement), language);
  const words = plainWords(statement.replace(FRAMING, " "));
  return words.filter((word) => isOutside(word, known, language));
}

/** The clauses that a statement draws on, and those that limit them. */
export function listBearing(statement: string, clauses: string[]): string[] {
  const language = languageOf(statement);
  const own = termsOf(statement, language);
  const shares = clauses.map((clause) => termsOf(clause, language).filter((term) => hasKin(term, own)));
  // A clause that has only some of the words that another has, as in a list of git commands, is a neighbour.
  const isDrawnOn = (shared: string[]): boolean =>
    shared.length > 0 && !shares.some((other) => other.length > shared.length && shareOf(shared, other) === 1);
  return clauses.filter((clause, at) => isDrawnOn(shares[at] ?? []) || limitsOthers(clause));
}

/** The words of those clauses that a statement leaves out: all, or just those that say where or when it holds. */
export function listDropped(statement: string, said: string, which: "all" | "limits"): string[] {
  const language = languageOf(statement);
  const [own, isBan] = [termsOf(statement, language), isAgainst(statement)];
  const items = splitClauses(said).flatMap((clause) => clause.split(NEXT_ITEM));
  return listBearing(statement, items).flatMap((item) => {
    const clause = item.replace(NO_CONDITION, " ").replace(ASIDES, " ");
    const all = plainWords(clause);
    const from = which === "all" || limitsOthers(item) ? 0 : all.findIndex((word) => RELATES.test(word));
    const words = from < 0 ? [] : all.slice(from);
    // "Use spaces" need not name the tabs that were turned down, nor a ban the fault that was found.
    const denial = isBan || limitsOthers(item) ? -1 : words.findIndex(isDenial);
    const turnedDown = denial < 0 ? undefined : words.slice(denial).find((word) => isOutside(word, [], language));
    const isSpared = (word: string): boolean => word === turnedDown || (isBan && FAULT_FINDING.test(word));
    return [
      ...words.filter((word) => !isSpared(word) && isOutside(word, own, language)),
      ...QUALIFIERS.flatMap(([set, kept]) => (which === "all" && !kept.test(statement) && set.exec(clause)?.[0]) || []),
    ];
  });
}

/** Whether two words have changed places around a third, as in "from dev to staging" for "from staging to dev". */
export function swapsPlaces(statement: string, said: string): boolean {
  const language = languageOf(statement);
  const [own = [], theirs = []] = [statement, said].map((text) => {
    const all = plainWords(text).flatMap((word) => (RELATES.test(word) ? word : subjectOf([word], language)));
    return all.filter((term) => all.indexOf(term) === all.lastIndexOf(term));
  });
  const places = own.map((term) => theirs.indexOf(term)).filter((place) => place >= 0);
  return places.some(
    (place, at) =>
      places.slice(0, at).some((each) => each > place) && places.slice(at + 1).some((each) => each < place),
  );
}

/** A word that was not said, and that a statement lists beside one that was: the "remote" of "local and remote". */
export function findListed(statement: string, said: string): string | undefined {
  const language = languageOf(statement);
  const known = termsOf(said, language);
  const words = plainWords(
    statement.replace(/\bas well as\b|&/gi, " and ").replace(/\bor (?:less|fewer)\b/gi, ""),
  ).filter((word) => JOINS.test(word) || isDenial(word) || isOutside(word, [], language));
  const isSaid = (word: string = ""): boolean => shareOf(subjectOf([word], language), known) > 0;
  const isBesideSaid = (at: number): boolean =>
    [-1, 1].some((step) => JOINS.test(words[at + step] ?? "") && isSaid(words[at + 2 * step]));
  return words.find((word, at) => isOutside(word, known, language) && isBesideSaid(at));
}

/** A word that narrows the next, which a statement has in the same place without it: the "local" of "local branches". */
export function findUnqualified(statement: string, said: string): string | undefined {
  const language = languageOf(statement);
  const [own, meant] = [termsOf(statement, language), termsOf(withOpposites(statement, said), language)];
  const lostIn = (words: string[]): string | undefined => {
    const places = words.map((word) => own.findIndex((term) => hasKin(term, subjectOf([word], language))));
    return words.find((word, at) => {
      const before = places.slice(0, at).findLast((place) => place >= 0) ?? -1;
      // The first word may be a verb that the statement has reworded, and "I have a bad cold" does mean a cold.
      const mayNarrow = before >= 0 || (at > 0 && language === "en" && !words.slice(0, at).includes("i"));
      return mayNarrow && places[at + 1] === before + 1 && isOutside(word, meant, language);
    });
  };
  return listBearing(statement, splitClauses(said)).map(plainWords).map(lostIn).find(Boolean);
}

/** "Keep it short" answers to "long". Whether it turns the sense round is for `reversalOf` to judge. */
function withOpposites(text: string, other: string): string {
  const pairs = ANTONYMS.filter((pair) => pair.some((word) => word.test(text)));
  return [text, ...pairs.flat().flatMap((word) => other.match(word) ?? [])].join("\n");
}

/** Whether a word says something that none of some terms does. */
function isOutside(word: string, terms: string[], language: string): boolean {
  return subjectOf([word], language).some((term) => !hasKin(term, terms));
}

/** In one spelling, and less those that only carry the talk. */
const plainWords: (text: string) => string[] = memoize(200, (text) =>
  speltWords(text.replace(DENYING_PHRASE, " not ").replace(ASIDES, " ")),
);
