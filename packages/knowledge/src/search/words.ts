// Scripts that put no spaces between words, and Korean, which joins particles to them.
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}]";
const RUNS = new RegExp(`(${UNSPACED}+)|(?:(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}])+`, "gu");
const LATIN_ACCENTS = /(?<=[a-z])[\u0300-\u036f]+/g;

const MAX_WORD_LENGTH = 64;
const MAX_QUERY_WORDS = 256;

/** The words by which an entry is found. They hold no ASCII but letters and digits, so none is query syntax. */
export function entryWords(logicalPath: string, content: string): string[] {
  const text = `${logicalPath.replace(/\.md$/, "")} ${content}`;
  return splitWords(text, (characters): string[] => [...characters, ...pairs(characters)]);
}

export function queryWords(query: string): string[] {
  const words = splitWords(query, (characters): string[] => (characters.length > 1 ? pairs(characters) : characters));
  return [...new Set(words)].slice(0, MAX_QUERY_WORDS);
}

function splitWords(text: string, splitUnspaced: (characters: string[]) => string[]): string[] {
  const folded = text.normalize("NFKD").toLowerCase().replace(LATIN_ACCENTS, "").normalize("NFC");
  return [...folded.matchAll(RUNS)].flatMap(([run, unspaced]): string[] =>
    unspaced ? splitUnspaced([...run]) : [run.slice(0, MAX_WORD_LENGTH)],
  );
}

function pairs(characters: string[]): string[] {
  return characters.slice(1).map((character, index): string => `${characters[index]}${character}`);
}
