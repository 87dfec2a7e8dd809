const NON_ASCII = /[\u0080-\uffff]+/g;
/** Typographic punctuation, arrows, box drawing and emoji: most of what is not ASCII in a transcript. */
const ONLY_SYMBOLS = /^(?:[\u2000-\u206f\u2190-\u23ff\u2500-\u27bf]|\ufe0f|[\ud83c-\ud83e][\udc00-\udfff])+$/;
const NOT_IN_WORDS = /[^\p{L}\p{N}\p{M}]+/gu;
const WORD = /[a-z\d\u0080-\uffff]+/g;
const WORD_WITH_SYMBOLS = /[a-z\d\u0080-\uffff_+#]+/g;
const HANGUL = /^[\uac00-\ud7af]/;
const HUMP = /[a-z\d][A-Z]|[A-Z][A-Z][a-z][a-z]/g;
/** Longer runs are encoded data, whose capitals mean nothing. */
const MAX_IDENTIFIER = 64;
/** Names whose first part is another thing: Java is not in JavaScript. */
const WHOLE_NAMES = new Set(["JavaScript", "TypeScript", "GitHub", "GitLab", "PowerShell", "NoSQL", "iOS"]);

/** Scripts that put no spaces between words, and Korean, which joins particles to them. */
export const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]+/gu;

export interface WordOptions {
  /** What counts as a word in an unspaced script: each character (the default, which leaves Korean whole), each pair, or both. */
  unspaced?: "singles" | "pairs" | "both";
  /** Follows `camelCase` with `camel` and `case`. */
  parts?: boolean;
  /** Keeps `_`, `+` and `#` in words, so that `C++` is not `C#`. */
  symbols?: boolean;
}

/** The lower-case words of a text, in order, with their accents. An apostrophe parts words: `don`, `t`. */
export function splitWords(text: string, options: WordOptions = {}): string[] {
  return spaceWords(text, options).match(options.symbols ? WORD_WITH_SYMBOLS : WORD) ?? [];
}

/** The text in lower case, with ASCII that is no letter or digit wherever words part. It is for scanning in bulk. */
export function spaceWords(text: string, { unspaced = "singles", parts }: WordOptions = {}): string {
  const splitUnspaced = (run: string): string => {
    if (unspaced === "singles" && HANGUL.test(run)) return run;
    const singles = [...run];
    if (unspaced === "singles" || singles.length === 1) return ` ${singles.join(" ")} `;
    const pairs = singles.slice(1).map((character, index): string => `${singles[index]}${character}`);
    return ` ${(unspaced === "both" ? [...singles, ...pairs] : pairs).join(" ")} `;
  };
  const spaceRun = (run: string): string =>
    ONLY_SYMBOLS.test(run) ? " " : run.normalize("NFKC").replace(NOT_IN_WORDS, " ").replace(UNSPACED, splitUnspaced);
  return (parts ? withParts(text) : text).normalize("NFC").replace(NON_ASCII, spaceRun).toLowerCase();
}

/** Finds identifiers by their humps, which is several times faster than trying every word. */
function withParts(text: string): string {
  const isSmall = (at: number): boolean => text.charCodeAt(at) >= 0x61 && text.charCodeAt(at) <= 0x7a;
  const isCapital = (at: number): boolean => text.charCodeAt(at) >= 0x41 && text.charCodeAt(at) <= 0x5a;
  const isDigit = (at: number): boolean => text.charCodeAt(at) >= 0x30 && text.charCodeAt(at) <= 0x39;
  const isInName = (at: number): boolean => isSmall(at) || isCapital(at) || isDigit(at);
  let [result, copied] = ["", 0];
  for (HUMP.lastIndex = 0; HUMP.test(text); ) {
    let [start, end] = [HUMP.lastIndex - 1, HUMP.lastIndex];
    while (isInName(start - 1)) start--;
    while (isInName(end)) end++;
    HUMP.lastIndex = end;
    if (end - start > MAX_IDENTIFIER || isDigit(start) || WHOLE_NAMES.has(text.slice(start, end))) continue;
    result += text.slice(copied, end);
    for (let at = start + 1; at <= end; at++) {
      const startsPart = isCapital(at) && (!isCapital(at - 1) || (isSmall(at + 1) && isSmall(at + 2)));
      if (at < end && !startsPart) continue;
      result += ` ${text.slice(start, at)}`;
      start = at;
    }
    copied = end;
  }
  return result + text.slice(copied);
}

export function removeAccents(word: string): string {
  if (word.search(NON_ASCII) < 0) return word;
  const letters = word.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return letters.normalize("NFC");
}

/** The words of a list that is written with white space between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
