import { spellOut } from "../text/sentences.ts";
import { isBareVerb } from "../text/words.ts";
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

/**
 * Whether the words say that they last, wherever they stand. Only in the midst of work, where the classifier expects talk
 * of the task, does this go beyond a command that opens with "always" or "never".
 */
export function isPlain(sentence: string, isWork: boolean): boolean {
  const spelt = spellOut(sentence);
  const [, verb = ""] = /^(?:always|never) (\w+)/i.exec(spelt) ?? [];
  const forms =
    verb && isBareVerb(verb) ? [0] : isWork ? FORMS.flatMap(([form, least]) => (form.test(spelt) ? least : [])) : [];
  return forms.length > 0 && classifyWording(sentence, []) >= Math.min(...forms);
}
