import fs from "node:fs";
import path from "node:path";
import { readJson, writePrivate } from "@botholomew/base";
import type { SourceName } from "../sources/index.ts";
import type { StoredThread } from "./identity.ts";
import type { Log, LogStart } from "./source.ts";

/** Raise it whenever a reader would make something else of the same log. */
const VERSION = 7;

/** What a log was last found to hold. Each part is absent until it has been looked for. */
interface Memo {
  start?: LogStart;
  clues?: string[];
  /** Its threads as they were once it was imported. */
  threads?: StoredThread[];
  /** The ids of the deleted threads that those were then checked against. */
  deletions?: string;
}

type Memos = Record<string, Memo & { stamp: string }>;

export function cacheFolder(projectDir: string): string {
  return path.resolve(projectDir, "dreams", "cache");
}

/** Only saves time: whatever it says was imported is checked against the threads. It holds no message text. */
export class ImportCache {
  readonly #file: string;
  readonly #memos: Memos;
  #changed = false;

  constructor(projectDir: string, source: SourceName) {
    this.#file = path.join(cacheFolder(projectDir), `import-${source}.json`);
    const saved = readJson<{ version: number; logs: Memos }>(this.#file);
    this.#memos = saved?.version === VERSION ? saved.logs : {};
  }

  recall(log: Log): Memo {
    const memo = this.#memos[keyOf(log)];
    return memo?.stamp === log.stamp ? memo : {};
  }

  remember(log: Log, memo: Memo): void {
    if (log.stamp === null) return;
    this.#memos[keyOf(log)] = { ...this.recall(log), ...memo, stamp: log.stamp };
    this.#changed = true;
  }

  save(): void {
    if (!this.#changed) return;
    const kept = Object.entries(this.#memos).filter(([key]): boolean => fs.existsSync(key.split("\0")[0] ?? ""));
    writePrivate(this.#file, JSON.stringify({ version: VERSION, logs: Object.fromEntries(kept) }), { flush: false });
  }
}

function keyOf(log: Log): string {
  return `${log.file}\0${log.session ?? ""}`;
}
