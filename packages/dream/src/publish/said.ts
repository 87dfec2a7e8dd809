import { words } from "../core/text.ts";
import { withoutDate } from "./dates.ts";
import { BLOCK_NOTICE, GROUPS, UNDATED_HEADING } from "./headings.ts";
import { isItem, type Passage, passagesOf, textOf } from "./passages.ts";

const NOT_PROSE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))|<(del|s|strike)>[\s\S]*?<\/\2>|<!--[\s\S]*?-->/gm;
const SENTENCE_END = /(?<=[.!?;])[*_]*\s+|(?<=[。！？])/;
/** Words that a rule can gain or lose and still be the same rule. */
const FILLER = /\b(?:from now on|going forward|remember that|important|please|always|the|an?)\b(?![-/.]\w)/g;
const FORBIDS = /\b(?:do not|don['’]t|never|must not)\b/g;
/** A sign that compares is part of what is said, and no markup. */
const COMPARES = /[<>]=?(?=\s*v?\d)|!=/g;
/** A heading or lead-in of only these words neither limits nor disowns what stands under it. Any other may. */
const GENERAL = new Set([
  ...words(`rule rules convention conventions guideline guidelines guidance standards practices best policy policies
    notes memory general global project repo repository team house our my key core critical code coding style git commits
    workflow development dev tooling tools commands agent agents claude gemini codex md for and of to these follow next`),
  ...GROUPS.map(([, title]) => title.toLowerCase()),
]);
/** With one of these in it, a sentence may limit or withdraw those near it. */
const LIMITS =
  /\b(?:only|except\w*|unless|but|if|when|until|appl(?:y|ies|ied)|below|above|following|no longer|any ?more|used to|old|former\w*|previous\w*|legacy|outdated|obsolete|deprecated|archived?|retired|superseded|dropped|lifted|removed|ignore|disregard|wrong|bad|examples?|drafts?|proposed|proposals?)\b|\b(?:this|that|these|those)\b.*(?:\bnot|n['’]t)\b/i;
const PARAGRAPH = 7;
/** Struck out, crossed, quoted, asked, or yet to be done. */
const UNASSERTED = /~~|[❌✗✘🚫]|^(?:[>"“]|\[ \])|\?\W*$/u;

/**
 * Tells whether Markdown certainly says a fact: whether each of the fact's sentences is one of its sentences, apart from
 * markup, case and filler. A sentence that merely contains it does not count, since it may add a "not" or a condition.
 */
export function saidIn(markdown: string): (fact: string) => boolean {
  const said = new Set<string>();
  for (const text of listUnqualified(passagesOf(markdown.replace(NOT_PROSE, "").split("\n")))) {
    const sentences = sentencesOf(text);
    for (const each of [sentences.join("\n"), ...(LIMITS.test(text) ? [] : sentences)]) said.add(each);
  }
  return (fact) => {
    const sentences = said.size > 0 ? sentencesOf(fact) : [];
    return sentences.length > 0 && (said.has(sentences.join("\n")) || sentences.every((each) => said.has(each)));
  };
}

/** The text of each passage that no heading, lead-in or item over it, and no note just under it, may qualify. */
function* listUnqualified(passages: Passage[]): Generator<string> {
  /** The depth of the outermost passage in force that may qualify those deeper than it. */
  let doubt = Number.POSITIVE_INFINITY;
  for (const [at, passage] of passages.entries()) {
    const [text, depth, next] = [withoutDate(textOf(passage.lines)), depthOf(passage), passages[at + 1]];
    const isOurs = UNDATED_HEADING.startsWith(`${text}\n`) || text.startsWith(BLOCK_NOTICE);
    // What a paragraph says of the rest of its section is not ended by another paragraph.
    if (isOurs || depth < doubt || (depth === doubt && depth !== PARAGRAPH)) doubt = Number.POSITIVE_INFINITY;
    if (isOurs || depth >= doubt) continue;
    const plain = text.replace(/^#+/, "");
    const hasNote = next && (depthOf(next) === PARAGRAPH || depthOf(next) > Math.max(depth, PARAGRAPH));
    if (!UNASSERTED.test(text) && !(hasNote && LIMITS.test(textOf(next.lines)))) yield plain;
    // A file opens with its own name or the project's, and a paragraph of whole sentences introduces nothing.
    const isTitle = /^# [\w.-]+$/.test(text) && (at === 0 || depthOf(passages[at - 1] ?? passage) === 1);
    const isFree = isTitle || (depth === PARAGRAPH && /[.!。][*_`)]*$|^@\S+$/.test(text));
    if (isFree ? LIMITS.test(text) : !words(sentencesOf(plain).join(" ")).every((word) => GENERAL.has(word)))
      doubt = /:\W*$/.test(text) ? Math.min(depth, PARAGRAPH) : depth;
  }
}

/** Headings have their level, then come paragraphs, then items and what is indented, by their indentation. */
function depthOf(passage: Passage): number {
  const [, indent = "", hashes] = /^(\s*)(#{1,6}(?=\s))?/.exec(passage.lines[0] ?? "") ?? [];
  return hashes?.length ?? PARAGRAPH + indent.length + Number(isItem(passage));
}

function sentencesOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(COMPARES, (sign) => ` ${encodeURIComponent(sign)} `)
    .split(SENTENCE_END)
    .map((sentence) => sentence.replace(/(?<!\w)_+|_+(?!\w)/g, "").replace(FORBIDS, "never"))
    .map((sentence) => words(sentence.replace(FILLER, "")).join(" "))
    .filter(Boolean);
}
