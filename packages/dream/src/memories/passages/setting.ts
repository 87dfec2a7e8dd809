import type { IndexedThreads } from "@botholomew/threads";
import { byThread, type MessageSet, type Ranges, rangesOf } from "../../core/ranges.ts";
import { readRefusals } from "../../project/records.ts";
import type { TeamSource } from "../../project/team/team.ts";

export interface GivenPassage {
  /** It holds none of the text. */
  key: string;
  thread_id: string;
  sequence: number;
  created_at: string;
}

/** Something from the threads that an agent has yet to be given. */
export interface FoundPassages {
  render(maxCharacters: number): Promise<{ passages: GivenPassage[]; text: string }>;
}

export interface Setting extends TeamSource {
  threads: IndexedThreads;
  user?: { find(): Promise<Pick<Setting, "knowledge"> | null> };
  threadId?: string;
  given: Set<string>;
}

export function isCurrent({ threadId }: Pick<Setting, "threadId">, id: string): boolean {
  return Boolean(threadId) && id.endsWith(threadId ?? "");
}

/** Unasked, an agent is not given the words behind a change that a person forgot, undid or turned down. */
export async function readRefused({ knowledge, user }: Setting): Promise<Map<string, Ranges>> {
  const stores = [knowledge, (await user?.find())?.knowledge ?? []].flat();
  const sources = (await Promise.all(stores.map(readRefusals))).flat().flatMap((refusal) => refusal.sources);
  return byThread(sources.map((source): MessageSet[number] => [source.thread_id, rangesOf([source])]));
}
