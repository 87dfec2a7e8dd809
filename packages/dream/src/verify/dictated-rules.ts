import type { Evidence } from "@botholomew/knowledge";
import { spellOut } from "../core/cues/grammar.ts";
import { listDangling } from "../core/cues/pronouns.ts";
import { countThreads, quotedText } from "../core/evidence.ts";
import { limitsOthers, passageOf, splitClauses } from "./clauses.ts";
import { findListed, findUnqualified, listAdded, listDropped, swapsPlaces } from "./departures.ts";
import { type Basis, citedMessage, type Grounds, typedParts } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { statesOtherOption } from "./options.ts";
import { HIDDEN, ownWordsFor, withNeighbours } from "./own-words.ts";
import { sentencesAround } from "./sentence.ts";
import { isAgainst } from "./stance.ts";
import { isAssent, languageOf, sharedWords, subjectOf } from "./stems.ts";
import { keepsMeaning, keepsReach, type Stated } from "./support-rules.ts";
import { wordsOf } from "./tokens.ts";
import { EXCEPTION, FUNCTION_WORDS, POINTERS, respell } from "./vocabulary.ts";

/** With no more than this share of its telling words heard, a statement is no rewording of its quote. */
const SHARE_UNRELATED = 1 / 3;
const FEW_WORDS = 2;
/** Longer words are about several things, so a "1." in them picks no option, and an "only" may limit something else. */
const BRIEF_WORDS = 30;
const STATEMENTS =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?;]\s+|[\n。；]|,?\s+(?:and|then)\s+(?=also|always|never|then|\w+ (?:the|all|an?|to|it|them) )|,\s+and\s+/i;
/** An address, a path, a flag or a number. None may be made up. */
const LITERAL = /\w+:\/\/[^\s`"')]+|(?<!\w)[~.]*\/[\w./-]+|(?<![\w-])--?[a-z][\w-]*|\w+(?:[.@]\w\w+)+|\d+/gi;
/** A terse order may leave out what it is about, as "store UTC" does of "store times in UTC". */
const OBJECT = /^\w+ (?:\w+ )??(\w+) (?:in|as|with|at|by|to) /;
const TURNED_DOWN = /(?<=\w)(?:, (?:never|not)| instead of| rather than) .*/i;
/** An agent adds these so that a statement reads well alone, and they claim nothing. */
const SETTING = /\b(?:projects?|repos?|repositor(?:y|ies)|codebases?|\d{4}-\d\d-\d\d)\b/gi;

/** What stands around an agent's proposal: the offer before it, and its purpose after. */
const AROUND_PROPOSAL =
  /^.*\b(?:me|like) to\b|\b(?:to|so) (?!the |an? )\w+ (?!after|before|when|if|on |in |for |at )\w.*/gi;

/** No one reviews what an agent writes in a conversation, so it must say what the person said, and no more. */
export function asSaid(fact: Stated, { trusted }: Grounds, basis: Basis): Fault | undefined {
  const [item] = trusted;
  const message = item && citedMessage(item, basis);
  if (!item || !message) return undefined;
  const content = respell(fact.content.replace(SETTING, ""));
  const typed = typedParts(message.content).join("\n");
  const heard = [typed, respell([typed, message.answers, ...(message.follows ?? [])].join("\n"))].join("\n");
  const isHeard = (statement: string): boolean =>
    HIDDEN.test(typed)
      ? sharedWords(statement, heard) === 1
      : listAdded(statement, heard).length === 0 || sharedWords(statement, heard) > SHARE_UNRELATED;
  // A correction also rules out what the agent had just done, though the person does not name it.
  const isTheirs = (statement: string): boolean =>
    sharedWords(statement, heard) > 0 &&
    (sharedWords(isAgainst(statement) ? content : statement, respell(typed)) > 0 || pointsBack(item));
  const isMadeUp = (literal: string): boolean =>
    !heard.toLowerCase().includes(literal.toLowerCase().replace(/^\/(?=[\w-]+$)|[./,]+$/g, ""));
  // Beside the quote, what is turned down may be named only by its fault: "use X, Y is a pain".
  const wanted = fact.content.replace(TURNED_DOWN, (rest) => (sharedWords(rest, item.quote) < 1 ? "." : rest));
  // A suggestion is read by a person, or else stored only for having been said in several conversations.
  const isCounted = "score" in fact || countThreads(trusted) > 1;
  return (
    faultIf(!readsAlone(fact.content), "invalid_content", "It does not read alone.", "Name what it is about.") ??
    faultIf(
      !content.split(STATEMENTS).every((each) => isHeard(each) && isTheirs(each)) ||
        (content.match(LITERAL) ?? []).some(isMadeUp),
      "unrelated_evidence",
      "It says more than the user did.",
    ) ??
    (keepsMeaning(fact, trusted, basis) && keepsMeaning({ ...fact, content: wanted }, trusted, basis)) ??
    faultIf(
      wordsOf(typed).length <= BRIEF_WORDS && statesOtherOption(content, typed, message.answers ?? ""),
      "unrelated_evidence",
      "It names one thing where the user named another.",
      "Give the option that they picked.",
    ) ??
    (isCounted ? keepsReach(content, trusted, basis) : keepsWords(content, fact.content, item, heard, basis))
  );
}

/**
 * Code cannot tell a synonym from a change of meaning. So where an agent's wording departs from the person's, theirs
 * stands `instead`, if it reads as well. Otherwise the agent's stands, unless it departs in a way that seldom is harmless.
 */
function keepsWords(statement: string, worded: string, item: Evidence, heard: string, basis: Basis): Fault | undefined {
  const passage = passageOf(item, basis);
  const said = withNeighbours(statement, passage, citedMessage(item, basis)?.answers);
  const instead = ownWordsFor(statement, said, heard);
  const turn = pointsBack(item) ? (citedMessage(item, basis)?.answers ?? "") : "";
  const unheard = listAdded(statement, heard);
  const listed = findListed(statement, `${said}\n${turn}`) ?? [];
  const unsaid = listDropped(statement, said, "all");
  const isTerse = subjectOf(unsaid, "en").length === 0 && unheard.join() === OBJECT.exec(statement)?.[1];
  if (instead && !isTerse) return departure(unheard.concat(listed), unsaid, swapsPlaces(statement, said), instead);

  // A yes takes its words from what the agent had proposed, unless that was a choice.
  const proposal = isAssent(said) ? sentencesAround(turn.trim().slice(-1), turn)[1] : "";
  const own = withNeighbours("", passage);
  const sources = [own, /\bor\b/.test(proposal) ? "" : proposal.replace(AROUND_PROPOSAL, "")].filter(Boolean);
  // Beside many other changes, none stands out.
  const near = sources.filter((text) => unheard.length + listDropped(statement, text, "all").length <= FEW_WORDS);
  const isBareYes = isAssent(said) && wordsOf(said).length <= FEW_WORDS;
  // What is mostly the agent's own words must keep all that the reply said of where and when.
  const replies = unheard.length === 0 && sharedWords(statement, said) <= 1 / 2 ? sources : [];
  const limits = splitClauses(own).filter((each) => limitsOthers(each) && sharedWords(each, statement) === 0);
  const isBrief = wordsOf(own).length <= BRIEF_WORDS && languageOf(own) === languageOf(statement);
  const dropped = [
    ...(isBrief ? listDropped(statement, limits.join(""), "all") : []),
    ...replies.flatMap((text) => listDropped(statement, text, "limits")),
    ...(unheard.length === 0 ? near : []).flatMap((text) => findUnqualified(statement, text) ?? []),
  ];
  const withException = EXCEPTION.test(passage[2]) ? `${worded} ${passage[2].trim()}` : undefined;
  return departure(near.length > 0 ? [listed, isBareYes ? unheard : []].flat() : [], dropped, false, withException);
}

function departure(added: string[], dropped: string[], isSwapped: boolean, instead?: string): Fault | undefined {
  const named = (words: string[]): string => `"${[...new Set(words)].slice(0, 5).join('", "')}"`;
  const changes = [
    added.length > 0 && `adds ${named(added)}`,
    dropped.length > 0 && `leaves out ${named(dropped)}`,
    isSwapped && "changes the order of what was said",
  ].filter(Boolean);
  if (changes.length === 0) return undefined;
  return { reason: "unrelated_evidence", detail: `It ${changes.join(", and ")}.`, instead };
}

/** Whether the words take their meaning from the turn before, as "yes" and "never do that again" do. */
function pointsBack(item: Evidence): boolean {
  const words = wordsOf(quotedText(item));
  const standsAlone = (next: string | undefined): boolean =>
    !next || next === "again" || next === "one" || FUNCTION_WORDS.en?.has(next) === true;
  const isBare = isAssent(quotedText(item)) || subjectOf(words, "en").length === 0;
  return isBare || words.some((word, at) => POINTERS.has(word) && standsAlone(words[at + 1]));
}

/** An agent is refused only where a word surely points outside the statement. */
function readsAlone(content: string): boolean {
  const dangling = languageOf(content) === "en" ? listDangling(spellOut(content.replaceAll("’", "'"))) : [];
  return /[\p{L}\p{N}]/u.test(content) && !dangling.some((rest) => /^(?:them\b|\w+(?: again)?$)/.test(rest));
}
