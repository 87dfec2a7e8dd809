import { messageOf, propertyOf, SQLITE } from "@botholomew/base";
import { KnowledgeError, type KnowledgeErrorCode } from "../errors.ts";

interface Failure {
  code: KnowledgeErrorCode;
  /** SQLite's primary result codes, and the system's error names. */
  causes: unknown[];
  problem: string;
  hint: string;
}

const FAILURES: Failure[] = [
  {
    code: "store_full",
    causes: [SQLITE.FULL, "ENOSPC", "EDQUOT"],
    problem: "cannot grow: the disk is full",
    hint: "Free some space and try again.",
  },
  {
    code: "store_unwritable",
    causes: [SQLITE.READONLY, SQLITE.CANTOPEN, "EACCES", "EPERM", "EROFS", "ENOTDIR", "EEXIST"],
    problem: "cannot be opened for writing",
    hint: "Check that it is a file, and that you may write to it, its folder, and any -wal and -shm files there.",
  },
  {
    code: "store_unwritable",
    causes: [SQLITE.IOERR],
    problem: "could not be written or read",
    hint: "Check that its disk is healthy and not full, and that no quota or file size limit is reached.",
  },
  {
    code: "store_busy",
    causes: [SQLITE.BUSY],
    problem: "is kept busy by another process",
    hint: "Try again when that process has finished.",
  },
  {
    code: "store_damaged",
    causes: [SQLITE.CORRUPT, SQLITE.NOTADB],
    problem: "is damaged, or is not a database",
    hint: "Move it aside, and restore a backup with `botholomew restore` or `botholomew knowledge import`.",
  },
];

const UNKNOWN: Omit<Failure, "causes"> = { code: "store_failed", problem: "failed", hint: "Try again." };

export function explainFailure(error: unknown, file: string): KnowledgeError {
  const reason = messageOf(error);
  const { code, problem, hint } = FAILURES.find(({ causes }): boolean => causes.includes(causeOf(error))) ?? UNKNOWN;
  return new KnowledgeError(code, `The knowledge store ${file} ${problem} (${reason}).`, { hint, cause: error });
}

/** The low byte of an extended result code is its primary code. */
function causeOf(error: unknown): unknown {
  const resultCode = propertyOf(error, "errcode");
  return typeof resultCode === "number" ? resultCode & 0xff : propertyOf(error, "code");
}
