import { FROM_NOW_ON, REMEMBER } from "../../../core/cues/asks.ts";
import { pattern } from "../../../core/cues/list.ts";
import { PASTED_THINGS, PASTING_VERBS } from "../words/cues.ts";
import { mask } from "./literals.ts";

/** A line that the writer of a message wrote. */
export interface Line {
  text: string;
  isItem: boolean;
  /** `long` stands at one end of a long message, and `unclear` may be part of what the writer asks about. */
  doubt: "long" | "unclear" | null;
}

const LONGEST_LINE = 10_000;
/** Past this length a message is mostly a document, or a brief for one task. */
const LONGEST_MESSAGE = 2500;
/** What a person says about a long paste stands before it or after it. */
const LINES_AT_EACH_END = 100;
/** Fenced code, triple quotes, marked pastes, and tagged blocks that a harness adds to a message. */
const BLOCKS =
  /(```|~~~)[\s\S]*?(?:\1|$(?![\s\S]))|"""[\s\S]*?(?:"""|$(?![\s\S]))|(?:^<|<(?=pasted_content))([a-z][\w-]*)[^>\n]*>[\s\S]*?(?:<\/\2\b[^>\n]*>|(?![\s\S]))/gm;
/** Terminal colour codes and padding around a line, which a quote must not hold. */
const EDGE_CODES = /^(?:\p{Cc}\[[\d;]*m)+|(?:\p{Cc}(?:\[[\d;]*m)?){1,20}$/gu;
/** A line break, unless a sentence plainly runs on across it, as in text that a terminal wrapped. */
const LINE_END =
  /(?:\r\n|\r(?!\n)|(?<!\r)\n)(?! {0,3}(?:unless|except|until|without|but|or) )(?!(?<=(?:,| (?:to|the|an?|and|or|of|for|with|unless|when|if)) ?\r?\n) {0,3}[a-z])(?!(?<=.{60}\w\r?\n) {1,3}[a-z])/;
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+(?:\[[ x]\]\s+)?/;
/** Indented code, quotations, tables, shell commands, diffs, headings and log lines. */
const NOT_PROSE =
  /^(?: {4}|\t|\s*(?:[>|$!+{}│⎿●]|@@|\/[/*]|#|\[?\d{4}-\d\d-\d\d[T ]\d|\[?(?:INFO|WARN(?:ING)?|DEBUG|ERROR)\b|\w*(?:Error|Exception|Warning):|(?:hint|help|warning|error|fatal|remote):|npm (?:ERR|WARN|warn|error|notice)))|[{};]\s*$/;
const SLASH_COMMAND = /^\/[\w:-]+(?: +|$)/;
const ASKS_TO_KEEP = pattern`^(?:please )?(?:${REMEMBER}|${FROM_NOW_ON})[ ,:]`;
const INTRODUCES = pattern`\b(?:${PASTING_VERBS}|${PASTED_THINGS})\b(?<!\bI said|commit message)[^.!?:]{0,60}:(?:\s|$)`;
/** The same, with the paste on the lines that follow and no colon. */
const POINTS_BELOW = pattern`\b(?:${PASTED_THINGS} (?:is )?(?:below|follows|I (?:just )?(?:got|received))
  |(?:here(?:'s| is)|below is|got|received) (?:\S+ ){1,3}${PASTED_THINGS}|this ${PASTED_THINGS} from|pasted|pasting)\b
  |\b(?:this|the following) (?:input|string|sentence|prompt)s?$`;
const ADDRESSED_TO_READER = /\b(?:remember|from now on|going forward|rules?|always|never|when(?:ever)?|for)\b[^.!?]*$/i;
const OPENS_LETTER =
  /^(?:(?:[Hh]i|[Hh]ello|[Hh]ey|[Dd]ear) (?:\p{Lu}[\p{L}.]*(?: \p{Lu}\p{L}+)?|all|team|there)[,:!]$|(?:From|Subject): |On .+ wrote:$|-+ ?(?:Forwarded|Original) [Mm]essage)/u;
/** "Ana: …", "[09:12] ana: …" or "Ana Ruiz  9:12 AM". Captures the speaker. */
const CHAT_TURN =
  /^(?:\[[\d:/,. APMapm-]+\] ?<?([\p{L} ]+)>?:? |(\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)(?:: | +\[?\d\d?:\d\d(?: ?[AP]M)?\]?$))/u;
/** A short line that asks for an opinion of some text, or for work on it. The rest of the message may be that text. */
const ASKS_ABOUT_TEXT = pattern`^(?!.*\b(?:did|are|were|have|do(?:n'?t| not)) you (?!make|think|know|read|see|underst|agree))(?=.{0,160}$)
  (?:.*\b(?:this|these|that|following|below|above|he|she|they|thoughts)\b.*\?$|(?:\w+ )?(?:what|how|why|is|does|should|any)\b.*\b(?:this|these|that|above|below)\b[^.]*$
  |(?:\S+ ){0,3}(?:${PASTING_VERBS}|explain|review|read|check|look at|compare|critique|tl;?dr|thoughts on|here(?:'s| is))\b.*\b(?:this|these|following|below|${PASTED_THINGS})\b)`;
const LABEL = /^(?:Note|Rule|Also|Decision|Lesson|Goal|Remember|Important|Context|Task|Reminder|Update)$/;

/** The lines of a message, less code, logs, quotations, and letters, chats and documents that were pasted. */
export function ownLines(message: string): Line[] {
  const typed = (/^\s*"([^"]+)"\s*$/.exec(message)?.[1] ?? message).replace(SLASH_COMMAND, "").replace(BLOCKS, "\n");
  const all = typed.split(LINE_END);
  all.splice(LINES_AT_EACH_END, all.length - 2 * LINES_AT_EACH_END);
  const chat = chatIn(all);
  const lines: Line[] = [];
  const filled = all.flatMap((line, index) => (line.trim() === "" ? [] : index));
  const [first = 0, last = 0] = [filled[0], filled.at(-1)];
  const asked = [first, last].find((index) => first < last && ASKS_ABOUT_TEXT.test(all[index]?.trim() ?? ""));
  const isLong = typed.length > LONGEST_MESSAGE;
  let isUnderHeading = false;
  for (const [index, line] of all.entries()) {
    const text = line.replace(BULLET, "").replace(EDGE_CODES, "").trimEnd();
    if (text === "" || text.length > LONGEST_LINE || (index >= chat.first && index <= chat.last)) continue;
    if (lines.length > 0 && OPENS_LETTER.test(text)) break;
    isUnderHeading ||= /^#{1,6} /.test(text) && !(index === first && ADDRESSED_TO_READER.test(text));
    if (!ASKS_TO_KEEP.test(text) && (NOT_PROSE.test(text) || isSymbolic(text))) continue;
    const isUnclear = isUnderHeading || (asked !== undefined && index !== asked);
    const own = beforePaste(text);
    const doubt = isUnclear ? "unclear" : isLong ? "long" : null;
    if (!isLong || index === first || index === last) lines.push({ text: own, isItem: BULLET.test(line), doubt });
    if (own !== text || POINTS_BELOW.test(text.slice(-200))) break;
  }
  return lines;
}

/** The span of lines in which two or more people take turns, or one speaks with the time beside their name. */
function chatIn(lines: string[]): { first: number; last: number } {
  const turns = lines.flatMap((line, index) => {
    const [, stamped, named] = (lines.length > 1 && CHAT_TURN.exec(line)) || [];
    const speaker = stamped ?? named;
    const isStamped = stamped !== undefined || !line.includes(": ");
    return speaker && !LABEL.test(speaker) ? [{ speaker, isStamped, index: index + Number(!line.includes(": ")) }] : [];
  });
  const speakers = new Set(turns.map(({ speaker }) => speaker));
  if (speakers.size < 2 && !turns.some(({ isStamped }) => isStamped)) return { first: -1, last: -1 };
  return { first: turns[0]?.index ?? -1, last: turns.at(-1)?.index ?? -1 };
}

function beforePaste(line: string): string {
  const introduction = line.includes(":") && INTRODUCES.exec(line);
  if (!introduction || ADDRESSED_TO_READER.test(line.slice(0, introduction.index))) return line;
  return line.slice(0, introduction.index + introduction[0].trimEnd().length - 1);
}

function isSymbolic(line: string): boolean {
  const symbols = mask(line).match(/[=(){}[\]<>|\\;]/g)?.length ?? 0;
  return symbols > 3 && symbols > line.length / 12;
}
