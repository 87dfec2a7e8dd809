import model from "wink-eng-lite-web-model";
import winkNLP, { type ItsFunction } from "wink-nlp";
import { FUNCTION_WORDS } from "../../../core/cues/grammar.ts";
import { memoize } from "../../../core/memoize.ts";

const nlp = winkNLP(model, ["pos"]);
// @ts-expect-error wink-nlp declares `lemma` with parameters that its own `out` does not accept.
const its: Record<"pos" | "lemma", ItsFunction<string>> = nlp.its;
const dictionary = nlp.readDoc("");

/** Reads the third word. The tagger's vocabulary grows with each new word that it sees, so it is shown only known ones. */
const readVerb = memoize(10_000, (sentence) => {
  const tokens = nlp.readDoc(sentence).tokens();
  return { tag: String(tokens.out(its.pos)[2]), lemma: String(tokens.out(its.lemma)[2]) };
});

/** Whether the English dictionary has the word, which must be in lower case. */
export const isKnown: (word: string) => boolean = memoize(
  50_000,
  (word) => /^[a-z]+$/.test(word) && !dictionary.isOOV(word),
);

/** Whether the word can open a command. */
export function isBareVerb(token: string): boolean {
  const word = token.toLowerCase().replace(/^\w+-/, "");
  if (!isKnown(word) || FUNCTION_WORDS.has(word)) return false;
  const { tag, lemma } = readVerb(`I will ${word} things`);
  return tag === "VERB" && (lemma === word || !/(?:[^s]s|ed|ing)$/.test(word));
}

/** The dictionary form of a verb such as "using" or "ran". */
export function verbLemma(token: string): string {
  const word = token.toLowerCase();
  return isKnown(word) ? readVerb(`I have ${word} the things`).lemma : word;
}
