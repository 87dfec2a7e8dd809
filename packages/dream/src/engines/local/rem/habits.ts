import type { SnapshotMessage } from "../../../domain/snapshot.ts";
import { asCommand } from "../frames/command.ts";
import { cite } from "../light/mention.ts";
import type { Reading } from "../light/reading.ts";
import { detach, seal } from "../text/literals.ts";
import { isContent, readWords, type Word } from "../text/words.ts";
import { EMPTY_WORDS } from "../words/cues.ts";
import type { Recurrence } from "./recurrences.ts";

type Habit = Omit<Recurrence, "citations">;

/** What a message asks for and what it names. Either is a habit if it comes back in other threads. */
export function habitsIn(message: SnapshotMessage, readings: Reading[]): Recurrence[] {
  return readings.flatMap(({ quote, clause, result }) => {
    if (quote.length < 8 || (result !== "request" && result !== "question" && result !== "no_cue")) return [];
    const habits = result === "request" ? request(seal(clause)) : topics(seal(clause));
    return habits.map(({ key, title }) => ({
      key: detach(key),
      title: detach(title),
      citations: [cite(message, quote)],
    }));
  });
}

function request(text: string): Habit[] {
  const [verb, ...rest] = readWords(asCommand(text) ?? "");
  const start = rest.findIndex(({ plain }) => !/^(?:me|the|a|an|my|our|all|some|up)$/.test(plain));
  const object = phraseAt(rest, start);
  if (!verb || !isContent(verb) || object.length === 0) return [];
  const words = [verb.plain, ...rest.slice(0, start + object.length).map(({ text }) => text)];
  const asked = words
    .join(" ")
    .replace(/ me\b/, " them")
    .replace(/\b(?:my|our)\b/, "their");
  const key = [verb, ...object].map(({ term }) => term).join(" ");
  return [{ key, title: `The user often asks the assistant to ${asked}.` }];
}

function topics(text: string): Habit[] {
  const words = readWords(text);
  return words.flatMap((_, index) => {
    const phrase = index > 0 && !isNoun(words[index - 1]) ? phraseAt(words, index) : [];
    if (phrase.length < 2 && phrase[0]?.form !== "name") return [];
    const name = phrase
      .map(({ text }) => text)
      .join(" ")
      .replace(/'s$/, "");
    return [{ key: phrase.map(({ term }) => term).join(" "), title: `The user keeps coming back to "${name}".` }];
  });
}

function phraseAt(words: Word[], start: number): Word[] {
  const end = words.findIndex((word, index) => index >= start && !isNoun(word));
  return start < 0 ? [] : words.slice(start, end === -1 ? undefined : end).slice(0, 4);
}

function isNoun(word: Word | undefined): boolean {
  if (word?.form === "common") return /^(?:NOUN|ADJ)$/.test(word.tag) && !EMPTY_WORDS.has(word.lemma);
  return word?.form === "name" || word?.form === "unknown";
}
