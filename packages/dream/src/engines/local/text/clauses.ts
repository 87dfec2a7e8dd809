import { FROM_NOW_ON, REMEMBER } from "../../../core/cues/asks.ts";
import { SCOPES } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { ASIDES, COMMAND_WRAPPERS, EVERY_PROJECT, FILLERS, RULE_NOUNS } from "../words/cues.ts";

/** How a sentence asks to be kept: as a fact, or as a rule. A reminder may only be making a point. */
export type Marker = "remember" | "standing" | "reminder";

export interface Clause {
  text: string;
  /** What joined it to the clause before, such as ", so ". */
  joiner: string;
}

const SPEAKER = String.raw`(?:(?:now|\w+ly),? )?(?:I|we|my|our)\b`;
const QUESTION = String.raw`(?:(?:can|could|would|will|do|should) (?:you|I|we)|what|which|how|where|any (?:ideas?|tips|suggestions))\b`;
const BOUNDARY = pattern`(;\s|\s[-–—]+\s|—|,?\s(?:but|and)\s(?=${SPEAKER})|,?\sand\s(?=(?:always|never)\s)(?<!\b(?:I|we|should|must|will)\b.*)
  |,\s(?:so|since|because)\s|,\s(?:and\s|but\s)?(?=${QUESTION}|(?:please |just )?(?:fix|update|change|rerun|move|add|try)\s)
  |(?<!^${SCOPES}\b[^,]*),\s(?=I\b))`;
const LEAD_IN = pattern`^(?:${FILLERS}(?![\w'-])[\s,:!.]*|${ASIDES}[,:!] |[\s.,!:–—-]+)`;
const WRAPPER = pattern`^(always |never )?${COMMAND_WRAPPERS} `;
const SIGN_OFF =
  /(?:,? (?:please|pls|thanks|thank you|btw|tbh|lol|imo|fyi|by the way|(?<!what |as |like )I said)|, (?:ok|okay))?[\s,.!:\\。！]*$/i;
const STANDING = pattern`(?<!^\w+), ${FROM_NOW_ON}(?![\w-])(?=,|\W*$)|(?<=^${SCOPES} [^,]+) ${FROM_NOW_ON}(?=,)
  |(?<!. (?:so|because) .*)\b${FROM_NOW_ON}(?![\w-])[,:]?`;
/** Much quicker to fail than `STANDING`. */
const MAY_STAND = new RegExp(FROM_NOW_ON, "i");
/** "House rule:", "our policy is that". */
const RULE_LABEL = pattern`^(?:(?:the|our|my|a|one|another|new|house|team|project|general|important|coding|golden
  |hard|ground) )*${RULE_NOUNS}s?(?: here| for you)?(?::| is(?: that| to|:))\s*`;
const NOTE_LABEL = /^(?:decision|lessons?(?: learn(?:ed|t))?|gotcha|takeaway): /i;
/** Not "remember to", which is often an errand, nor "remember when", which is a question. */
const REMEMBERING = pattern`^(?:I(?: want| need|(?: would|'d) like) you to |(?:can|could|will) you (?:please )?
  |always )?${REMEMBER}(?: this| the following)?(?: that\b,?|[,:]| [-–—]
  |(?= (?!me\b|to |of |about |when |how |what |that|this|it\b(?!'s| is )|the (?:last|time)|the (?!.* (?:is|are|has|have|must|should|[a-z]+s) \S)|(?:we|I|you) (?:talked|discussed|spoke))\S+ \S+ \S+ \S)
  |(?= (?:I|we)\b))\s*`;
/** "Remember that" or "that's our convention", said after the thing itself. Captures the second sort. */
const AFTERWORD = pattern`(?:^|[,;–—-] )(?:(?:please|so|and|just),? )*(?:${REMEMBER}(?: (?:this|that|it))?
  (?: for (?:later|next time|the future))?|keep (?:this|that) in mind
  |((?:this|that|it)(?: is|'s) (?:a|our|my) (?:\w+ ){0,2}${RULE_NOUNS}|(?:do|remember) (?:this|that|it) (?:${FROM_NOW_ON}|every time)
  |always do (?:this|that)))(?:,? please)?[.!]*$`;
const RULES_HEADING = pattern`\b(?:(?:my|our|house|ground|standing|team|project|general) (?:\w+ )?
  (?:${RULE_NOUNS}s?|preferences)|${RULE_NOUNS}s for|${FROM_NOW_ON})\b`;
const REMEMBER_HEADING = pattern`\b${REMEMBER}\b`;
const EVERYWHERE = pattern`,? ?\b${EVERY_PROJECT}\b[,:]?`;
const SCOPE = pattern`(?:^|(?<=${RULE_NOUNS}s ))${SCOPES} (?!(?:now|example|instance|context|reference|you|me)\b)[^:]{2,80}(?=:$)`;

/** A sentence without the words that only lead into it or ask for it to be kept, and what those words asked. */
export function peel(sentence: string, marker: Marker | null = null): { text: string; marker: Marker | null } {
  const without = (lead: RegExp, kept: string = ""): string => sentence.replace(lead, kept).replace("  ", " ").trim();
  const standing = (MAY_STAND.test(sentence) ? [STANDING, RULE_LABEL] : [RULE_LABEL]).find((each) =>
    each.test(sentence),
  );
  if (standing) return peel(without(standing), "standing");
  const label = [REMEMBERING, NOTE_LABEL].find((each) => each.test(sentence));
  if (label) return peel(without(label), marker ?? "remember");
  if (LEAD_IN.test(sentence)) return peel(without(LEAD_IN), marker);
  if (WRAPPER.test(sentence)) return peel(without(WRAPPER, "$1"), marker);
  const after = AFTERWORD.exec(sentence);
  return after ? peel(without(AFTERWORD), marker ?? markerOf(after)) : { text: sentence.replace(SIGN_OFF, ""), marker };
}

/** What a sentence such as "Remember that." asks for the one before it. */
export function markerAfter(sentence: string): Marker | null {
  const afterword = AFTERWORD.exec(sentence);
  return afterword?.index === 0 ? markerOf(afterword) : null;
}

function markerOf([, rule]: RegExpExecArray): Marker {
  return rule ? "standing" : "remember";
}

/** What the heading of a list asks for its items, and the phrase, or "", that says where they hold. */
export function readHeading(heading: string): { marker: Marker | null; scope: string } {
  if (heading === "") return { marker: null, scope: "" };
  const marker = RULES_HEADING.test(heading) ? "standing" : REMEMBER_HEADING.test(heading) ? "remember" : null;
  return { marker, scope: SCOPE.exec(`${peel(heading).text || heading}:`)?.[0] ?? "" };
}

/** Null unless the text says that it holds for all of the speaker's projects. */
export function withoutEveryProject(text: string): string | null {
  return EVERYWHERE.test(text) ? text.replace(EVERYWHERE, "").trim() : null;
}

/** Parts a sentence wherever what follows might stand alone. */
export function splitClauses(sentence: string): Clause[] {
  const pieces = ["", ...sentence.split(BOUNDARY)];
  return pieces.flatMap((text, at) => (at % 2 === 1 ? [{ text, joiner: pieces[at - 1] ?? "" }] : []));
}

export function lowerFirst(text: string): string {
  return /^(?:I\b|\p{Lu}\S*\p{Lu})/u.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
}
