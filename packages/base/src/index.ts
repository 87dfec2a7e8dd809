export type { Embedder } from "./embedder.ts";
export { BotholomewError, codeOf, messageOf, propertyOf } from "./errors.ts";
export { isReadOnly, removeDrafts, updateFile, withDraft, writeAtomic, writePrivate } from "./files.ts";
export { foldersUpFrom } from "./folders-up.ts";
export { isGrammarWord, type Language, languageOf } from "./languages.ts";
export { foreignStems, stem, stemsToFind } from "./stems.ts";
export { removeAccents, spaceWords, splitWords, UNSPACED, wordSet } from "./words.ts";
