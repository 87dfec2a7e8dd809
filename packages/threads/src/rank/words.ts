import { stemmer } from "stemmer";

const NON_ASCII = /[\u0080-\uffff]+/g;
/** Typographic punctuation, arrows, box drawing and emoji: most of what is not ASCII in a transcript. */
const ONLY_SYMBOLS = /^(?:[\u2000-\u206f\u2190-\u23ff\u2500-\u27bf]|\ufe0f|[\ud83c-\ud83e][\udc00-\udfff])+$/;
const ACCENTS = /[\u0300-\u036f]/g;
const NOT_IN_WORDS = /[^\p{L}\p{N}\p{M}]+/gu;
const WORD = /[a-z\d\u0080-\uffff]+/g;
const MAX_STEMMED_LENGTH = 32;

/** Scripts that put no spaces between words, and Korean, which joins particles to them. */
export const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]+/gu;

/** Lower case with no accents, and a space wherever words part. */
export function fold(text: string, splitUnspaced: (characters: string[]) => string[] = singlesAndPairs): string {
  const foldRun = (run: string): string => {
    if (ONLY_SYMBOLS.test(run)) return " ";
    const letters = run.normalize("NFKD").replace(ACCENTS, "").normalize("NFC").replace(NOT_IN_WORDS, " ");
    return letters.replace(UNSPACED, (unspaced) => ` ${splitUnspaced([...unspaced]).join(" ")} `);
  };
  return text.replace(NON_ASCII, foldRun).toLowerCase();
}

export function wordsOf(folded: string): string[] {
  return folded.match(WORD) ?? [];
}

/** In unspaced scripts a question asks for pairs of characters, which say more than single ones. */
export function questionWords(question: string): string[] {
  return wordsOf(fold(question, (characters) => (characters.length > 1 ? pairs(characters) : characters)));
}

export function stemOf(word: string): string {
  return word.length > MAX_STEMMED_LENGTH ? word : stemmer(word);
}

/** `stemOf`, with a memory of its own so that nothing outlives one search. */
export function createStemmer(): (word: string) => string {
  const stems = new Map<string, string>();
  return (word: string): string => {
    let stem = stems.get(word);
    if (stem === undefined) {
      stem = stemOf(word);
      stems.set(word, stem);
    }
    return stem;
  };
}

function singlesAndPairs(characters: string[]): string[] {
  return [...characters, ...pairs(characters)];
}

function pairs(characters: string[]): string[] {
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}
