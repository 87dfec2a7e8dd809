import type { SecretName } from "./names.ts";
import { type Span, spanOf } from "./span.ts";
import { isHashOrId, isMadeUp, isPlaceholder, isRandom, isScrambled } from "./values.ts";

/** In JSON within JSON, quotes come escaped. */
const QUOTE = String.raw`(?:\\{0,3}["'\x60]|&quot;)`;
const SPACE = String.raw`[ \t\u00a0]{0,200}`;
const BREAK = String.raw`\r*\n(?:[ \t]{0,8}\d+ ?[→\t])?${SPACE}`;
const MARKUP = String.raw`(?:\*|__|\}|\\{1,4}(?:text[a-z]{2}|emph)\{|</?(?:b|i|em|strong|code|span|kbd)\b[^<>]{0,80}>){0,4}`;
const TYPE = String.raw`(?:[?!]?: ?&?(?:'static )?| +(?:As )?)(?:[Ss]tr(?:ing)?|bytes|text|[A-Z]\w*)(?:[\[<][\w\[\], |]{1,30}[\]>]|\?| \| \w+)?(?=${SPACE}:?=)`;
const OPERATOR = String.raw`:=|=>|<-|[?|]{1,2}=|[:=](?![:=])|%3[Dd]|(?<= )(?:->|→|\.{3,60})(?= (?![\w-]+/))`;
/** What declares more about a name before its value: accessors, a YAML anchor or tag. */
const ACCESSORS = String.raw` \{ get;[a-z; ]{0,20}\}`;
const YAML_MARK = String.raw`(?:(?:&|!!?)[a-z][\w-]{0,30} (?=\S))?`;

/** What may stand between a name and its value. Each has its operator, if any, as its one group. */
const GAPS: RegExp[] = [
  // Code, config, headers and labels.
  String.raw`(?:${QUOTE}?\]?|\[\d*\])${MARKUP}(?:${TYPE}|${ACCESSORS})?${SPACE}(${OPERATOR})${MARKUP}${SPACE}${YAML_MARK}(?:(?:[|>]-?)?${BREAK}(?=${QUOTE}|[^\s=:\\]+={0,2}(?:$|[\r\n])))?${MARKUP}`,
  // A `name` and a `value` side by side, in YAML, JSON, XML or Terraform.
  String.raw`${QUOTE}?(?:,|${SPACE}type=\S+)?${SPACE}(?:${BREAK})?${QUOTE}?(?:[Vv]alue|default|content)${QUOTE}?${SPACE}([:=])${SPACE}`,
  // The same in a block, after other attributes.
  String.raw`${QUOTE} \{(?:${BREAK}(?:type|description|sensitive) +=[^\r\n]{1,200}){0,3}${BREAK}(?:default|value) +(=) `,
  // The flag that gives a named setting its value.
  " (?:--body|--value|-Value|--secret-string|-b)([ =])",
  String.raw`>(<!\[CDATA\[)`,
  // Elements, and the next cell of a table.
  String.raw`(?:${QUOTE}?>|</(?:key|td|th|dt|name)>${SPACE}(?:${BREAK})?<\w+>)()(?=[^<>\n]{1,200}</)`,
  // An argument: `setPassword("…")`, `define("DB_PASSWORD", "…")`, `PASSWORD '…'`.
  `(?:[({]|${QUOTE}, ?| )()(?=${QUOTE})`,
  // A flag, and a setting with no operator.
  String.raw`(?:(?<=--[a-z-]{4,32})|(?<=(?:^|\n|ENV |set (?:-[a-zA-Z]+ )?|#define |setx |setenv )(?:\w+_\w+|requirepass)))( )${SPACE}`,
].map((source) => new RegExp(source, "y"));

/** What a language puts before a literal: `b"…"`, `Some("…")`, or a fallback after a look in the environment. */
const WRAPPER = new RegExp(
  String.raw`(?:process\.env\.\w+ (?:\|\||\?\?) |(?:new |\[\])?(?:Some|String(?:::from)?|Secret\w*(?:::new)?|byte|Buffer\.from)\(|[\w.]{1,30}\((?:default(?:Value)?|value) ?[=:] ?|ConvertTo-SecureString (?:-String )?|(?:[bruL@]|u8|r#))(?=${QUOTE})|\[\[(?=[^\s[\]]+\]\])|%[qQ][({]|qq?[({]`,
  "y",
);
const QUOTED_VALUE = /("""|\\{0,3}["'`]|&quot;)((?:[^\n\\]|\\.){0,1024}?)\1/y;
const BARE_VALUE = /(\\{0,3}["'`]|[“«„])?((?:[^\s"'`\\&;,<”»，。\]]|\](?!\]>)|[&;,](?![\w-]{1,40}=)|<(?!\/)){1,4096})/y;

const EXPRESSION = /^[!&*@]?[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_$][\w$]*)*(?:!?[([<]|!?$)/;
const COMPOUND_NAME =
  /^[A-Za-z]+(?:_[A-Za-z]+)+$|^[A-Za-z][a-z]*(?:[A-Z][a-z]+)+$|^(?:pass(?:word)?|pwd?|secret|token)$/;

/** As `Uint8Array`. A password may look like this, and a key does not. */
const NUMBERED_NAME = /^[A-Za-z][a-z]*(?:[A-Z][a-z]+)*\d+(?:[A-Z][a-z]+)+$/;

interface Assignment {
  value: string;
  start: number;
  /**
   * `quoted` is a string literal; `setting` is `NAME=value`, or a label and value that end a line; `loose` may well be
   * code, or the next item of a list.
   */
  form: "quoted" | "setting" | "loose";
}

/** The value given to a name in an env file, JSON, YAML, XML, a command or code. Null if the name is part of a sentence. */
export function findAssigned(text: string, name: SecretName): Span[] | null {
  for (const gap of GAPS) {
    const match = matchAt(gap, text, name.end);
    const assignment = match && readValue(text, name, match);
    if (!assignment) continue;
    if (isSecret(name, assignment)) return [spanOf(assignment.start, assignment.value)];
    const isProse = assignment.form === "loose" && /^[A-Za-z]+$/.test(name.text) && /^\p{L}+$/u.test(assignment.value);
    return isProse || match[0] === " " ? null : [];
  }
  return null;
}

function readValue(text: string, name: SecretName, gap: RegExpExecArray): Assignment | null {
  const operator = gap[1] ?? "";
  const gapEnd = name.end + gap[0].length;
  const position = gapEnd + (matchAt(WRAPPER, text, gapEnd)?.[0].length ?? 0);
  const before = text.slice(Math.max(0, name.start - 48), name.start);
  const [, quote = "", quoted] = matchAt(QUOTED_VALUE, text, position) ?? [];
  if (quoted !== undefined) {
    const isSure =
      operator !== "" ||
      gap[0] === "{" ||
      /^(?:set|with)[A-Z]/.test(name.text.split(".").at(-1) ?? "") ||
      name.text === "PASSWORD";
    const isPair = /(?:define|getenv|get|set\w*|put)\(\\*["']$/i.test(before);
    if (!isSure && !isPair && gap[0].includes(",") && !isRandom(quoted)) return null;
    return { value: quoted, start: position + quote.length, form: isSure || isPair ? "quoted" : "loose" };
  }

  const [, opening = "", bare] = matchAt(BARE_VALUE, text, position) ?? [];
  if (bare === undefined) return null;
  const value = bare.replace(/(?:[.,;:)}\]]|\*\*){1,8}$/, "");
  const start = position + opening.length;
  const after = text.slice(start + value.length, start + value.length + 2);
  const isLabel = operator.includes(":") && /[a-z] $/i.test(before);
  const startsLine = /(?:^|\n|→)[ \t*-]*$/.test(before);
  const isWholeLine = (isLabel || startsLine || /value/i.test(gap[0])) && /^(?:$|[\r\n]| #|"[,}])/.test(after);
  const isTight =
    (/^(?:=|%3D|><!\[CDATA\[)$/i.test(gap[0]) && !/^[,)]/.test(after)) || (gap[0].endsWith(">") && operator === "");
  return { value, start, form: isTight || isWholeLine ? "setting" : "loose" };
}

function isSecret({ text: name, strength }: SecretName, { value, form }: Assignment): boolean {
  if (isPlaceholder(value)) return false;
  if (form !== "quoted" && isCode(name, value)) return false;
  if (strength === "password") {
    if (form === "quoted") return value.length >= 3 && !/^\s|\s$|password\b.* |\spassword/i.test(value);
    return value.length >= 4 && !/\s/.test(value) && (form === "setting" || isScrambled(value) || /^\d+$/.test(value));
  }
  if (form !== "quoted" && NUMBERED_NAME.test(value) && !isRandom(value)) return false;
  if (/\s|^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return false;
  if (strength === "key") return form === "loose" ? value.length >= 8 && isScrambled(value) : value.length >= 6;
  if (!/token$|_KEY$/i.test(name)) return isMadeUp(value) || (isRandom(value) && !isHashOrId(value));
  return value.length >= 8 && (isScrambled(value) || /^[A-Za-z]{20,}$/.test(value));
}

/** A call, a member, a type or another variable. In `NAME=value` a plain name is the value itself. */
function isCode(name: string, value: string): boolean {
  const expression = EXPRESSION.exec(value)?.[0];
  if (expression === undefined) return false;
  if (/[([<]$/.test(expression)) return !/[)\]][A-Za-z0-9]/.test(value);
  if (/\.|->|::/.test(expression)) return !/\d.*\d.*\d/.test(expression) && !isRandom(expression);
  return name !== name.toUpperCase() && COMPOUND_NAME.test(value) && !isRandom(value);
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
