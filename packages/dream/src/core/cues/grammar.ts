import { wordSet } from "@botholomew/base";
import { oneOf } from "./list.ts";

/** Applied in order, so that patterns need know only the long forms. What is stored is never spelt out. */
const CONTRACTIONS: [RegExp, string][] = [
  [/\b(c)an(?:'?t| not)\b/gi, "$1annot"],
  [/\b(w)on't\b/gi, "$1ill not"],
  [/\b(do|does|did|is|are|was|were|has|have|had|should|would|could|must|need)n'?t\b/gi, "$1 not"],
  [/\bi'?m\b/gi, "I am"],
  [/\bi'?ve\b/gi, "I have"],
  [/\b(we|you|they)'re\b/gi, "$1 are"],
  [/\b(we|you|they)'ve\b/gi, "$1 have"],
  [/\b(i|we|you|they|it|he|she|that)'ll\b/gi, "$1 will"],
  [/\b(i|we|you|they|he|she)'d\b/gi, "$1 would"],
  [/\b(it|that|there|he|she)'s(?= been\b| got\b)/gi, "$1 has"],
  [/\b(it|that|there|here|he|she|what|who)'s\b/gi, "$1 is"],
  [/\blets\b(?= (?:go|use|stick|keep|switch|always|never|not)\b)/gi, "let's"],
  [/\b(that|there)s\b/gi, "$1 is"],
  [/\b(w)ont\b/gi, "$1ill not"],
  [/\b(y)oure\b/gi, "$1ou are"],
  [/\bdo not,? under any circumstances,?/gi, "never"],
  [/\bgonna\b/gi, "going to"],
  [/\bwanna\b/gi, "want to"],
  [/\b(?:pls|plz)\b/gi, "please"],
  [/\bany more\b(?=[.,;!]|$)/gi, "anymore"],
  [/(?<=^| )i(?= )/g, "I"],
];

export const ABBREVIATIONS = oneOf(String.raw`
  mr, mrs, ms, dr, prof, st, mt, jr, sr, vs, e\.g, i\.e, approx, inc, ltd, a\.m, p\.m, z\.b, sra, [a-z]\.[a-z]`);

export const FUNCTION_WORDS = wordSet(`
  about above across after against around as at before behind below between by during for from in inside into like near
  of off on onto out outside over per than through to under until up via with within without
  a an the this that these those my our your his her its their i we you he she it they me us him them myself yourself
  all any every each some both either such other and or but so if when whenever while where which who what how why whether
  unless then there here be am is are was were been being do does did have has had having will would shall should can cannot
  could may might must not no never always ever only also too very much more most less just now still again anymore longer
  please everything anything something instead rather let's ones lot bit first new currently usually going need needs sure`);

/** Adverbs that add stress and no meaning. */
const INTENSIFIERS = oneOf(`
  really, actually, honestly, absolutely, totally, definitely, truly, genuinely, simply, personally, literally,
  basically, seriously, utterly, certainly, frankly, super(?= ), kind of(?= (?:like|love|hate|over|into|prefer) ),
  f+u+c+k\\w*, freaking, frigging, bloody, damn(?:ed)?, goddamn`);

/** What opens a phrase that limits the clause after it, as in "For Python files, …". */
export const SCOPES = oneOf(`
  when it comes to, as for, regarding, for, in, on, at, when, whenever, if, before, after, during, unless, every time,
  each time, any ?time, until`);

export const WEEKDAYS = oneOf("monday, tuesday, wednesday, thursday, friday, saturday, sunday");

export const MONTHS = oneOf(`
  january, february, march, april, may, june, july, august, september, october, november, december`);

export const NUMBERS = oneOf(`
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty, fifty,
  hundred, thousand, once, twice`);

const IS_SHORT = new RegExp(CONTRACTIONS.map(([short]) => short.source).join("|"), "i");
const INTENSIFIER = new RegExp(`(?<![\\w-])${INTENSIFIERS}(?![\\w-]),? ?`, "gi");

/** Tidy text in the form that is compared: contractions spelt out, and no words of mere stress. It is never stored. */
export function spellOut(text: string): string {
  const long = IS_SHORT.test(text) ? CONTRACTIONS.reduce((all, [short, full]) => all.replace(short, full), text) : text;
  return long.replace(INTENSIFIER, "").trim();
}
