import type { Rule } from "./rules.ts";
import { isMadeUp, isScrambled, isTerm } from "./values.ts";

const LOCKED =
  "door|gate|alarm|garage|safe|(?:pad|bike )?lock|lock ?box|locker|keypad|key ?(?:box|safe)|building|voicemail|sim";
const CODE_NAME = `(?:${LOCKED}|entry|access|security|verification|2fa|mfa|recovery|backup|unlock|one-time|activation|login|wi-?fi) (?:codes?|combo|combination|pin)|(?:code|combo|combination) (?:for|to|on|of) (?:[\\w']+ ){0,3}(?:${LOCKED})|(?:recovery|product|licen[cs]e|activation|bitlocker) key|code (?:I got |from |in )(?:by |the )?(?:sms|text|e-?mail)|lock ?box|keypad|pass ?code|pin (?:code|number)|pin(?=:| is| was| for|['’]s)|(?<=(?:my|the|new|card) )pin|puk|t?otp|cv[vc]2?`;
/** From a name to its value: perhaps what it is for, and then a verb or a colon. */
const LEAD = String.raw`(?:(?: (?:for|to|on|of|at)(?: [\w'’-]+){1,6}?)?(?:(?: (?:has |have |was |just )?(?:changed|reset))? to| is(?: now| still)?| are| was|['’]s| ?=| -)?:?\**)\s{1,6}[*"'\x60]{0,2}`;
/** Digits, or groups of letters and digits. Recovery codes come as a list. */
const CODE = String.raw`(?:(?=[a-z-]{0,30}\d)[a-z\d]{3,8}(?:-[a-z\d]{3,8}){1,9}|[#*]?\d{3,12}[a-z#*]?|(?=[a-z]{0,8}\d[a-z\d]*\d)[a-z\d]{6,16}|\d\d?(?:-\d\d?){2,5})(?![\w-]|\.\w)`;
/** What comes between a user's name and their password is a slash, a colon, or words after "log in as". */
const USER = [
  String.raw`\b(?:log ?ins?|log(?:ged)? (?:in|on)|sign(?:ed)?[ -]?in|account|creds|credentials?|zugangsdaten|user(?:name)?|admin|root(?! / [a-z\d]+ ))\b(?:(?: [\w'’-]+){0,5}?(?: is| are| as| with|:) [\x60"']?[\w.@+-]{2,60}[\x60"']?)? / `,
  String.raw`(?<![\w./+:-])(?!git@)[\w.+-]{1,60}@[\w-]{1,60}(?:\.[a-z]{2,20}){1,3}(?::| / )`,
  String.raw`\b(?:login|creds|credentials)(?: [\w'’-]+){0,5}?(?: is| are|:) [\w.@+-]{2,60}[/:]`,
  String.raw`\b(?:log|sign|get)(?:ged|ed)? ?(?:in|on)(?:to)?(?: \S+){0,3}? (?:as|with|using) [\w.@+-]+(?: with | and | using | / |:)`,
].join("|");
const VALUE = String.raw`[\x60"']?([^\s"'\x60\\/,;()<>{}[\]|]{5,64}[^\s"'\x60\\/,;()<>{}[\]|.:?])(?=[.?]?(?:$|[\s"'\x60\\,;)]))`;

/** What people tell each other in passing: a code, a phrase, or a name and its password. */
export const IN_TALK: Rule[] = [
  [
    /(?: code|\bcode (?:for|to|on|of|i got|from|in) |passcode|comb[oi]|[ytenr] key|keypad|lock ?box|\b(?:pin|puk|t?otp|cv[vc]2?)\b).{0,160}?\d/is,
    new RegExp(
      String.raw`\b(?:${CODE_NAME})${LEAD}(${CODE}(?:(?:,? |,? and |\r?\n)${CODE}){0,15})(?! (?:[a-z]+s|ms|long)\b(?<!\b(?:is|as|was|thanks|works|opens)))`,
      "gi",
    ),
    (value) => !isTerm(value) || /^[\d #*,-]+$|\d.*-.*\d/.test(value),
  ],
  [
    /\d (?:as|is|for) (?:the|my|y?our) /i,
    new RegExp(
      String.raw`(?<![\w.-])(\d{4,12})(?= (?:as|is|for) (?:the|my|y?our) (?:[\w-]+ )?(?:${CODE_NAME}|password(?! (?!when|for|if|and|on|to)\w))\b)`,
      "gi",
    ),
  ],
  [
    /card|visa|amex/i,
    /\b(?:card|visa|mastercard|amex)(?: [a-z']+){0,4}:? ([3-6]\d{3}(?:[ -]?\d{3,6}){2,3})(?<=(?:\d[ -]?){14}\d)\b/gi,
  ],
  // A message of one word, as in answer to a question.
  [/^\S{8,40}\s*$/, /^(\S+)/g, isMadeUp],
  [/PIN/, /\bPIN (?:[\p{L}]+ ){0,2}(\d{4,8})\b/gu],
  [
    /phrase|password|mnemonic|seed words/i,
    new RegExp(
      String.raw`\b(?:(?:pass ?|seed |recovery |secret )phrase|password|mnemonic|seed words)(?=\S* (?:\S+ ){0,7}(?:is|are|was) |:)${LEAD}((?:[a-z]{3,12} ){3,23}[a-z]{3,12})(?=$|[.,;"'\x60\r\n\\])`,
      "gi",
    ),
    (value) =>
      !/^\w+(?:ed|ing|ly) |\b(?:the|and|for|with|from|that|when|not|are|you|must|should|characters|least|only|into)\b/i.test(
        value,
      ),
  ],
  [/ \/ |@[\w.-]+:|cred|(?:log|sign|get)(?:ged|ed)? ?[io]n/i, new RegExp(`(?:${USER})${VALUE}`, "gi"), isPassword],
];

function isPassword(value: string): boolean {
  return (
    (isScrambled(value) && !isTerm(value) && !/@.*\.|\.[a-z]{2,4}$|^\*\*|\*\*$|=/.test(value)) ||
    /^[a-z]{15,}$/.test(value)
  );
}
