import { execFile } from "node:child_process";
import fs from "node:fs";
import type { ThreadFile } from "../files/thread-file.ts";
import type { Matcher } from "./matcher.ts";
import { escapePattern } from "./pattern.ts";
import { charactersBelow, renderBytes, renderShape } from "./shape.ts";

const BLOCK_BYTES = 64 * 1024;
/** More than the bytes of the longest literal, so that none is split between blocks. */
const OVERLAP_BYTES = 256;
/** Shorter plain text is in nearly every file. */
const TELLING_LITERAL = 4;
const RIPGREP_FLAGS = [
  "--no-config",
  "--no-ignore",
  "--follow",
  "--text",
  "--no-unicode",
  "--multiline",
  "--null",
  "-l",
];

/** Whether a file may hold a match. It may say yes wrongly, but never no. */
export type Prefilter = (file: ThreadFile) => boolean;

/**
 * Looks in raw bytes, with ripgrep if it is installed and succeeds, and otherwise file by file. Only ripgrep is given a
 * pattern's whole shape, since it cannot backtrack.
 */
export async function createPrefilter(
  root: string,
  { regex, literals, seesStoredText }: Matcher,
  signal: AbortSignal,
): Promise<Prefilter> {
  const source = literals && renderBytePattern(literals, regex.flags);
  const isTelling = literals?.every((literal) => literal.length >= TELLING_LITERAL);
  // Where text is hidden, whether a file has the shape would tell whether a guess at that text was right.
  const sought = (!isTelling && seesStoredText && renderShape(regex)) || source;
  const paths = sought && (await runRipgrep(root, sought, signal));
  if (paths) return (file: ThreadFile): boolean => paths.has(file.path);
  if (!source || signal.aborted) return (): boolean => true;
  const bytes = new RegExp(source);
  const block = Buffer.allocUnsafe(BLOCK_BYTES);
  return (file: ThreadFile): boolean => scan(file, bytes, block);
}

/** Spells out the UTF-8 of each case of each character, so that ripgrep's idea of case plays no part. */
function renderBytePattern(literals: string[], flags: string): string {
  const alphabet = alphabetFor(literals.join(""), flags);
  const renderCharacter = (character: string): string => {
    const cases = (alphabet.match(new RegExp(escapePattern(character), flags)) ?? [character]).map((each) =>
      renderBytes(Buffer.from(each)),
    );
    return cases.every((bytes) => bytes.length === 4) ? `[${cases.join("")}]` : `(?:${cases.join("|")})`;
  };
  return literals.map((literal) => [...literal].map(renderCharacter).join("")).join("|");
}

/** Every character that could match one in `text`. Only Unicode mode lets ASCII match anything else. */
function alphabetFor(text: string, flags: string): string {
  const ascii = !flags.includes("u") && Buffer.byteLength(text) === text.length;
  return charactersBelow(ascii ? 0x80 : 0x10000);
}

/** Loading execa for this would add a fifth to the whole search's time. */
function runRipgrep(root: string, source: string, signal: AbortSignal): Promise<Set<string> | null> {
  return new Promise((resolve: (paths: Set<string> | null) => void): void => {
    const options = { maxBuffer: Number.POSITIVE_INFINITY, windowsHide: true };
    const child = execFile("rg", [...RIPGREP_FLAGS, "-e", source, root], options, (error, stdout, stderr): void => {
      const succeeded = !error || (error.code === 1 && stderr === "");
      resolve(succeeded ? new Set(stdout.split("\0")) : null);
    });
    // Node's own `signal` option would kill a child that failed to start. That has no pid, so the whole process group dies.
    if (child.pid) signal.addEventListener("abort", (): void => void child.kill());
  }).catch((): null => null);
}

function scan(file: ThreadFile, regex: RegExp, block: Buffer): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file.path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    for (let position = 0; ; position += BLOCK_BYTES - OVERLAP_BYTES) {
      const length = fs.readSync(descriptor, block, 0, BLOCK_BYTES, position);
      // No UTF-8 starts with a byte above 0xfd. The reader says so, as it names a file that cannot be opened.
      if ((position === 0 && block.readUInt8(0) > 0xfd) || regex.test(block.toString("latin1", 0, length))) return true;
      if (length < BLOCK_BYTES) return false;
    }
  } catch {
    return true;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
