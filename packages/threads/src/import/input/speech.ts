import { isObject, type Json, stringOf } from "@botholomew/base";

const MAX_DEPTH = 4;
const SPEAKER = /^(?:user|human|assistant|model)$/;
const SPOKEN_KIND = /(?:^|[-_.])(?:user|human|assistant|prompt|reply)(?:$|[-_.])/;
const SPOKEN_KEY = /^(?:message|content|text|prompt|body|parts)$/;
/** Ids, paths and hashes have no spaces, and neither have some languages. */
const WORDS = /\S\s+\S|[^\p{ASCII}]{2}/u;

/** Whether a record of a kind that no reader knows may be part of the conversation, and not only bookkeeping. */
export function holdsSpeech(record: Json): boolean {
  return search(record, SPOKEN_KIND.test(stringOf(record.type)), MAX_DEPTH);
}

function search(value: unknown, isSpoken: boolean, depth: number): boolean {
  if (typeof value === "string") return isSpoken && WORDS.test(value);
  if (depth === 0) return false;
  if (Array.isArray(value)) return value.some((item: unknown): boolean => search(item, isSpoken, depth - 1));
  if (!isObject(value)) return false;
  return (
    SPEAKER.test(stringOf(value.role)) ||
    Object.keys(value).some(
      (key: string): boolean => key !== "cwd" && search(value[key], isSpoken || SPOKEN_KEY.test(key), depth - 1),
    )
  );
}
