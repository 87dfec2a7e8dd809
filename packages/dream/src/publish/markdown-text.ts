import { oneLine } from "../core/text.ts";

const CODE_SPAN = "(?<!`)(`+)(?!`).*?(?<!`)\\1(?!`)";
/** Outside a code span, `@path` makes Claude Code load that file. Only the `@` of an address or a version is safe. */
const IMPORT_MARK = "(?:(?<![\\p{L}\\p{N}])|(?<=@\\S{0,200}))@(?=\\S)[\\p{L}\\p{M}\\p{N}_.~/@-]*";
/** Markdown takes a backslash for an escape only before one of these. */
const PUNCTUATION = "[!-/:-@[-`{-~]";
/** As in `C:\Users\me\.config`. In a code span it reads the same raw as rendered. */
const BACKSLASH_WORD = "(?<!\\S)(?=[^\\s`]*\\\\[\\\\._$%{(-])[^\\s`]*[^\\s`.,;:!?](?=[.,;:!?]*(?:\\s|$))";
const CODE_SPAN_OR_MARKUP = new RegExp(
  `${CODE_SPAN}|(${BACKSLASH_WORD}|(?=@)${IMPORT_MARK})|\\\\(?=${PUNCTUATION})|[\`<]|\\](?=[(:])|&(?=#0*64;|#[xX]0*40;|commat;)`,
  "gu",
);
const CODE_SPAN_OR_ESCAPE = new RegExp(`${CODE_SPAN}|\\\\(${PUNCTUATION})`, "g");
/** What reorders or hides text. Joiners and variation selectors stay, since emoji and several scripts need them. */
const INVISIBLE = /(?!\u200c|\u200d|\ufe0e|\ufe0f)[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
const RESPELLINGS: [RegExp, string][] = [
  [/\\+(?=[!-/:-@[-`{-~])|\s+/g, ""],
  [/_/g, "*"],
  [/[‘’]/g, "'"],
  [/[“”]/g, '"'],
  [/…/g, "..."],
  [/&amp;/g, "&"],
  [/<(https?:[^>]+)>/g, "$1"],
];

/** One line that reads in the order in which it is written, with nothing hidden in it. */
export function plainLine(text: string): string {
  return oneLine(text.replace(/\p{Cc}/gu, " ").replace(INVISIBLE, ""));
}

/**
 * Text for one Markdown line, unable to open a block, a link or HTML, or to import a file. Agents read these files raw,
 * so code spans and ordinary punctuation are left alone.
 */
export function inline(text: string): string {
  return plainLine(text)
    .replace(CODE_SPAN_OR_MARKUP, escapeMarkup)
    .replaceAll("<!--", "<\\!--")
    .replace(/^(?:[#>+*=|-]|~~~)/, "\\$&");
}

/** The text that a line of Markdown stands for. */
export function parseInline(line: string): string {
  return plainLine(line).replace(CODE_SPAN_OR_ESCAPE, (match, _ticks, escaped?: string) => escaped ?? match);
}

export function code(text: string): string {
  return `\`${plainLine(text).replaceAll("`", "'")}\``;
}

/** Equal for two lines that differ only as formatters make them: in wrapping, escapes, quotes and emphasis marks. */
export function skeletonOf(text: string): string {
  return RESPELLINGS.reduce((line, [pattern, plain]) => line.replace(pattern, plain), text.normalize("NFC"));
}

function escapeMarkup(
  match: string,
  ticks: string | undefined,
  literal: string | undefined,
  at: number,
  line: string,
): string {
  if (ticks) return match;
  if (!literal) return `\\${match}`;
  // Backticks that touch would make one longer run, which closes nothing.
  const apart = (neighbour?: string): string => (neighbour === "`" ? " " : "");
  return `${apart(line[at - 1])}${code(match)}${apart(line[at + match.length])}`;
}
