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

/** Prints a command's result: as JSON with `--json`, and otherwise as `render` words it. */
export function printResult<T>(args: { json?: boolean }, value: T, render: (value: T) => string): void {
  if (args.json) printJson(value);
  else print(render(value));
}

/** Progress and asides go to stderr. */
export function printNote(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printWarning(message: string): void {
  printNote(`${stderrStyle("yellow", "Warning:")} ${safe(message)}`);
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
  return rows.flatMap((row) => (row ? `  botholomew ${row[0]?.padEnd(22)} ${row[1]}` : [])).join("\n");
}
