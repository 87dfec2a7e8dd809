import { wording } from "../core/text.ts";
import { hasKin, isDenial, languageOf, sharedWords, shareOf, stemsOf, subjectOf } from "./stems.ts";
import { wordsOf } from "./tokens.ts";
import {
  ANTONYMS,
  DENIALS,
  DENYING_PHRASE,
  ENDS_NEGATION,
  FAULT_FINDING,
  NEGATIONS,
  OPPOSITIONS,
  ORDERS,
  SUSPENDS_NEGATION,
} from "./vocabulary.ts";

export type Reversal = "surely" | "perhaps" | undefined;

/** What one clause is for and against, as the stems of its telling words. */
interface Stance {
  asked: string[];
  denied: string[];
  /** What is denied, less where: the semicolons of "no semicolons in scripts". */
  core?: string[];
  /** It gives an order, or has the bare form of one, or forbids something, if only "that". Otherwise it may merely describe. */
  mood?: "order" | "bare" | "ban";
  /** It has no exception, and any denial is a plain "not" of all that it names. */
  isPlain?: boolean;
}

const CLAUSES =
  /[.!?;:,]+\s+|[\n。，、；()—–]|\s-+\s|\s(?:but|so|because|since|then|which|and(?= (?:always|never|no|do|don'?t|use)\b))\s|(?<=\buse \S+) (?=(?:just )?use\b)/i;
/** In "use pnpm instead of npm", these words forbid what follows them. */
const CONTRAST =
  /(?<=\b(?:use|prefer|go with|choose)s? [^,.;]{1,60}) (?:instead of|rather than|not|over) |(?<=\bprefers? (?!you|it)\w+) to (?=\w+\W*$)/gi;
/** Nothing is denied by "--no-verify", "non-blocking", "only pnpm", or the "no" of "no use pnpm". */
const NO_DENIAL =
  /(?<=-)no-|\bnon?-|\bonly(?: (?!when|if|after|once|with)|(?=\W*$))|\bno+ (?=(?:no|i|we|you|it|that|this|the|always|never|do|don'?t|please|use)\b)/gi;
/** A question or a complaint names what is not wanted, with no word against it. */
const COMPLAINT =
  /\?|(?<!^(?:always|please) .*|\b(?:before|after|until|unless|if|whenever|once) )\byou\b(?! (?:should|must|can|may|need|have to|to)\b)/i;
/** An order that is only worded as a question or a wish. Captures the order. */
const POLITE =
  /(?<=^|[,.;!?] |\b(?:and|also|so|please) )(?:(?:can|could|would|will) (?:you|we)(?: mind)?|do you mind) ([^?.]*)\?*|\bI (do(?: not|n'?t)) want you(?: to)?\b/gi;
/** "Only from main" and "review before you commit" may be put as a ban with an exception. */
const RESTRICTS = /\b(?:only|before|after|first|once)\b/i;
const EXCEPTS = /\b(?:not|never|don'?t)\b[^.;]+\b(?:until|unless|without|except|other than|outside|anywhere but)\b/i;
const TOO_MUCH = /\b(?:over|above|exceed\w*|(?:more|longer|bigger|larger) than) (\d+)/i;
const AT_MOST =
  /\b(?:under|below|within|at most|up to|max\w*(?: of)?|(?:less|fewer|shorter) than) (\d+)|(\d+) (?:\w+ )?or (?:less|fewer)/i;
const FAULT = /^(?:fix|problems?|issues?|bugs?)$/;
/** Beside one of these, a denial is also of what came before: "emojis are not allowed". */
const PREDICATE = /^(?:is|are|be|isnt|arent|should|shouldnt|must|mustnt)$/;

/** Whether a statement says the opposite of a sentence. It is "perhaps" where words of its own may set that right. */
export function reversalOf(stated: string, quoted: string): Reversal {
  const [statement, sentence] = [stated.replace(POLITE, "$1$2"), quoted.replace(POLITE, "$1$2")];
  if (wording(statement) === wording(sentence)) return undefined;
  const swapped = swappedAntonyms(statement, sentence);
  if (swapped) {
    // "Keep it short" stands for "don't make it long", and is the opposite of "make it long".
    const isDenied = (text: string): boolean =>
      text.split(CLAUSES).some((clause) => swapped.some((word) => word.test(clause)) && denies(clause));
    return isDenied(statement) === isDenied(sentence) ? "perhaps" : undefined;
  }
  if ((!isAgainst(statement) && !isAgainst(sentence)) || restatesBan(statement, sentence)) return undefined;
  const language = languageOf(statement);
  const mayComplain = COMPLAINT.test(sentence.replace(DENYING_PHRASE, ""));
  const [own, said] = [stancesOf(statement, language, false), stancesOf(sentence, language, mayComplain)];
  const isRestated = RESTRICTS.test(sentence) && EXCEPTS.test(statement);
  const moods = mayComplain || isRestated ? [] : FAULT_FINDING.test(sentence) ? ["order"] : ["order", "bare"];
  const orders = said.filter(({ mood = "" }) => moods.includes(mood));
  const shared = shareOf(own.flatMap(wordsIn), stemsOf(sentence, language));
  // "Never do that", or a ban in another language, is against whatever the statement is about.
  const isBan = said.some(({ mood }) => mood === "ban") && orders.length === 0;
  if (shared === 0) return isBan && !isAgainst(statement) ? "perhaps" : undefined;
  const clashes = [...listClashes(said, own, own), ...listClashes(own, orders, said)];
  if (clashes.length === 0) return undefined;
  return shared === 1 && !mayComplain && clashes.includes("surely") ? "surely" : "perhaps";
}

/** Whether it only asks or reproaches, and so leaves unsaid what is wanted. */
export function complains(text: string): boolean {
  const said = text.replace(POLITE, "$1$2");
  return (
    /^why\b[^?]*$|\?$/i.test(said) || said.split(CLAUSES).every((each) => /^you\b/i.test(each) && COMPLAINT.test(each))
  );
}

export function isAgainst(text: string): boolean {
  return wordsOf(text.replace(DENYING_PHRASE, " not ")).some(
    (word) => isDenial(word) || OPPOSITIONS.has(word) || word === "over",
  );
}

/** "Only when asked" for "not unless asked", and "under 400 lines" for "none over 400 lines". */
function restatesBan(statement: string, sentence: string): boolean {
  if (denies(statement) || !denies(sentence)) return false;
  const most = TOO_MUCH.exec(sentence)?.[1];
  if (most) return AT_MOST.exec(statement)?.slice(1).includes(most) === true;
  const exception = sentence.split(EXCEPTS)[1];
  return exception !== undefined && /\bonly\b/i.test(statement) && sharedWords(exception, statement) >= 1 / 2;
}

function denies(text: string): boolean {
  return wordsOf(text.replace(DENYING_PHRASE, " not ")).some(isDenial);
}

function swappedAntonyms(statement: string, sentence: string): RegExp[] | undefined {
  const hasOnly = (text: string, one: RegExp, other: RegExp): boolean => one.test(text) && !other.test(text);
  const isSwapped = ([one, other]: [RegExp, RegExp]): boolean =>
    (hasOnly(statement, one, other) && hasOnly(sentence, other, one)) ||
    (hasOnly(statement, other, one) && hasOnly(sentence, one, other));
  const pair = ANTONYMS.find(isSwapped);
  return pair && !/\btoo\b|\?/i.test(sentence) && sharedWords(statement, sentence) >= 1 / 3 ? pair : undefined;
}

/** Where a clause of `asking` is for what one of `denying` is against, and the `rest` of its text is not against it too. */
function listClashes(denying: Stance[], asking: Stance[], rest: Stance[]): Reversal[] {
  return denying.flatMap((ban) => {
    // In "don't test with npm, test with pnpm", only npm is denied.
    const denied = ban.denied.filter((word) => !denying.some(({ asked }) => hasKin(word, asked)));
    const core = (ban.core ?? []).filter((word) => denied.includes(word)).slice(0, 2);
    // The first word is the point of a ban, and the others may only say where: "no tabs in YAML files".
    const point = denied.slice(0, 1);
    if (rest.some((each) => shareOf(point, each.denied) > 0)) return [];
    const isShared = rest.some((each) => shareOf(denied, each.denied) > 0);
    return asking.flatMap(({ asked, isPlain }): Reversal[] => {
      const hasPoint = shareOf(point, asked) === 1;
      // "Use spaces in YAML files" puts in its place what another clause asks for.
      if (!hasPoint && denying.some((other) => other !== ban && shareOf(other.asked, asked) > 0)) return [];
      const isPart = hasPoint && shareOf(asked, wordsIn(ban)) === 1;
      if (isShared) return isPart ? ["perhaps"] : [];
      const isMost = shareOf(denied, asked) > 1 / 2;
      if (isPart && isMost && isPlain && ban.isPlain) return ["surely"];
      return isPart || isMost || shareOf(core, asked) === 1 ? ["perhaps"] : [];
    });
  });
}

function stancesOf(text: string, language: string, mayComplain: boolean): Stance[] {
  const marked = (words: string, at: number): string =>
    mayComplain || isAgainst(text.slice(0, at)) ? words : ", not ";
  return text
    .replace(DENYING_PHRASE, " not ")
    .replace(language === "pt" ? /\bno\b/gi : NO_DENIAL, "")
    .replace(CONTRAST, marked)
    .split(CLAUSES)
    .map((clause) => stanceOf(wordsOf(clause), language));
}

function stanceOf(words: string[], language: string): Stance {
  const telling = (part: string[]): string[] => subjectOf(part, language);
  const at = words.findIndex(isDenial);
  if (at < 0) {
    // "Ask before pushing" is neither for pushing nor against it.
    const hedges = words.filter((word) => OPPOSITIONS.has(word));
    if (hedges.length > 0) return { asked: telling(hedges), denied: [], mood: "order" };
    // "npm is too slow" and "npm was a pain" give reasons, and do not ask for npm.
    const verb = words.slice(1, 3).find((word) => /^(?:is|are|was|were)$/.test(word));
    if (verb && (verb.startsWith("w") || FAULT_FINDING.test(words.join(" ")))) return { asked: [], denied: [] };
    const isBare = telling(words.slice(0, 1)).length > 0 && !words.some((word) => PREDICATE.test(word));
    const mood = words.some((word) => ORDERS.has(word)) ? "order" : isBare ? "bare" : undefined;
    return { asked: telling(words), denied: [], mood, isPlain: true };
  }
  const end = words.findIndex((word, index) => index > at && ENDS_NEGATION.has(word) && !isDenial(word));
  const [before, after] = [words.slice(0, at), words.slice(at + 1, end < 0 ? undefined : end)];
  const isPredicated = words[at] !== "no" && [words[at - 1], words[at]].some((word = "") => PREDICATE.test(word));
  const isOfSubject = isPredicated || telling(after).length === 0;
  // "Fix the problem of jobs not running" reports a fault, and forbids nothing.
  if (words[at] === "not" && /(?:ing|ed)$/.test(after[0] ?? "") && before.some((word) => FAULT.test(word)))
    return { asked: [], denied: [] };
  // "Why didn't you test it" denies nothing, and "never skip the tests" asks for them.
  if (!isOfSubject && before.some((word) => SUSPENDS_NEGATION.has(word))) return { asked: [], denied: [] };
  // "Skipping tests is not allowed" denies twice as well.
  if (DENIALS.has(words[at] ?? "") && after.some((word) => PREDICATE.test(word)) && after.some(isDenial))
    return { asked: telling(after), denied: [], mood: "order" };
  const second = after.findIndex((word) => DENIALS.has(word));
  if (second >= 0) return { asked: telling(after.slice(second)), denied: [], mood: "order" };
  const [asked, denied] = isOfSubject ? [[], telling([...before, ...after])] : [telling(before), telling(after)];
  const place = after.findIndex((word) => /^(?:in|for|on)$/.test(word));
  // "No run the tests" may lack only a comma.
  const mayAnswer = words[0] === "no" && after.length > 1 && !/(?:s|ing|more)$/.test(after[0] ?? "");
  const isPlain = end < 0 && NEGATIONS.has(words[at] ?? "") && asked.length === 0 && !mayAnswer;
  return { asked, denied, core: telling(after.slice(0, place < 0 ? undefined : place)), mood: "ban", isPlain };
}

function wordsIn({ asked, denied }: Stance): string[] {
  return [...asked, ...denied];
}
