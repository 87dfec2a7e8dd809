import { groupBy } from "@botholomew/base";
import { keywordsOf } from "../../packages/dream/src/core/likeness.ts";
import { wording } from "../../packages/dream/src/core/text.ts";
import { featuresOf } from "../../packages/dream/src/engines/local/classifier/features.ts";
import type { Remark } from "../../packages/dream/src/engines/local/classifier/repetition.ts";
import { unmask } from "../../packages/dream/src/engines/local/text/literals.ts";
import type { Example, Source } from "./sources.ts";

/** One wording in one source, however often it was said. Its `logit` comes from a model that never saw the source. */
export interface Sample extends Remark {
  source: Source;
  features: string[];
  isWork: boolean;
  logit: number;
  memory: Example["memory"];
  /** 0 for a sentence that only stands beside the one that its label is for. */
  weight: number;
}

/** Public chats are many and alike, so each sentence that holds nothing counts for little. */
const CHAT_WEIGHT = 0.3;
const MAYBE_WEIGHT = 0.7;

export function samplesOf(source: Source): Sample[] {
  const samples = new Map<string, Sample>();
  for (const { passage, thread, day, memory } of source.examples) {
    const text = unmask(passage.text);
    const sample = samples.get(wording(text)) ?? {
      source,
      memory,
      features: [...featuresOf(passage.text), ...passage.setting],
      isWork: passage.setting.length > 0,
      ...keywordsOf(text),
      citations: [],
      ...{ weight: 1, logit: 0 },
    };
    sample.citations.push({ thread_id: thread, said_at: day });
    samples.set(wording(text), sample);
  }
  for (const sample of samples.values()) if (source.type === "chats") sample.weight = CHAT_WEIGHT;
  for (const group of source.type === "team" ? byMemory([...samples.values()]) : []) {
    // A thing that was said in forty ways is one memory, and must not drown the others.
    for (const each of group) each.weight = (each.memory?.label === "keep" ? 1.5 : MAYBE_WEIGHT) / group.length ** 0.5;
  }
  return [...samples.values()];
}

/** The samples of one source that share a label. */
export function byMemory(samples: Sample[]): Sample[][] {
  const labelled = samples.filter(({ memory }) => memory);
  return [...groupBy(labelled, ({ source, memory }) => `${source.name} ${memory?.name}`).values()];
}
