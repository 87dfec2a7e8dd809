export type { Embedder } from "./embedder.ts";
export { BotholomewError, codeOf, messageOf, propertyOf } from "./errors.ts";
export { isReadOnly, removeDrafts, updateFile, withDraft, writeAtomic, writePrivate } from "./files.ts";
export { hasStemmer, isGrammarWord, type Language, languageOf } from "./languages.ts";
export { dot, sum } from "./numbers.ts";
export { foldersUpFrom, realPathOf } from "./paths.ts";
export { FINDABLE, parseQuery, type Query } from "./query.ts";
export { foreignStem, foreignStems, stem, stemsToFind } from "./stems.ts";
export { removeAccents, spaceWords, splitWords, UNSPACED, wordSet } from "./words.ts";
