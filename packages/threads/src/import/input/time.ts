const LATEST = Date.UTC(9999, 0);

/** Milliseconds, from ISO text or milliseconds. */
export function timeOf(value: unknown): number | null {
  const time = typeof value === "string" && /^\d{4}-/.test(value) ? Date.parse(value) : value;
  return typeof time === "number" && time >= 0 && time < LATEST ? time : null;
}
