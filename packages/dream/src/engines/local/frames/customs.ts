import { firstPart, isConcrete, namesPractice } from "../text/substance.ts";
import { AUTHORING_VERBS } from "../words/code.ts";
import { CONVENTION_VERBS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { isKind } from "./generics.ts";

/** Captures what is placed, and where: "tests go in tests/unit". */
const PLACED = /^((?:[\w-]+ ){1,3}?)(?:always |all )?(?:go|belong|live) (?:in|into|under) (\S+)/i;
/** "All database access goes through the service." */
const ROUTED = /^(?:all|every) (?!the\b|of\b)(?:\S+ ){1,3}(?:go|goes) (?:through|via) /i;
/** Captures what needs, and what is needed: "public functions need docstrings". */
const NEEDS = /^((?:[\w-]+ ){1,3}?)(?:need|require|get) (?!to\b)(.+)/i;
/** Captures what is wanted, or not done: "we do not write docstrings". */
const STANCE = pattern`^(?:we do not ${AUTHORING_VERBS}|(?:I|we) (?:would )?(?:only|do not|never) want) (?!to\b)(.+)`;
const ABSTAINS = pattern`^we do not (?:mock|hardcode|rebase|squash|force-push) `;
/** Captures what is always so: "ids are always strings, never numbers", "money is in cents everywhere". */
const INVARIANT = pattern`^((?:the )?(?:[\w-]+ ){1,2}?)(?:is|are) (?:
  always [^,]+, (?:not|never) |[^,]+, (?:do not|never) use |(?:in )?\S+ everywhere$|${CONVENTION_VERBS} (?:as|in|under) )`;
const MASS_OR_WHOLE = /^(?:the (?:api|app) |(?!it |th|he |she )\w+ $)/i;

/** Whether the text says, in the plain present, how things of a kind are done. */
export function isCustom(text: string): boolean {
  const main = firstPart(text);
  if (ROUTED.test(main) || ABSTAINS.test(main)) return true;
  const [, placed, place = ""] = PLACED.exec(main) ?? [];
  if (placed) return isKind(placed) && isConcrete(`in ${place}`);
  const [, needy, needed = ""] = NEEDS.exec(main) ?? [];
  if (needy && isKind(needy) && namesPractice(needed)) return true;
  const stance = STANCE.exec(main)?.[1];
  if (stance) return namesPractice(stance);
  const constant = INVARIANT.exec(text)?.[1];
  return constant !== undefined && (isKind(constant) || MASS_OR_WHOLE.test(constant));
}
