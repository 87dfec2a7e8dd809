import type { Evidence } from "@botholomew/knowledge";
import { spellOut } from "../core/cues/grammar.ts";
import { listDangling } from "../core/cues/pronouns.ts";
import { quotedText } from "../core/evidence.ts";
import { type Basis, citedMessage, type Grounds, typedParts } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { statesOtherOption } from "./options.ts";
import { isAgainst } from "./stance.ts";
import { hasKin, isAssent, languageOf, sharedWords, subjectOf } from "./stems.ts";
import { keepsMeaning, type Stated } from "./support-rules.ts";
import { wordsOf } from "./tokens.ts";
import { ANTONYMS, FRAMING, FUNCTION_WORDS, POINTERS, respell } from "./vocabulary.ts";

/** Of each statement's telling words, this share must be the person's, or from the turn that they answered. */
const SHARE_SAID = 1 / 2;
const STATEMENTS =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?;]\s+|[\n。；]|,?\s+(?:and|then)\s+(?=also|always|never|then|\w+ (?:the|all|an?|to|it|them) )|,\s+and\s+/i;
/** An address, a path, a flag or a number. None may be made up. */
const LITERAL = /\w+:\/\/[^\s`"')]+|(?<!\w)[~.]*\/[\w./-]+|(?<![\w-])--?[a-z][\w-]*|\w+(?:[.@]\w\w+)+|\d+/gi;
/** An agent adds these so that a statement reads well alone, and they claim nothing. */
const SETTING = /\b(?:projects?|repos?|repositor(?:y|ies)|codebases?|\d{4}-\d\d-\d\d)\b/gi;
const NAME = /(?<= )\w*[A-Z]\w*/g;
/** Where words were hidden, the agent that writes has still seen them. */
const HIDDEN = /\[(?:off the record|REDACTED)\]/;

/** No one reviews what an agent writes in a conversation, so it must say what the person said, and no more. */
export function asSaid(fact: Stated, { trusted }: Grounds, basis: Basis): Fault | undefined {
  const [item] = trusted;
  const message = item && citedMessage(item, basis);
  if (!item || !message) return undefined;
  const content = respell(fact.content.replace(SETTING, ""));
  const typed = typedParts(message.content).join("\n");
  const [said, turn] = [respell(typed), respell([message.answers, ...(message.follows ?? [])].join("\n"))];
  // Whether the opposite of a word that was said is meant is for `keepsMeaning` to judge.
  const opposites = ANTONYMS.filter((pair) => pair.some((word) => word.test(said))).flat();
  const heard = [typed, said, turn, ...opposites.flatMap((word) => content.match(word) ?? [])].join("\n");
  const isHeard = (statement: string): boolean => {
    const share = sharedWords(statement, heard);
    if (HIDDEN.test(typed)) return share === 1;
    return share >= SHARE_SAID || (share > 0 && sharedWords(statement.replace(FRAMING, ""), heard) > SHARE_SAID);
  };
  // A correction also rules out what the agent had just done, though the person does not name it.
  const isTheirs = (statement: string): boolean =>
    sharedWords(isAgainst(statement) ? content : statement, said) > 0 || pointsBack(item);
  const isMadeUp = (literal: string): boolean =>
    !heard.toLowerCase().includes(literal.toLowerCase().replace(/[.,]+$/, ""));
  return (
    faultIf(!readsAlone(fact.content), "invalid_content", "It does not read alone.", "Name what it is about.") ??
    faultIf(
      !content.split(STATEMENTS).every((each) => isHeard(each) && isTheirs(each)) ||
        (content.match(LITERAL) ?? []).some(isMadeUp),
      "unrelated_evidence",
      "It says more than the user did.",
    ) ??
    keepsMeaning(fact, trusted, basis) ??
    faultIf(
      swapsWord(content, respell(quotedText(item)), said) || statesOtherOption(content, typed, message.answers ?? ""),
      "unrelated_evidence",
      "It names one thing where the user named another.",
      "Use their word for it, or the option that they picked.",
    )
  );
}

/**
 * Whether a statement is the sentence with a name, or its last word, changed for one that the person never
 * typed. Elsewhere a changed word is mostly a synonym.
 */
function swapsWord(statement: string, sentence: string, typed: string): boolean {
  const language = languageOf(statement);
  const telling = (text: string): string[] => subjectOf(wordsOf(text.replace(SETTING, "")), language);
  const [own, theirs] = [telling(statement), telling(sentence)];
  const at = own.findIndex((word) => !hasKin(word, theirs));
  const [added, dropped] = [own[at], theirs[at]];
  const isRestKept = own.every((word, index) => index === at || hasKin(word, theirs));
  if (language !== "en" || !added || !dropped || !isRestKept || hasKin(dropped, own)) return false;
  const isName = hasKin(added, telling((statement.match(NAME) ?? []).join(" ")));
  const isObject = hasKin(added, telling(wordsOf(statement).at(-1) ?? "")) && theirs.length === own.length;
  if (!(isName || isObject) || theirs.length > own.length + 1) return false;
  const isTypo = added[0] === dropped[0] && [...dropped].filter((letter) => !added.includes(letter)).length < 2;
  return !isTypo && !hasKin(added, telling(typed)) && hasKin(added, telling(statement.replace(FRAMING, "")));
}

/** Whether the words take their meaning from the turn before, as "yes" and "never do that again" do. */
function pointsBack(item: Evidence): boolean {
  const words = wordsOf(quotedText(item));
  const standsAlone = (next: string | undefined): boolean =>
    !next || next === "again" || next === "one" || FUNCTION_WORDS.en?.has(next) === true;
  return isAssent(quotedText(item)) || words.some((word, at) => POINTERS.has(word) && standsAlone(words[at + 1]));
}

/** An agent is refused only where a word surely points outside the statement. */
function readsAlone(content: string): boolean {
  const dangling = languageOf(content) === "en" ? listDangling(spellOut(content.replaceAll("’", "'"))) : [];
  return /[\p{L}\p{N}]/u.test(content) && !dangling.some((rest) => /^(?:them\b|\w+(?: again)?$)/.test(rest));
}
