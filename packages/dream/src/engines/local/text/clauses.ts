import { FROM_NOW_ON, IN_FUTURE, REMEMBER, RULE_NOUNS, TASK_VERBS } from "../words/cues.ts";
import { ADMISSIONS, ASIDES, FILLERS, SCOPES, STRESSING } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { STATE_VERBS } from "../words/subjects.ts";
import { isBareVerb, readWords, type Word } from "./words.ts";

export interface Clause {
  /** Sealed, with no lead-in and no closing punctuation. */
  text: string;
  /** The phrase before it that says where or when it holds, such as "For Python files", or "". */
  scope: string;
  /**
   * What the sentence says, up to here, about keeping it. `reminder` is "Remember, …", which is often only a turn of
   * speech. `hinted` makes a rule of a command, and of nothing else.
   */
  marker: "remember" | "reminder" | "standing" | "hinted" | null;
  /** What joined it to the clause before, such as ", so ". */
  joiner: string;
}

/** Words that can only begin a new clause. */
const OPENER = String.raw`(?:I|we|you|my|our|always|never|do not|please|now|lately|from now on|going forward)\b`;
const QUESTION = "(?:(?:can|could|would|will|do|should) (?:you|I|we)|what|how|any (?:ideas?|tips|suggestions))\\b";
/** A conjunction or a mark between two clauses. It is captured, to be kept as the joiner. */
const BOUNDARY = pattern`(
  ;\s|\s[-–—]+\s|—|:\s(?=${OPENER}|every\b|all\b)|,?\s(?:but|although|whereas)\s(?!not\b|only\b|never\b)
  |,?\s(?:and|so|though)\s(?=${OPENER})|,?\sso\s(?=${TASK_VERBS} )|,\sso\s(?=(?:\w+ )?\w+s (?:must|have to) )
  |,\s(?:and|so)\s(?=it\b|they\b|the\b|for\b|when\b|${QUESTION}))`;
/** A bare comma between two clauses. */
const SPLICE = pattern`,\s(?=(?:I|we|it is|they are|that is)\s|(?:my|our) \S+ (?:\S+ )?(?:is|are)\b
  |(?:all|every) \S+ (?:\S+ )?(?:must|should|ha(?:ve|s) to)\b|never \w+ (?:it|them)\b
  |just \w+ (?:it|the|an?)\b|(?:just )?${TASK_VERBS} (?:it|its|them|this|these|that|the|a|up)\b|not sure\b|(?:anything|everything) else\b|(?:[a-z]+ ){0,4}let's\b|
  \S+ (?:was|has been) \w+ed\b|${QUESTION})`;
/** A name or a courtesy at the end. */
const SIGN_OFF =
  /(?:(?<!,.*|\b[A-Z]\w+), [A-Z][a-z]+|,? (?:please|[Tt]hanks|thank you|btw|tbh|lol|imo|by the way)|, (?:ok|okay|though|too)|,? even)?[\s,]*$/;
const FILLER = pattern`^(?:${FILLERS}(?![\w'-])|(?:no|(?:that|this) is (?:wrong|not right))(?=,))[\s,:!.]*`;
const ASIDE = pattern`^${ASIDES}\b.*?(?:,\s|\b(?:how much|why|how)\s(?=I |my )|$)`;
/** "I just realised that", "it reminds me of how much", before the speaker's own clause. */
const REALISATION = pattern`^(?:
  I (?:(?!not |never |used )\w+ ){0,4}${ADMISSIONS}
  |.{0,60}? (?:reminds me|makes me think)(?: of)?|(?:it is|that is) (?:why|similar to|like))
  (?: that| how much| how| why)?,? (?=I |my )`;
/** "I want to stress that", before the point itself. */
const PREAMBLE = pattern`^(?:I (?:also |just )?(?:want(?:ed)?|would like|need) to|let me) ${STRESSING} that `;
/** "Another rule I have for you is to". */
const RULE_PREAMBLE = pattern`^(?:one|another|the|an?|my|our) (?:\w+ ){0,3}(?:${RULE_NOUNS}|instruction|practice)
  (?: that)? (?:I|we) [\w ]{3,40} is (?:to |that |(?=\w+ing ))`;
const STANDING = pattern`(?<!^\w+), ${FROM_NOW_ON}(?![\w-])[,:]?|\b${FROM_NOW_ON}(?![\w-])[,:]?`;
/** In "for tests from now on, use x" the comma is still needed. */
const STANDING_AFTER_SCOPE = pattern`(?<=^${SCOPES} [^,]+) ${FROM_NOW_ON}(?=,)`;
const HINTED = pattern`(?:, )?\b${IN_FUTURE}(?![\w-])[,:]?`;
/** Not "remember to", which is a command, nor "remember when", which is a question. */
const REMEMBERING = pattern`^(?:I (?:want|need|would like) you to |(?:can|could|will) you (?:please )?
  |always )?${REMEMBER}(?: this| the following)?
  (?: that\b|[,:]|(?= (?!me\b|to |about |when |how |what |that|this|it\b(?! is )|the (?:last|time)|(?:we|I|you) (?:talked|discussed|spoke))))\s*`;
/** "House rule:", "our policy is that". */
const RULE_LABEL = pattern`^(?:(?:the|our|my|a|one|another|new|house|team|project|general|important|coding|golden
  |hard) )*${RULE_NOUNS}s?(?: here| for you)?(?::| is(?: that| to|:|(?<= here is)))\s*`;
/** A line that introduces a list of rules. */
const RULES_HEADING = pattern`\b(?:(?:my|our|house|ground|standing|team|project|general) (?:\w+ )?
  (?:${RULE_NOUNS}s?|preferences)|${RULE_NOUNS}s for (?:you|(?:this|our) (?:project|repo|team|codebase)))\b`;
const REMEMBER_HEADING = pattern`\b${REMEMBER}\b`;
const STATE_VERB = pattern`^${STATE_VERBS}$`;
const PERIOD = /^((?:this|next) (?:year|quarter)),? (?=I |we )/i;
const SCOPE = pattern`^(${SCOPES} [^,:]{2,80})[,:] (?=\S)`;
/** A scope with no comma after it: "whenever you fix a bug write a test". */
const OCCASION = /^((?:whenever|every time|any ?time) you \w+ (?:an?|the|any) \w+) (?=\w+ (?:an?|the|me|it)\b)/i;
const OPENS_CLAUSE = pattern`^(?:${OPENER}|${FILLERS}\b|${ASIDES}|${SCOPES} |${REMEMBER}|all |the |your |let's )`;
const ASIDE_TO_COMMA = /^[^,:]{1,45}[,:] (?=\S)/;

/** Splits a normalised sentence into the clauses that could each stand alone. */
export function splitClauses(sentence: string, heading: string = ""): Clause[] {
  let marker = markerOf(heading);
  const pieces = ["", ...sentence.replace(/^[\s.,!:]+|[\s.!?。！:]+$/g, "").split(BOUNDARY)];
  const clauses: Clause[] = [];
  while (pieces.length > 0) {
    const [joiner = "", piece = ""] = pieces.splice(0, 2);
    const clause = peel({ text: withSubject(piece.trim(), joiner, clauses.at(-1)), scope: "", marker, joiner });
    marker = clause.marker;
    const splice = SPLICE.exec(clause.text);
    if (splice) pieces.unshift(", ", clause.text.slice(splice.index + 2));
    const text = clause.text.slice(0, splice?.index).replace(SIGN_OFF, "");
    if (text !== "") clauses.push({ ...clause, text });
  }
  return clauses;
}

/** The clause with its scope in front, as it was said. */
export function inFull({ scope, text }: Pick<Clause, "scope" | "text">): string {
  if (scope === "") return text;
  return `${scope}, ${/^(?:Always|Never|Do|Use)\b/.test(text) ? lowerFirst(text) : text}`;
}

export function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** In "I shop on Saturdays and always buy bread", the second clause is no command. */
function withSubject(text: string, joiner: string, before: Clause | undefined): string {
  const subject = /^(?:I|we) (?!want|need|would)/i.exec(before?.text ?? "")?.[0] ?? "";
  return joiner === " and " && /^(?:always|never|do not) /.test(text) ? subject + text : text;
}

function markerOf(heading: string): Clause["marker"] {
  if (STANDING.test(heading) || RULES_HEADING.test(heading)) return "standing";
  return REMEMBER_HEADING.test(heading) ? "remember" : null;
}

/** Takes lead-ins off the front, one at a time, keeping what they say about the clause. */
function peel(clause: Clause): Clause {
  const { text, scope, marker } = clause;
  const without = (lead: RegExp): string => text.replace(lead, "").replace("  ", " ").trim();
  const standing = [STANDING_AFTER_SCOPE, STANDING].find((each) => each.test(text));
  if (standing) return peel({ ...clause, text: without(standing), marker: "standing" });
  const label = [RULE_LABEL, RULE_PREAMBLE].find((each) => each.test(text));
  if (label) return peel({ ...clause, text: without(label), marker: "standing" });
  if (HINTED.test(text) && (text.search(HINTED) === 0 || text.split(" ").length <= 12))
    return peel({ ...clause, text: without(HINTED), marker: marker ?? "hinted" });
  const remember = REMEMBERING.exec(text)?.[0].trim();
  if (remember && !pointsAtThing(remember, without(REMEMBERING))) {
    const kind = remember.endsWith(",") ? "reminder" : "remember";
    return peel({ ...clause, text: without(REMEMBERING), marker: marker === "standing" ? marker : kind });
  }
  const lead = [FILLER, ASIDE, REALISATION, PREAMBLE].find((each) => each.test(text));
  if (lead) return peel({ ...clause, text: without(lead) });
  const period = PERIOD.exec(text)?.[1];
  if (period) return peel({ ...clause, text: without(PERIOD), scope: period });
  const occasion = OCCASION.exec(text)?.[1];
  if (occasion) return peel({ ...clause, text: without(OCCASION), scope: occasion });
  const limit = SCOPE.exec(text)?.[1];
  if (limit) return peel({ ...clause, text: without(SCOPE), scope: scope ? `${scope}, ${limit}` : limit });
  const aside = ASIDE_TO_COMMA.exec(text)?.[0];
  return aside && isAside(aside, without(ASIDE_TO_COMMA)) ? peel({ ...clause, text: without(ASIDE_TO_COMMA) }) : clause;
}

/** "Remember the docs folder" draws attention to something, and says nothing about it. */
function pointsAtThing(lead: string, rest: string): boolean {
  if (/(?:that|[,:])$/.test(lead) || !/^(?:the|my|our) /i.test(rest) || rest.includes(": ")) return false;
  const words = readWords(rest.replace(SIGN_OFF, ""));
  const isVerb = ({ tag, plain }: Word): boolean =>
    (tag === "VERB" && !plain.endsWith("ing")) || tag === "AUX" || STATE_VERB.test(plain);
  return !words.slice(0, -1).some(isVerb) && !words.some(({ form }) => form === "number" || form === "name");
}

/** A few words with no verb, such as a name or "one more thing", before something that opens as a clause does. */
function isAside(lead: string, rest: string): boolean {
  const words = readWords(lead);
  const [first = "", next = ""] = [words[0]?.plain, rest.split(" ")[0]];
  if (
    /^(?:you (?:cannot|should|must|are not|have to|need to)|any|anything|dropped|renamed|moved|removed)\b/i.test(lead)
  )
    return false;
  if (/^(?:always|never|no|do|my|our|i|we)$/.test(first) || (words.length > 2 && isBareVerb(first))) return false;
  const opens = OPENS_CLAUSE.test(rest) || isBareVerb(next);
  return (
    opens && (first === "to" || first === "you" || !words.slice(1).some(({ tag }) => tag === "VERB" || tag === "AUX"))
  );
}
