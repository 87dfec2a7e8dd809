import { withoutReason } from "../text/substance.ts";
import { isBareVerb } from "../text/words.ts";
import { SCOPES } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";

/** What a sentence is for and what it is against. Either may be "". */
export interface Stance {
  favoured: string;
  rejected: string;
}

const NEGATIVE = /\b(?:never|not|no|cannot|avoid|stop(?:ped)?|quit|dropped|against|forbidden|banned)\b/i;
/** "Do not use npm, use pnpm." */
const BAN_THEN_CHOICE =
  /^((?:never|do not|stop|no) .+?)[,;] ((?:always |just |only )?(?:use|prefer|go with|stick) .+)$/i;
/** "…instead of npm in CI". Captures what is rejected, and a scope that belongs to both sides. */
const ALTERNATIVE = pattern`(?:,? (?:instead of|rather than|(?:and|but) (?:not|never))|, (?:not|never|no)
  |(?<=\b(?:prefers?|chose|picked) .+) (?:over|(?<!prefers? )to(?= \S+(?: \S+)?$))
  |(?<=\buse \S+) not) (.+?)((?:,? (?:for|in|when|on) .+)?)$`;
/** "We moved from Jira to Linear." */
const FROM_TO = /(?<=\b(?:switch|mov|migrat|chang|upgrad)\w+(?: .+)?)(?: away)? (?:from|off) (.+?)(?= to |$)/i;
/** Captures a first clause, and the word that opens what follows its comma. */
const TWO_PARTS = pattern`^(?!${SCOPES} )([^,]+ [^,]+), (?:do not )?([a-z]+) (?:[^,]+)$`;
const REPLACED = /\b(?:replaced|swapped) (.+?) (?:with|for) /i;

export function stanceOf(sentence: string): Stance {
  const whole = withoutReason(sentence).replace(
    / \(.*?\)|(?:;| [–—-]|,? but(?! not| never)|, (?:so|and it)) (?!use\b).*$/g,
    "",
  );
  const [, ban, choice] = BAN_THEN_CHOICE.exec(whole) ?? [];
  if (ban && choice) return { favoured: choice, rejected: ban };
  const text = withoutAdvice(whole);
  const [, replaced] = REPLACED.exec(text) ?? [];
  if (replaced) return { favoured: text.replace(REPLACED, "use "), rejected: replaced };
  const [, left] = FROM_TO.exec(text) ?? [];
  if (left) return { favoured: / to /.test(text) ? text.replace(FROM_TO, "") : "", rejected: left };
  const [, alternative = ""] = ALTERNATIVE.exec(text) ?? [];
  const main = text.replace(ALTERNATIVE, "$2");
  const mainClause = main.replace(/^(?:if|when|unless)\b[^,]*,| (?:if|when|unless|that)\b(?! we\b).*$/i, "");
  return NEGATIVE.test(mainClause) ? { favoured: "", rejected: main } : { favoured: main, rejected: alternative };
}

/** "Secrets must not be in the repo, read them from the vault" is about its first part. */
function withoutAdvice(text: string): string {
  const [, first, next = ""] = TWO_PARTS.exec(text) ?? [];
  return first && isBareVerb(next) ? first : text;
}
