import { FROM_NOW_ON, REMEMBER } from "./cues.ts";
import {
  FROM_NOW_ON_SPACED,
  FROM_NOW_ON_UNSPACED,
  REMEMBER_FIRST,
  REMEMBER_LAST,
  REMEMBER_UNSPACED,
} from "./languages.ts";

const CUES = [
  REMEMBER,
  FROM_NOW_ON,
  REMEMBER_FIRST,
  REMEMBER_LAST,
  REMEMBER_UNSPACED,
  FROM_NOW_ON_SPACED,
  FROM_NOW_ON_UNSPACED,
];

/** Whether a text has any of the words with which people ask for something to be kept. The engine judges whether it does. */
export function mayAskToKeep(text: string): boolean {
  return new RegExp(CUES.join("|")).test(text.toLowerCase());
}
