import { linesOf } from "../../core/prompt-lines.ts";
import { fingerprint, oneLine } from "../../core/text.ts";

/** Wraps untrusted text in tags named after its own hash, which the text therefore cannot contain. */
export function fence(text: string): string {
  const tag = `data-${fingerprint(text).slice(0, 12)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}

export function numberLines(text: string): string {
  const lines = linesOf(text);
  return lines.map((line: string, index: number): string => `${index + 1}| ${line}`).join("\n");
}

/** The start of a text, on one line. */
export function opening(text: string, most: number): string {
  const line = oneLine(text.slice(0, 4 * most));
  return line.length <= most && text.length <= 4 * most
    ? line
    : `${line.slice(0, most).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The end of a text, on one line. */
export function ending(text: string, most: number): string {
  const line = oneLine(text);
  return line.length <= most ? line : `…${line.slice(-most).replace(/^\S{0,20} |^[\udc00-\udfff]/, "")}`;
}

/** As many of the first lines as fit in so many bytes. */
export function fitLines(lines: string[], room: number): string[] {
  let used = 0;
  return lines.filter((line: string): boolean => {
    used += Buffer.byteLength(line) + 1;
    return used <= room;
  });
}

/**
 * Agents' programs read their input for mentions, and send what those name: a file for `@path`, a skill for `$name`. In
 * a brief the two signs are therefore written in their small forms, which no program reads and no person types.
 */
export function defuseMentions(text: string): string {
  return text.replaceAll("@", "﹫").replace(/\$(?=[\p{L}_])/gu, "﹩");
}

export function restoreMentions(text: string): string {
  return text.replaceAll("﹫", "@").replaceAll("﹩", "$");
}
