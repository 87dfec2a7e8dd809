import { FINDABLE, foreignStems, languageOf, splitWords, stem } from "@botholomew/base";

const MAX_WORD_LENGTH = 64;
/** Every entry with foreign stems has this word too. Without one, a search need not load other languages' stemmers. */
export const HAS_FOREIGN_STEMS = "0foreign0";

/** The words by which an entry is found. They hold no ASCII but letters and digits, so none is query syntax. */
export function entryWords(logicalPath: string, content: string): string[] {
  const [name, text] = [splitWords(logicalPath.replace(/\.md$/, ""), FINDABLE), splitWords(content, FINDABLE)];
  const foreign = foreignStems([...name, ...text], languageOf(text));
  return [...name, ...text].map(indexWord).concat(foreign, foreign.length > 0 ? HAS_FOREIGN_STEMS : []);
}

/** The database stems this once more, which only widens what it puts forward. */
export function indexWord(word: string): string {
  return stem(word.length > MAX_WORD_LENGTH ? [...word].slice(0, MAX_WORD_LENGTH).join("") : word);
}
