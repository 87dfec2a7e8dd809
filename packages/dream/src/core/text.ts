import { splitWords } from "@botholomew/base";

const CONTROL = /[^\P{Cc}\t\n]|[\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u;
/** Joiners and variation selectors where emoji, Persian and the Indic scripts need them. */
const MEANINGFUL = /(?<=[^\p{ASCII}\p{Cf}])[\u200c\u200d](?=[^\p{ASCII}\p{Cf}])|(?<=\p{Emoji})[\ufe0e\ufe0f]/gu;

export function hasHiddenCharacters(text: string): boolean {
  return CONTROL.test(text.replaceAll("\r\n", "\n").replace(MEANINGFUL, ""));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Equal for two wordings that differ only in white space, a leading capital or a closing full stop. */
export function wording(text: string): string {
  const line = oneLine(text.normalize("NFC")).replace(/[.!。]+$/, "");
  return line.charAt(0).toLowerCase() + line.slice(1);
}

export function fingerprint(text: string): string {
  // Most hooks import this file and never come here, and loading the module takes a tenth of their time.
  return process.getBuiltinModule("node:crypto").hash("sha256", text).slice(0, 32);
}

/** Lower-case words in order. In scripts written without spaces, each character counts as one. */
export function words(text: string): string[] {
  return splitWords(text, { symbols: true });
}

/** The share of their words that two texts have in common, from 0 to 1. */
export function overlap(first: string, second: string): number {
  const [left, right] = [new Set(words(first)), new Set(words(second))];
  const shared = [...left].filter((word) => right.has(word)).length;
  return shared / (left.size + right.size - shared || 1);
}

/** Orders by code unit, as ISO times need. */
export function compareText(first: string, second: string): number {
  return first < second ? -1 : Number(first > second);
}

export function latest(times: string[]): string {
  return times.toSorted().at(-1) ?? "";
}

/** Keeps the start and the end of a long text exactly as they are, so that either can be quoted. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const headLength = Math.floor(limit * 0.65);
  // A cut must not leave half of a surrogate pair, which is not valid in a request.
  const head = text.slice(0, headLength).replace(/[\ud800-\udbff]$/, "");
  const tail = text.slice(headLength - limit).replace(/^[\udc00-\udfff]/, "");
  return `${head}\n[… clipped ${text.length - head.length - tail.length} characters …]\n${tail}`;
}
