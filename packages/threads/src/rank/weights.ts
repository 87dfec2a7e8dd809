import type { Message } from "../thread.ts";

/** How much more a message counts when it was written in the period that the question names. */
export const PERIOD_BOOST = 1.6;

/** BM25's constants. */
const [K, B] = [1.2, 0.75];
export const MAX_SATURATION = K + 1;

export function isSpeech({ role, kind }: Pick<Message, "role" | "kind">): boolean {
  return kind === "message" && (role === "user" || role === "assistant");
}

/** What people and agents say outranks what tools print. */
export function categoryWeight(message: Pick<Message, "role" | "kind">): number {
  if (isSpeech(message)) return message.role === "user" ? 1 : 0.85;
  return message.kind === "thinking" ? 0.4 : 0.25;
}

/** BM25's weight for a word that `holders` of `total` documents hold. */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

/** BM25's weight for a word said `count` times, in a document of `relativeLength` times the average length. */
export function saturate(count: number, relativeLength: number): number {
  return (count * MAX_SATURATION) / (count + K * (1 - B + B * relativeLength));
}
