import { styleText } from "node:util";

type Format = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "inverse";

// Control characters other than tab and newline, and the marks that reorder text.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Shows control characters rather than obeying them. All text from a file, a store or a model goes through it. */
export function safe(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, escapeCharacter);
}

/** `safe`, on one line of at most `width` characters. */
export function safeLine(text: string, width: number = Number.POSITIVE_INFINITY): string {
  const characters = [...safe(text.replace(/\s+/g, " ").trim())];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : characters.join("");
}

export function style(format: Format, text: string): string {
  return hasColour(process.stdout) ? styleText(format, text, { validateStream: false }) : text;
}

export function stderrStyle(format: Format, text: string): string {
  return hasColour(process.stderr) ? styleText(format, text, { validateStream: false }) : text;
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).replace(UNPRINTABLE, escapeCharacter));
}

/** Prints a command's result: as JSON with `--json`, and otherwise in words. */
export function printResult<T>(args: { json?: boolean }, value: T, words: string | ((value: T) => string)): void {
  if (args.json) printJson(value);
  else print(typeof words === "string" ? words : words(value));
}

/** Progress and asides go to stderr. */
export function printNote(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printWarning(message: string): void {
  printNote(`${stderrStyle("yellow", "Warning:")} ${safe(message)}`);
}

/** What a change to memory did besides, on stderr. */
export function printAsides({ warnings, files }: { warnings: string[]; files: string[] }): void {
  for (const warning of warnings) printWarning(warning);
  if (files.length > 0) printNote(`Updated ${safeLine(files.join(", "))}.`);
}

/** Rewrites the terminal's last line, which "" clears. */
export function showStatus(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${stderrStyle("dim", safeLine(text, (stderr.columns || 80) - 1))}`);
}

/** A piece of text, several, or none. */
type Part = string | false | null | undefined | Part[];

/** Leaves out the parts that are empty. */
export function joinParts(separator: string, parts: Part[]): string {
  return parts
    .map((part) => (Array.isArray(part) ? joinParts(separator, part) : part))
    .filter(Boolean)
    .join(separator);
}

/** A heading over its lines, or "" if there are none. */
export function renderList(heading: string, lines: string[]): string {
  return lines.length > 0 ? `${heading}\n${indent(lines.join("\n"))}` : "";
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** The first `most` lines, and then how many more there are, and `where`. */
export function capped(lines: string[], most: number, where: string = ""): string[] {
  return lines.length > most ? [...lines.slice(0, most), `…and ${lines.length - most} more${where}.`] : lines;
}

/** "1 thread", "2 threads". */
export function count(amount: number, singular: string, plural: string = `${singular}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${amount === 1 ? singular : plural}`;
}

function hasColour(stream: NodeJS.WriteStream): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== "0";
  return stream.isTTY === true && !NO_COLOR && TERM !== "dumb";
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Colours the hunks of a unified diff. */
export function renderDiff(diff: string): string {
  const colourOf = (line: string): Format => (line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "dim");
  return safe(diff)
    .trimEnd()
    .replace(/[^\n]+/g, (line) => style(colourOf(line), line));
}

/** Commands to try next, each beside what it does. */
export function renderCommands(rows: (string[] | false)[]): string {
  const shown = rows.filter((row) => row !== false);
  const width = Math.max(21, ...shown.map(([command = ""]) => command.length));
  return shown.map(([command = "", about]) => `  botholomew ${command.padEnd(width)}  ${about}`).join("\n");
}
