import { findNames } from "./names.ts";

/** A colon or a question at the end of a line leads on to the next, and so does a section or a tag. */
export const STATEMENT_END =
  /[\r\n](?<!(?:[:：?\]>]|\bis)\s{1,8})|(?:\.|(?<!\d)!)(?= (?!It\b|Here\b|Use\b))|。|; |\\?"\}?, ?\\?"\w+\\?":/;
/** Words after which the value itself is expected, in the languages whose names are known. */
export const LEADS_TO_VALUE =
  /(?:(?:^|[\s'’])(?:is|was|s|be|to|now|as|still|ist|lautet|es|est|é|è|är|er|jest|je|este|adalah|là|это|είναι|היא|هي)|(?:^|salasana\w*) on|(?<![=!<>])=|[:→—–是为為成了はが은는]|คือ|\s-)[\s*"'`“«「\\]*$/i;
/** Words after which comes a value that is no secret, however random. */
export const NAMES_AN_ID =
  /(?:(?<![A-Za-z])(?:commit|sha\d*|hash|md5|(?:check)?sum|rev(?:ision)?|[uc]?id|head|base|ref|tag|branch|ticket|issue|pr|digest|fingerprint|version|nonce|etag|address|public\w*(?: key)?|user(?:name)?|host|in as|ssh-\w+)|\s-u)(?:(?!\/ )\W)*(?:is )?$/i;

/** A login is also given after the user's name, as an argument, in an element, or after a flag. */
const OFFERS_VALUE = /(?:\b(?:with|using|use|type|enter|try|and) |\/ ?|[%>]|\s-[pPw] |["'])[`"'\\]*$/;
const NAMED_AFTER = /^[^\w,]{0,2} (?:is|as|was|for|ist|als|es|est|é) /;
const LOGGING_IN =
  /(?<![a-z])(?:(?:log|sign|get)(?:ged|ed)?[ -]?(?:in|on)(?:to|s)?|account|zugangsdaten|user(?:name)?|admin|root|unlock\w*|(?:en|de)crypt\w*|protected|wi-?fi|vpn|sudo|ssh|rdp|s?ftp|smtp|imap)(?![a-z/_#-])|(?:auth\w*|connect\w*|credentials?|client|sign) ?[(=]|\s-u \S|\s-[pwack] ["']?$/i;
/** A literal among the arguments of a call that takes a login. */
const IN_LOGIN_CALL = /(?:auth(?:enticate)?|connect\w{0,8}|credentials?|client|login|\.begin)\((?:[^()]*, ?)?\\*["']$/i;
/** A heading or a label speaks for a word that has a line to itself, past any fence or underline. */
const ABOVE_LONE_WORD = /(?<=[^\s.)])(?:\r*\n(?:```\w*|~~~|[-=]{3,80})?){1,4} {0,8}`?$/;
/** Further off than this, a word that often means something else says nothing of a value. */
const NEAR = 64;

/** How closely the rest of its statement ties a word to a secret. Each level implies those below it. */
export const TIE = { none: 0, mentioned: 1, afterLogin: 2, afterName: 3 } as const;

/** `earlier` and `later` are the text on each side of the word. */
export function tieOf(earlier: string, later: string): number {
  const isLone = /^`?(?:$|[\r\n"])/.test(later);
  const before = (isLone ? earlier.replace(ABOVE_LONE_WORD, ": ") : earlier).split(STATEMENT_END).at(-1) ?? "";
  const [after = ""] = later.split(STATEMENT_END, 1);
  if (before.includes("[REDACTED]") || (NAMED_AFTER.test(after) && NAMES_AN_ID.test(after))) return TIE.none;
  const [name, nextName] = [findNames(before).at(-1), findNames(after)[0]];
  if (nextName && nextName.start < NEAR / 2 && NAMED_AFTER.test(after)) return TIE.afterName;
  const lead = name ? before.slice(name.end) : before;
  const isLedTo = LEADS_TO_VALUE.test(before) || OFFERS_VALUE.test(before) || /^[\s(|*`]+$/.test(lead);
  const isNear = name !== undefined && lead.length < NEAR;
  const endsStatement = /^ for(?: \w+){1,3} $/.test(lead) && !/\w/.test(after);
  // From further off, only a plain "is" still leads to the value.
  const isGiven = isNear ? isLedTo || endsStatement : name && / (?:is|was):? \W?$/.test(lead);
  if (isGiven || IN_LOGIN_CALL.test(before)) return TIE.afterName;
  if (isNear && name.strength !== "token") return TIE.afterLogin;
  if (LOGGING_IN.test(before.slice(-NEAR))) return isLedTo ? TIE.afterLogin : TIE.mentioned;
  return isNear || [name, nextName].some((each) => each && each.strength !== "token") ? TIE.mentioned : TIE.none;
}
