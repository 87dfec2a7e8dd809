import { classifyWording } from "../classifier/classify.ts";
import { LEAST_LOGIT } from "../classifier/model.ts";
import { type Marker, markerAfter, peel, readHeading } from "../text/clauses.ts";
import { unseal } from "../text/literals.ts";
import { spellOut } from "../text/sentences.ts";
import { readFinish, readWithdrawal } from "./endings.ts";
import { peelForeign } from "./foreign.ts";
import type { Passage, Turn } from "./passages.ts";
import type { DropReason, Reading } from "./statement.ts";
import { statementsIn } from "./wording.ts";

const QUESTION =
  /[?？؟]\W*$|^(?:[Ww]h(?:at|y|ich|ere|o)|[Hh]ow) (?:is|are|do|does|did|can|should|would)\b|^¿|[吗嗎呢]。?$|(?:です|ます)か。?$/;
const POLITE_REQUEST = /^(?:\w+, )?(?:can|could|would|will) you\b/i;
/** The time at which an agent's note was made, and the label that says it is to be kept. */
const NOTE_TIME = /^\[?\d\d?:\d\d(?: ?[ap]m)?\]?\s*[-–—:]?\s*/i;
const NOTE_LABEL = /^(?:important|fact|preference|note|decided|learn(?:ed|t)|til|workaround)\s*[:–—-]\s+/i;

/** Reads a message, sentence by sentence. `zone` is where the speaker was. */
export function readTurn(turn: Turn, zone: string): Reading[] {
  return turn.passages.flatMap((_, index) => readPassage(turn, index, zone));
}

function readPassage({ message, noted, passages }: Turn, index: number, zone: string): Reading[] {
  const passage = passages[index];
  if (!passage) return [];
  const { quote, doubt, setting } = passage;
  const dropped = (result: DropReason): Reading[] => [{ quote, clause: unseal(passage.text), result }];
  if (doubt === "hypothetical") return dropped(doubt);
  const { text, marker } = peelPassage(passage, passages[index + 1], noted);
  if (doubt && !marker) return dropped(doubt);
  if (text === "") return dropped("vague");
  const asks = QUESTION.test(passage.text);
  const spelt = spellOut(text);
  const withdrawal = asks || noted ? null : readWithdrawal(spelt);
  if (withdrawal)
    return [{ quote, clause: unseal(text), result: { ...withdrawal, content: unseal(withdrawal.content) } }];

  const isMarked = marker !== null && (!asks || POLITE_REQUEST.test(passage.text));
  const logit = isMarked ? null : classifyWording(passage.text, setting);
  const finish = asks || noted || isMarked ? null : readFinish(spelt);
  const news = finish ? [{ quote, clause: unseal(text), result: { ...finish, content: unseal(finish.content) } }] : [];
  // Only in work is a question often an order.
  if (logit !== null && (logit < LEAST_LOGIT || (asks && setting.length === 0 && logit < -1)))
    return finish ? news : dropped(asks ? "question" : "unlikely");
  if (quote.includes("[REDACTED]")) return dropped("secret");
  const said = { passage, before: passages[index - 1], message, noted, zone, text, asks, logit };
  return [...statementsIn({ ...said, marker: isMarked ? marker : null }), ...news];
}

/** A marker may stand in a heading, or after what it marks, as in "Use tabs. That's our convention." */
function peelPassage(
  passage: Passage,
  next: Passage | undefined,
  noted: boolean,
): { text: string; marker: Marker | null } {
  const sentence = noted ? passage.text.replace(NOTE_TIME, "") : passage.text;
  if (noted && NOTE_LABEL.test(sentence)) return peel(sentence.replace(NOTE_LABEL, ""), "remember");
  if (sentence.endsWith(":")) return { text: peel(sentence).text, marker: null };
  const listed = passage.isItem && !passage.isDoubtful ? readHeading(passage.heading).marker : null;
  return peelForeign(sentence) ?? peel(sentence, listed ?? markerAfter(next?.text ?? "", { isWhole: true }));
}
