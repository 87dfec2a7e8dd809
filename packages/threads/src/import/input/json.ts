/** Other tools' records have no published schema, so each field is taken as what it should be, or as empty. */
export type Json = Record<string, unknown>;

export function isJson(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): Json {
  return isJson(value) ? value : {};
}

export function stringOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** Message content comes as a string, one block or a list of blocks. */
export function blocksOf(content: unknown): Json[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return [content].flat().filter(isJson);
}

export function textsOf(content: unknown): string[] {
  return blocksOf(content)
    .map((block: Json): string => stringOf(block.text))
    .filter(Boolean);
}

export function textOf(content: unknown): string {
  return textsOf(content).join("\n");
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Milliseconds, from ISO text or milliseconds. Text with no offset is in UTC, wherever it is read. */
export function timeOf(value: unknown): number | null {
  const isIso = typeof value === "string" && /^\d{4}-/.test(value);
  const time = isIso ? Date.parse(value.replace(/:\d\d(?:\.\d+)?$(?<![+-]\d\d:\d\d)/, "$&Z")) : value;
  return typeof time === "number" && time >= 0 && time < Date.UTC(9999, 0) ? time : null;
}
