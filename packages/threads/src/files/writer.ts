import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, removeDrafts, withDraft, writeAtomic } from "@botholomew/base";
import { ThreadError } from "../errors.ts";
import { editCell } from "../format/marks.ts";
import { kindOf, parseThread } from "../format/parse.ts";
import { renderTable, validateText } from "../format/render.ts";
import { HEADER, parseTable, type Table } from "../format/table.ts";
import { MAX_FILE_BYTES, renderSize } from "../limits.ts";
import { readOrThrow } from "./problems.ts";
import { readText } from "./read.ts";
import { stampOf } from "./stamp.ts";
import type { ThreadFile } from "./thread-file.ts";

/** How long a torn row must stay as it is before its writer is taken for dead. */
const SETTLE_MS = 50;
const TEXT_COLUMNS = [3, 5];

interface Inspection {
  stamp: number;
  table: Table;
  /** Whether a standard row can be added to the file as it stands. */
  appendable: boolean;
}

/** Every change to a thread's file. Each is made without yielding, so calls in one process never interleave. */
export class ThreadWriter {
  /** Each file as this writer left it. While it stays so, appending reads nothing. */
  readonly #stamps = new Map<string, number>();
  readonly #swept = new Set<string>();

  /** The file appears whole or not at all, and never in place of another. */
  create(file: ThreadFile, text: string): void {
    fs.mkdirSync(path.dirname(file.path), { recursive: true });
    this.#sweep(file);
    try {
      withDraft(file.path, text, (draft: string): void => publish(draft, file.path));
    } catch (error) {
      throw codeOf(error) === "EEXIST" ? alreadyExists(file.id) : error;
    }
    this.#stamps.set(file.path, readStamp(file));
  }

  async append(file: ThreadFile, rows: string): Promise<void> {
    this.#sweep(file);
    while (this.#stamps.get(file.path) !== readStamp(file)) await this.#prepare(file);
    const size = fs.statSync(file.path).size + Buffer.byteLength(rows);
    if (size > MAX_FILE_BYTES) {
      const message = `Thread ${file.id} would grow past the limit of ${renderSize(MAX_FILE_BYTES)}.`;
      throw new ThreadError("too_large", message, { hint: "Start a new thread. Nothing was written." });
    }
    fs.appendFileSync(file.path, rows);
    touchFolder(file);
    this.#stamps.set(file.path, readStamp(file));
  }

  async rewrite(file: ThreadFile, edit: (text: string) => string): Promise<void> {
    const { table } = readOrThrow(file, inspect);
    const before = renderTable(table);
    for (const row of table.rows.filter((candidate) => !kindOf(candidate).startsWith("thread_"))) {
      row.cells = row.cells.map((cell, place) =>
        cell && TEXT_COLUMNS.includes(place)
          ? validateText("edited text", editCell(kindOf(row), place, cell, edit))
          : cell,
      );
    }
    const after = renderTable(table);
    // Half a row may hold half of what `edit` is there to remove, so it cannot be kept.
    fs.rmSync(tornPath(file), { force: true });
    if (after !== before || table.torn) writeAtomic(file.path, after);
  }

  delete(file: ThreadFile): void {
    fs.rmSync(tornPath(file), { force: true });
    removeDrafts(file.path);
    fs.rmSync(file.path);
    this.#stamps.delete(file.path);
  }

  /** A writer that was killed while it created a thread may have left a second name for that file. */
  #sweep(file: ThreadFile): void {
    const dir = path.dirname(file.path);
    if (!this.#swept.has(dir)) removeDrafts(file.path);
    this.#swept.add(dir);
  }

  /** Puts a re-saved or torn file back in the standard layout, unless it changes in the meantime. */
  async #prepare(file: ThreadFile): Promise<void> {
    const { stamp, table, appendable } = readOrThrow(file, inspect);
    if (appendable) return void this.#stamps.set(file.path, stamp);
    await sleep(SETTLE_MS);
    if (readStamp(file) !== stamp) return;
    if (table.torn) fs.appendFileSync(tornPath(file), `${table.torn}\n`, { mode: 0o600 });
    writeAtomic(file.path, renderTable(table));
    this.#stamps.set(file.path, readStamp(file));
  }
}

export function alreadyExists(id: string): ThreadError {
  return new ThreadError("already_exists", `There is already a thread ${id}.`, {
    hint: "Append to it, or choose another id.",
  });
}

/** A search looks for changes only in folders that have changed, and appending to a file does not change its folder. */
function touchFolder(file: ThreadFile): void {
  try {
    fs.utimesSync(path.dirname(file.path), new Date(), new Date());
  } catch {
    // Only a folder's owner may set its times. The next dream finds the change.
  }
}

function publish(draft: string, target: string): void {
  try {
    fs.linkSync(draft, target);
  } catch {
    // Some file systems, such as exFAT, have no hard links.
    fs.copyFileSync(draft, target, fs.constants.COPYFILE_EXCL);
  }
}

function inspect(file: ThreadFile): Inspection {
  const stats = fs.statSync(file.path);
  const text = readText(file);
  const table = parseTable(text);
  parseThread(file.id, table);
  // Decoding drops a byte-order mark and half a character, which only the size gives away.
  const whole = table.torn === "" && Buffer.byteLength(text) === stats.size;
  return { stamp: stampOf(stats), table, appendable: whole && text.startsWith(HEADER) && text.endsWith("\n") };
}

function readStamp(file: ThreadFile): number {
  return stampOf(fs.statSync(file.path));
}

function tornPath(file: ThreadFile): string {
  return `${file.path}.torn`;
}
