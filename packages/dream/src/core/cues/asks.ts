import {
  FROM_NOW_ON_SPACED,
  FROM_NOW_ON_UNSPACED,
  REMEMBER_FIRST,
  REMEMBER_LAST,
  REMEMBER_UNSPACED,
} from "./languages.ts";
import { oneOf } from "./list.ts";

/** Says that something holds from here on. It is left out of the stored fact. */
export const FROM_NOW_ON = oneOf(`
  from now on(?:wards?)?, from (?:here|today|this point) (?:on(?: out|wards?)?|forward), going (?:forwards?|fwd), henceforth,
  moving forwards?(?! with), as a (?:general )?rule(?: of thumb)?, starting (?:now|today), effective immediately`);

/** Heads a statement that the speaker wants kept. */
export const REMEMBER = oneOf(`
  remember, keep in mind(?: for (?:the future|later|next time))?, bear in mind, do(?: not|n'?t) forget, never forget, make a note, take note, note to self,
  note for later, memori[sz]e, save to memory, for future reference`);

const CUES = [
  REMEMBER,
  FROM_NOW_ON,
  REMEMBER_FIRST,
  REMEMBER_LAST,
  REMEMBER_UNSPACED,
  FROM_NOW_ON_SPACED,
  FROM_NOW_ON_UNSPACED,
];

let anyCue: RegExp | undefined;

/** Whether a text has any of the words with which people ask for something to be kept. The engine judges whether it does. */
export function mayAskToKeep(text: string): boolean {
  anyCue ??= new RegExp(CUES.join("|"));
  return anyCue.test(text.toLowerCase());
}
