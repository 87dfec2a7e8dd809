import { oneLine } from "../domain/text.ts";

const CODE_SPAN_OR_MARKUP = /(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)|(?<=^|[\s(])@[\w.~/-]+|[\\`<]|\](?=[(:])/g;

/**
 * Text for one Markdown line, unable to open a block, a link or HTML. Agents read these files raw, so code spans and
 * ordinary punctuation are left alone.
 */
export function inline(text: string): string {
  return oneLine(text.replace(/\p{Cc}/gu, " "))
    .replace(CODE_SPAN_OR_MARKUP, escapeMarkup)
    .replaceAll("<!--", "<\\!--")
    .replace(/^(?:[#>+*=|-]|~~~)/, "\\$&");
}

export function code(text: string): string {
  return `\`${oneLine(text).replaceAll("`", "'")}\``;
}

function escapeMarkup(match: string, ticks: string | undefined): string {
  if (ticks) return match;
  // Outside a code span, `@path` makes Claude Code load that file.
  return match.startsWith("@") ? code(match) : `\\${match}`;
}
