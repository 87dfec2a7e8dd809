import type { ReviewItem } from "@botholomew/dream";
import type { Evidence } from "@botholomew/knowledge";
import { count } from "../terminal/output.ts";

const ACTIONS: Record<NonNullable<ReviewItem["action"]>, string> = {
  added: "a plan adds it",
  updated: "a plan changes it",
  reinforced: "a plan adds a quote to it",
  guarded: "a plan guards it",
  retired: "a plan retires it",
  moved: "a plan moves it",
  merged: "a plan merges it",
  prompt_edit: "a plan edits a prompt",
};

const SPEAKERS: Record<Evidence["origin"], string> = {
  human: "a person",
  agent: "the agent",
  tool: "a tool",
  automation: "automation",
};

export const FOR_USER = "for all your projects";

export function describeSource({ source, action }: ReviewItem): string {
  if (source === "guard") return "its guard";
  return source === "suggestion" ? "suggested" : action === null ? "stored" : ACTIONS[action];
}

export function describeMentions({ count: times, threads }: Pick<ReviewItem, "count" | "threads">): string {
  if (times < 2) return times === 1 ? "came up once" : "";
  return times === threads
    ? `came up in ${count(threads, "conversation")}`
    : `came up ${count(times, "time")} in ${count(threads, "conversation")}`;
}

export function describeSpeaker({ origin, said_at }: Evidence): string {
  return `${SPEAKERS[origin]}, ${said_at.slice(0, 10)}`;
}

/** Whether showing the quote under the fact would only say it twice. */
export function isWordForWord({ sentence, quote }: Evidence, content: string): boolean {
  const bare = (text: string): string => text.replace(/\s+/g, " ").trim().replace(/\.$/, "").toLowerCase();
  return bare(sentence ?? quote) === bare(content);
}

/** Each sentence once: a person's first, then the newest. */
export function distinctQuotes(evidence: Evidence[]): Evidence[] {
  const newest = new Map(evidence.map((item) => [(item.sentence ?? item.quote).toLowerCase(), item]));
  return [...newest.values()].sort(
    (a, b) => Number(b.origin === "human") - Number(a.origin === "human") || b.said_at.localeCompare(a.said_at),
  );
}
