import { type Json, objectOf, stringOf } from "@botholomew/base";
import type { Answer } from "../conversation.ts";

const RECOMMENDED = / \(Recommended\)/gi;

/** `asked` is a dialog's `{question, options}`, as every agent that has such dialogs writes it. */
export function answerTo(asked: Json, answer: string): Answer {
  const labels = [asked.options ?? asked.choices]
    .flat()
    .map((option: unknown): string => stringOf(objectOf(option).label ?? option))
    .filter(Boolean)
    .sort((a: string, b: string): number => b.length - a.length);
  const rest = labels.reduce((left: string, label: string): string => left.replace(label, ""), answer);
  const text = answer.replace(RECOMMENDED, "").trim();
  const picked = /^[\s,]*$/.test(rest) || (labels.length === 0 && text !== answer.trim());
  return { question: stringOf(asked.question), text, picked };
}
