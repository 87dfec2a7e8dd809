/** SQLite's primary result codes, as https://sqlite.org/rescode.html lists them. */
export const SQLITE = {
  ERROR: 1,
  PERM: 3,
  BUSY: 5,
  READONLY: 8,
  IOERR: 10,
  CORRUPT: 11,
  FULL: 13,
  CANTOPEN: 14,
  NOTADB: 26,
} as const;

/** Whether SQLite failed with one of these codes, or with an extended form of one. */
export function hasResultCode(error: unknown, ...codes: number[]): boolean {
  return (
    typeof error === "object" && error !== null && "errcode" in error && codes.includes(Number(error.errcode) & 0xff)
  );
}
