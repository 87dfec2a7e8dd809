import { oneOf, pattern } from "../core/cues/list.ts";
import { shareOf, stemsOf } from "./likeness.ts";

const LEAD = String.raw`^(?:(?:but|well|oh|ah|ok|okay|hm+|um+|lol|haha|sorry|wait|actually|though|although|I mean)\W+)*`;
const THAT = "(?:that|this|it)(?: rule| one)?";
const ENDS = String.raw`(?=[,.!;:]|\s[-–—]|$)`;
const RETRACTIONS = oneOf(`
  (?:just|only|I'm|I am|I was) (?:just |only )?(?:kidding|joking), jk, who+ps, oo+ps, on second thoughts?, I take (?:that|it) back
  (?:that was the )?wrong (?:window|chat|tab|terminal|repo|project|thread|session)`);
const TAKES_BACK = pattern`${LEAD}(?:${RETRACTIONS}\b|(?:never ?mind|nvm|(?:scratch|strike|ignore|disregard|forget|cancel) (?:that|it|what I (?:just )?said|I said that))${ENDS})
  |^(?:(?:wait|actually)\W+no|no\W+wait)${ENDS}`;
/** Captures the limit. */
const LIMITS = pattern`${LEAD}(?:
  ${THAT}(?:['’]s| is| was| applies| holds| goes)? (?:only|just)(?: applies| holds| goes| meant)? (?:for|in|on|to|while|until|when|if|during)
  |${THAT}(?:['’]s| is) (?:only |just )?(?=temporary|a one-off)
  |at least (?:not )?(?:until|till|for|while|in|on|when|(?=today|yet))
  |(?:not )?(?:until|till)(?=[^,]*$)
  |(?:only|just) (?:in|on|while|until|during)(?=[^,]*$)
  |for (?=(?:now|today|the moment|this \w+)(?:,? (?:anyway|at least|only))?\W*$))\b(.*)`;
const NEXT_SENTENCE = /[.!?\n]\s*(?<=\s)([^\n]{0,200}?)(?:[.!?](?:\s|$)|\n|$)/;

/** What the sentence after a quote does to it, if it takes it back or sets a limit that the statement leaves out. */
export function findAfterthought(statement: string, quote: string, message: string): string | undefined {
  const at = message.lastIndexOf(quote);
  const next = at < 0 ? "" : (NEXT_SENTENCE.exec(message.slice(at + quote.length - 1))?.[1] ?? "");
  if (TAKES_BACK.test(next)) return "takes it back";
  const limit = LIMITS.exec(next)?.[1];
  if (limit === undefined) return undefined;
  return shareOf(stemsOf(limit, "en"), stemsOf(statement, "en")) > 1 / 2
    ? undefined
    : "sets a limit that it leaves out";
}
