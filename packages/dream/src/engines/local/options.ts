import { IANAZone } from "luxon";
import { DreamError } from "../../core/errors.ts";

/** Each is from 0 to 1. */
export interface Signals {
  relevance: number;
  frequency: number;
  diversity: number;
  recency: number;
  consolidation: number;
  richness: number;
}

export interface LocalEngineOptions {
  /** The score and the relevance, from 0 to 1, that a candidate needs. 0.6 by default. */
  promotionThreshold?: number;
  /** In how many messages a candidate must have been said. 2 by default. */
  minRecallCount?: number;
  /** How many candidates may be promoted from each day's messages. 50 by default. */
  maxCandidates?: number;
  /** How much each signal counts. They are scaled to add up to 1. */
  weights?: Partial<Signals>;
  /** Where the speakers are, as an IANA name or "system". It decides which day "tomorrow" is. UTC by default. */
  timeZone?: string;
}

export interface Settings extends Required<LocalEngineOptions> {
  weights: Signals;
}

export function resolveSettings(options: LocalEngineOptions): Settings {
  const weights: Signals = {
    relevance: options.weights?.relevance ?? 0.3,
    frequency: options.weights?.frequency ?? 0.24,
    diversity: options.weights?.diversity ?? 0.15,
    recency: options.weights?.recency ?? 0.15,
    consolidation: options.weights?.consolidation ?? 0.1,
    richness: options.weights?.richness ?? 0.06,
  };
  const { promotionThreshold = 0.6, minRecallCount = 2, maxCandidates = 50, timeZone = "UTC" } = options;
  for (const [name, weight] of Object.entries(weights)) {
    if (!(Number.isFinite(weight) && weight >= 0)) throw invalid(`weights.${name}`, "a number of 0 or more", weight);
  }
  if (Object.values(weights).every((weight) => weight === 0)) throw invalid("weights", "above 0 for some signal", 0);
  if (!(promotionThreshold >= 0 && promotionThreshold <= 1)) {
    throw invalid("promotionThreshold", "a number from 0 to 1", promotionThreshold);
  }
  for (const [name, count] of Object.entries({ minRecallCount, maxCandidates })) {
    if (!(Number.isInteger(count) && count >= 0)) throw invalid(name, "a whole number of 0 or more", count);
  }
  if (!["UTC", "system"].includes(timeZone) && !IANAZone.isValidZone(timeZone))
    throw invalid("timeZone", 'a name such as "Europe/Lisbon"', timeZone);
  return { promotionThreshold, minRecallCount, maxCandidates, weights, timeZone };
}

function invalid(option: string, expected: string, received: unknown): DreamError {
  return new DreamError("invalid_option", `The local engine's ${option} must be ${expected}, not ${received}.`, {
    hint: "Correct it, or leave it out to use the default.",
  });
}
