const DO_NOT =
  "(?:please )?(?:do not|don['’]?t|never|no need to|you (?:need not|needn['’]t|(?:do not|don['’]?t) (?:need|have) to)|I(?:['’]d| would) rather you (?:did not|didn['’]?t)|I (?:do not|don['’]?t) want you to)";
const THIS = String.raw`(?:any of )?(?:this|that|it|the following|what follows|what I(?:['’]m| am) about to \w+(?: you)?|what I (?:just )?(?:said|told you))(?: (?:next )?(?:part|bit|one))?`;
const IN_MEMORY = "(?:in|into|to|for) (?:your |long[- ]term )*(?:memory|memories)";
const CUES = [
  `${DO_NOT} (?:remember|memori[sz]e|retain|make a note of) ${THIS}`,
  `${DO_NOT} (?:save|store|keep|put|add|record|write|commit) ${THIS} ${IN_MEMORY}`,
  // "Don't save this" alone may be about a file.
  String.raw`${DO_NOT} (?:save|store|record|note) ${THIS}(?: anywhere| down)?(?=,? but (?:I|my|we|our)\b|(?::| [-–—]) (?:I|my|we|our)\b)`,
  "(?:(?:all (?:of )?)?(?:this|that|it)(?:['’]s| is| was| stays) (?:all )?|keep (?:this|that|it) )?(?:strictly )?off the record",
  `(?:please )?(?:keep|leave) ${THIS} out of (?:your )?(?:memory|memories|notes)`,
  "(?:this is )?not for (?:your )?(?:memory|the record)",
  "(?:this stays|keep (?:this|that|it)|just) between (?:us|you and me)",
  "(?:please )?forget (?:I (?:ever )?(?:said|told you|mentioned) (?:this|that|it)|what I just (?:said|told you)|(?:this|that|it) (?:afterwards|after this))",
  "no (?:recuerdes|guardes) esto|não (?:lembre|guarde) (?:d?isso|d?isto)|ne (?:retiens|mémorise) pas (?:ça|ceci)",
  "merke? dir (?:das|dies) (?:bitte )?nicht|не запоминай(?:те)?|(?:不要|别|別|不用)[记記]住|覚えないで",
];
/** With the flag `u` too, this would take a hook 15 ms to compile. */
const CUE = new RegExp(
  `(?<=^|[,.;:!?(，。–—-] ?|\\b(?:but|and|so|btw|also|just|actually|oh|wait) )(?:${CUES.join("|")})(?![a-z'’])`,
  "im",
);
const CUES_ANYWHERE = new RegExp(CUE, "gim");
const SAYS_NOTHING =
  /\b(?:actually|please|though|oh|but|and|so|just|no|hm+|um+|wait|sorry|thanks|ok(?:ay)?|btw|by the way|never ?mind|nvm|scratch that|on second thoughts?)\b|\P{L}/giu;
/** Nearly all text fails this, which is much quicker than the full pattern. */
const HINT =
  /remember|memor|retain|record|forget|between|note|save|store|esto|isso|isto|retiens|mémor|merk|запомин|住|覚/i;
/** A tag that is a code span by itself is only spoken of. */
const TAG = /(?!(?<=`)<private>`)<(\/?)private(?:\s[^<>]{0,80})?>/gi;
const SENTENCE_END = /(?<=[.!?])(?=\s)|(?<=[。！？\n])/;
/** Ends what is off the record, as a blank line does. */
const RESUMES = /^\s*(?:anyway|back on the record|(?:but )?(?:please |do )*remember\b|from now on|going forward)/i;
const MARK = "[off the record]";

/** Whether a person asks, in this text, for some of it not to be remembered. */
export function goesOffTheRecord(text: string): boolean {
  return withoutOffTheRecord(text) !== text;
}

/** Whether the text is such a request and no more, so that it speaks of the message before it. */
export function takesBack(text: string): boolean {
  return (
    text.length < 100 && HINT.test(text) && CUE.test(text) && isBare(text) && !/follow|about to|next|:\s*$/i.test(text)
  );
}

/** Leaves out what is tagged `<private>`, and what comes with "don't remember this". */
export function withoutOffTheRecord(text: string): string {
  const untagged = withoutTagged(text);
  if (!HINT.test(untagged) || !CUE.test(untagged)) return untagged;
  const sentences = untagged.split(SENTENCE_END);
  const hidden = new Set<number>();
  for (const [at, sentence] of sentences.entries()) {
    if (CUE.test(sentence.trim())) {
      hidden.add(at);
      if (isBare(sentence)) hidden.add(sentences.findLastIndex((each, before) => before < at && each.trim() !== ""));
    } else if (hidden.has(at - 1) && !RESUMES.test(sentence)) {
      const endsParagraph =
        sentence.trim() === "" && /\n$/.test(sentences[at - 1] ?? "") && !/:\s*$/.test(sentences[at - 1] ?? "");
      if (!endsParagraph) hidden.add(at);
    }
  }
  return sentences
    .map((sentence, at) => (!hidden.has(at) ? sentence : hidden.has(at - 1) && at > 0 ? "" : ` ${MARK}\n`))
    .join("");
}

/** Tags may nest, and one that is never closed hides the rest. */
function withoutTagged(text: string): string {
  let [kept, position, depth] = ["", 0, 0];
  for (const { 0: tag, 1: closes, index } of text.matchAll(TAG)) {
    if (!closes && depth++ === 0) kept += text.slice(position, index) + MARK;
    if (closes && depth > 0 && --depth === 0) position = index + tag.length;
  }
  return depth > 0 ? kept : kept + text.slice(position);
}

function isBare(sentence: string): boolean {
  return sentence.trim().replace(CUES_ANYWHERE, "").replace(SAYS_NOTHING, "") === "";
}
