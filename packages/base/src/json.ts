import { readFileSync } from "node:fs";

/** What comes from outside may have any shape, so each field is taken as what it should be, or as empty. */
export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): Json {
  return isObject(value) ? value : {};
}

export function stringOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What one of our own small files holds. Null if it is missing, half written or damaged. */
export function readJson<T = Json>(file: string): T | null {
  try {
    return JSON.parse(readFileSync(file, "utf8").trim());
  } catch {
    return null;
  }
}
