import { spellOut } from "../text/sentences.ts";
import { pattern } from "../words/list.ts";
import { classifyWording } from "./classify.ts";

/** Each form of words, with the logit that it needs. */
const FORMS: [form: RegExp, least: number][] = [
  [/\b(?:always|never|ever|whenever|every time)\b/i, 1.3],
  [
    pattern`^(?:I (?:prefer|hate|dislike|cannot stand)|(?:my|our) goal|we (?:have )?(?:decided|agreed|settled|standardi[sz]ed|chose))\b`,
    0.8,
  ],
  [
    pattern`^(?:(?:we|you) )?(?:do not|no|stop|avoid|prefer)\b|^we (?:only )?use\b|\b(?:must|should not|instead of)\b|, not `,
    2.2,
  ],
];

/** Most of what is said in the midst of work is about the task. These words say that they last, wherever they stand. */
export function isPlain(sentence: string): boolean {
  const spelt = spellOut(sentence);
  return FORMS.some(([form, least]) => form.test(spelt) && classifyWording(sentence, []) >= least);
}
