// A sentence that says nothing by itself, and takes back or limits the one before it.
import { oneOf, pattern } from "./list.ts";

export type Afterthought = { takesBack: true } | { takesBack: false; limit: string };

const LEAD = String.raw`^(?:(?:but|well|oh|ah|ok|okay|hm+|um+|lol|haha|sorry|wait|no|actually|though|although|I mean)\W+)*`;
const THAT = "(?:that|this|it)(?: rule| one)?";
const ENDS = String.raw`(?=[,.!;:]|\s[-–—]|$)`;
const PREPOSITION = "(?:in|on|for|to|at|with|from|under|inside|during|while|until|till|when|if|after|before)";
/** With one of these after it, "only" begins a rule of its own. */
const VERB = oneOf(
  "ever, use, run, commit, push, write, add, edit, touch, change, ask, do, make, keep, call, import, answer, reply, deploy, test, fix",
);
const RETRACTIONS = oneOf(`
  (?:I'm |I am |I was )?(?:just |only )?(?:kidding|joking), jk, who+ps, oo+ps, on second thoughts?, I take (?:that|it) back
  (?:that was the )?wrong (?:window|chat|tab|terminal|repo|project|thread|session)
  ${THAT}(?:['’]s| is| was) what (?!I |we |you )(?:\\S+ ){1,5}(?:said|says|told|tells|wants?|wanted|wrote|thinks?)`);
const TAKES_BACK = pattern`${LEAD}(?:${RETRACTIONS}\b|(?:never ?mind|nvm|(?:scratch|strike|ignore|disregard|forget|cancel) (?:that|it|what I (?:just )?said|I said that))${ENDS})
  |^(?:(?:wait|actually)\W+no|no\W+wait)${ENDS}`;
/** Each captures the limit, or the correction. */
const LIMITS = [
  pattern`${LEAD}${THAT}(?:['’]s| is| was| applies| holds| goes)? (?:only|just)(?: applies| holds| goes| meant)? ${PREPOSITION} (.*)`,
  pattern`${LEAD}${THAT}(?:['’]s| is) (?:only |just )?((?:temporary|a one-off)\b.*|for (?:the other|another|a different) .*)`,
  pattern`${LEAD}at least (?:not )?((?:${PREPOSITION}|today|yet)\b.*)`,
  pattern`${LEAD}(?:except|unless|until|till|apart from|other than|as long as|(?:only|just|not|never|not ever) ${PREPOSITION}) ([^,]*)(?:, (?:though|I mean|please|of course))?$`,
  pattern`${LEAD}(?:except|apart from|other than) ([^,]*), (?:where|which|since|because|as) `,
  pattern`${LEAD}${THAT} (?:goes|applies|holds|is) (?:for|to) (this (?!repo|project|codebase|team)\w+)`,
  pattern`^(?:but (?:only|just|not)|only) (?!${VERB} )((?:\S+ ){0,3}\S+)$`,
  pattern`${LEAD}for ((?:now|today|the moment|this \w+))(?:,? (?:anyway|at least|only))?$`,
  pattern`${LEAD}(?:just|only) (this (?:once|time)|today)$`,
  pattern`^(?:only|just|not|${PREPOSITION}) ((?:\S+ ){0,6}?\S+?),? (?:though|I mean|that is|at least|anyway|only)$`,
  pattern`${LEAD}(?:I meant|(?<=sorry\W+)I mean|correction:|typo\W|make that) ?((?:\S+ ){0,5}\S+)$`,
];

export function readAfterthought(sentence: string): Afterthought | null {
  const text = sentence
    .trim()
    .replace(/^\(|[.!)]+$/g, "")
    .replace(/,? (?:by the way|btw)$/i, "");
  if (TAKES_BACK.test(text)) return { takesBack: true };
  const limit = LIMITS.map((each) => each.exec(text)?.[1]).find(Boolean);
  return limit ? { takesBack: false, limit: limit.replace(/\b(?:ones?|though)\b/gi, "") } : null;
}
