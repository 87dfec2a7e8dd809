import type { Prompt } from "@botholomew/prompts";
import type { Message, Origin, Thread } from "@botholomew/threads";
import type { Signal } from "./signal.ts";

export const MODES = ["consolidate", "reflect", "organize"] as const;

export type Mode = (typeof MODES)[number];

export interface SnapshotMessage extends Message {
  origin: Origin;
}

export interface SnapshotThread extends Thread {
  /** Only those under review, in order. */
  messages: SnapshotMessage[];
  /** What the agent said before them, if they begin with a person's reply to it. */
  asked?: SnapshotMessage;
}

/** One batch of what a dream reviews, with secrets and dreams' own output removed. Batches come oldest first. */
export interface Snapshot {
  dream_id: string;
  project_name: string;
  mode: Mode;
  /** When the dream began. */
  now: string;
  /** How many days back patterns are looked for, and candidates wait. */
  pattern_days: number;
  /** Counts from 1. */
  batch: number;
  threads: SnapshotThread[];
  /** As earlier batches left them. */
  prompts: Prompt[];
  /** Those that this batch touches, most frequent first. */
  signals?: Signal[];
}
