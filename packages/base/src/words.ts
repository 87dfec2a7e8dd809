const NON_ASCII = /[\u0080-\uffff]+/g;
/** Typographic punctuation, arrows, box drawing and emoji: most of what is not ASCII in a transcript. */
const ONLY_SYMBOLS = /^(?:[\u2000-\u206f\u2190-\u23ff\u2500-\u27bf]|\ufe0f|[\ud83c-\ud83e][\udc00-\udfff])+$/;
const NOT_IN_WORDS = /[^\p{L}\p{N}\p{M}]+/gu;
const WORD = /[a-z\d\u0080-\uffff]+/g;
const WORD_WITH_SYMBOLS = /[a-z\d\u0080-\uffff_+#]+/g;
/** Longer runs are encoded data, whose capitals mean nothing. */
const IDENTIFIER =
  /(?<![A-Za-z\d])(?=[A-Za-z\d]{0,60}?(?:[a-z]\d*[A-Z]|[A-Z]{2}[a-z]{2}))[A-Za-z\d]{3,64}(?![A-Za-z\d])/g;
const PART_START = /(?<=[a-z]\d*)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g;

/** Scripts that put no spaces between words, and Korean, which joins particles to them. */
export const UNSPACED =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]+/gu;

export interface WordOptions {
  /** What counts as a word in an unspaced script: each character (the default), each pair of neighbours, or both. */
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
    const singles = [...run];
    if (unspaced === "singles" || singles.length === 1) return ` ${singles.join(" ")} `;
    const pairs = singles.slice(1).map((character, index): string => `${singles[index]}${character}`);
    return ` ${(unspaced === "both" ? [...singles, ...pairs] : pairs).join(" ")} `;
  };
  const spaceRun = (run: string): string =>
    ONLY_SYMBOLS.test(run) ? " " : run.normalize("NFKC").replace(NOT_IN_WORDS, " ").replace(UNSPACED, splitUnspaced);
  const whole = parts ? text.replace(IDENTIFIER, (name): string => `${name} ${name.replace(PART_START, " ")}`) : text;
  return whole.normalize("NFC").replace(NON_ASCII, spaceRun).toLowerCase();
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
