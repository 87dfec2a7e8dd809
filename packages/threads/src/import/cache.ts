import fs from "node:fs";
import path from "node:path";
import { objectOf, readJson, stringOf, writePrivate } from "@botholomew/base";
import type { SourceName } from "../sources/index.ts";
import { type Log, type LogStart, startOf } from "./source.ts";

/** Raise it whenever a reader would make something else of the same log. */
const VERSION = 6;

/** What a log was last found to hold. */
interface Memo {
  stamp: string;
  /** Absent until it has been looked for. */
  start?: LogStart;
  clues?: string[];
  /** How many messages each of its threads had once it was imported. Absent until it has been. */
  threads?: Record<string, unknown>;
}

export function cacheFolder(projectDir: string): string {
  return path.resolve(projectDir, "dreams", "cache");
}

/** Only saves time: whatever it says was imported is checked against the threads. It holds no message text. */
export class ImportCache {
  readonly #file: string;
  readonly #memos: Record<string, unknown>;
  #changed = false;

  constructor(projectDir: string, source: SourceName) {
    this.#file = path.join(cacheFolder(projectDir), `import-${source}.json`);
    const saved = objectOf(readJson(this.#file));
    this.#memos = saved.version === VERSION ? objectOf(saved.logs) : {};
  }

  recall(log: Log): Omit<Memo, "stamp"> {
    const { stamp, start, clues, threads } = objectOf(this.#memos[keyOf(log)]);
    if (stamp !== log.stamp) return {};
    return {
      start: start === undefined ? undefined : startOf(objectOf(start).folder, objectOf(start).time),
      clues: Array.isArray(clues) ? clues.map(stringOf) : undefined,
      threads: threads === undefined ? undefined : objectOf(threads),
    };
  }

  /** False if the log changed since it was imported, or its threads have lost messages. `counts` are theirs by id. */
  isImported(log: Log, counts: Map<string, number>): boolean {
    const { threads } = this.recall(log);
    return !!threads && Object.entries(threads).every(([id, count]) => (counts.get(id) ?? 0) >= Number(count));
  }

  remember(log: Log, memo: Omit<Memo, "stamp">): void {
    if (log.stamp === null) return;
    this.#memos[keyOf(log)] = { stamp: log.stamp, ...this.recall(log), ...memo };
    this.#changed = true;
  }

  async save(): Promise<void> {
    if (!this.#changed) return;
    const logs = Object.fromEntries(
      Object.entries(this.#memos).filter(([key]: [string, unknown]): boolean =>
        fs.existsSync(key.split("\0")[0] ?? ""),
      ),
    );
    writePrivate(this.#file, JSON.stringify({ version: VERSION, logs }), { flush: false });
  }
}

function keyOf(log: Log): string {
  return `${log.file}\0${log.session ?? ""}`;
}
