import { ending, opening } from "./text.ts";

/** How many characters of the agent's words are shown before a reply that leans on them, and before one that does not. */
const SHOWN = { question: 280, option: 160, context: 70 };
/** A reply this short says little without what it answers. */
const SHORT_REPLY = 40;
const ASSENT =
  /^\W*(?:y(?:es|eah?|ep|up)?|no(?:pe)?|ok(?:ay)?|sure|agreed?|go ahead|do it|both|option|\d|[A-Z][.,)])(?![\w'’])/i;
const CHOICE = /(?<![\w'’.-])(?:\d|[A-Za-z])(?![\w'’-]|\.\w)/g;
const MOST_CHOICES = 3;

/** About how much of the agent's last words a person's message needs beside it. */
export function roomForQuestion(reply: string): number {
  return reply.length <= SHORT_REPLY || ASSENT.test(reply) ? SHOWN.question : SHOWN.context;
}

/** What a reply answers: the agent's last question with what leads up to it, and the options that the reply picks. */
export function questionFor(reply: string, said: string): string {
  const room = roomForQuestion(reply);
  if (room === SHOWN.context) return ending(said, room);
  const asked = [...said.matchAll(/[?？](?![\w=.?])/g)].at(-1)?.index ?? said.length;
  const question = ending(said.slice(0, asked + 1), room);
  const labels = [...new Set(reply.slice(0, SHORT_REPLY).match(CHOICE))].slice(0, MOST_CHOICES);
  const options = labels.flatMap((label) => {
    const mark = new RegExp(`^[\\s>*#|_-]*(?:option )?[[(]?${label}(?:[.):\\]]|\\**\\s*[—–|-]\\s)`, "i");
    const line = said.split("\n").findLast((each) => mark.test(each));
    const option = line && opening(line, SHOWN.option);
    return option && !question.includes(option) ? [option] : [];
  });
  return [question, ...options].join(" … ");
}
