import { isObject, type Json, stringOf } from "@botholomew/base";

/** Message content comes as a string, one block or a list of blocks. */
export function blocksOf(content: unknown): Json[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return [content].flat().filter(isObject);
}

export function textsOf(content: unknown): string[] {
  return blocksOf(content)
    .map((block: Json): string => stringOf(block.text))
    .filter(Boolean);
}

export function textOf(content: unknown): string {
  return textsOf(content).join("\n");
}

/** Milliseconds, from ISO text or milliseconds. Text with no offset is in UTC, wherever it is read. */
export function timeOf(value: unknown): number | null {
  const isIso = typeof value === "string" && /^\d{4}-/.test(value);
  const time = isIso ? Date.parse(value.replace(/:\d\d(?:\.\d+)?$(?<![+-]\d\d:\d\d)/, "$&Z")) : value;
  return typeof time === "number" && time >= 0 && time < Date.UTC(9999, 0) ? time : null;
}
