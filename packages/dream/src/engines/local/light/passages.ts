import { mayAskToKeep } from "../../../core/cues/asks.ts";
import { type Afterthought, readAfterthought } from "../../../core/cues/doubts.ts";
import type { SnapshotMessage, SnapshotThread } from "../../../core/snapshot.ts";
import { mends } from "../../../recall/second-thoughts.ts";
import { ownSentences, type Sentence } from "../text/sentences.ts";
import {
  type Doubt,
  doubtAfter,
  doubtOf,
  frames,
  framesItems,
  PLAYS,
  questions,
  STOPS_PLAYING,
  SUPPOSES,
} from "./framing.ts";

/** A sentence, with what its conversation says about it. */
export interface Passage extends Omit<Sentence, "doubt"> {
  doubt: Doubt | null;
  afterthought: Afterthought | null;
  /** Features of its setting. Empty unless the agent calls tools or writes code: in plain chat there was too little to learn them from. */
  setting: string[];
  /** Whether what is said around it may make it another's words, a slip, or something for a while. */
  isQuestioned: boolean;
  /** Whether the agent has just spoken. */
  isReply: boolean;
}

export interface Turn {
  message: SnapshotMessage;
  /** Whether it is an agent's note, and not a person's message. */
  noted: boolean;
  passages: Passage[];
}

const CODE = /`|\w\(\)|\b[a-z]+_[a-z]+\b/;
const CODING_AGENT = /^(?:claude-code|codex|copilot|cursor|gemini|opencode|pi)$/;
/** With a coding agent, a longer message is about the work, whether or not a tool is called. */
const LONGEST_CHAT = { agent: 80, person: 250 };
/** How many of the person's messages a game is taken to last, if nobody ends it. */
const TURNS_OF_PLAY = 6;
/** How many sentences on a rule can still be meant. */
const REACH = 3;

/** What people wrote in a thread, and agents only in their notes. What an assistant says in a chat is never evidence. */
export function turnsOf({ source, messages }: Pick<SnapshotThread, "source" | "messages">): Turn[] {
  const isWork = source !== "notes" && messages.some((message) => showsWork(message, source));
  const turns: Turn[] = [];
  let playing = 0;
  for (const [index, message] of messages.entries()) {
    const noted = source === "notes" && message.origin === "agent" && message.kind === "message";
    if (message.origin !== "human" && !noted) continue;
    const sentences = ownSentences(message.content);
    const setting = isWork ? settingOf(message, messages[index - 1], sentences.length) : [];
    const isReply = !noted && messages[index - 1]?.role === "assistant";
    playing = playing > 0 && !STOPS_PLAYING.test(message.content) ? playing - 1 : 0;
    let lasting: Doubt | null = playing > 0 ? "hypothetical" : null;
    const framedFrom = sentences.slice(0, -1).findIndex(({ text }) => frames(text));
    const questioning = sentences.map(({ text }, at) => at > 0 && questions(text));
    const passages = sentences.map(({ quote, text, heading, isItem, doubt: own }, at): Passage => {
      const opensPlay = PLAYS.test(text);
      if (opensPlay) playing = TURNS_OF_PLAY;
      if (opensPlay || SUPPOSES.test(text)) lasting = "hypothetical";
      const doubt = doubtOf(text, noted) ?? lasting ?? (noted ? null : own);
      lasting ??= doubtAfter(text);
      const place = isItem ? "item" : at === 0 ? "opening" : at === sentences.length - 1 ? "closing" : "middle";
      const isFramed =
        ((framedFrom >= 0 && at > framedFrom) || (isItem && framesItems(heading))) && !mayAskToKeep(text);
      const isQuestioned = !noted && (isFramed || questioning.slice(at + 1, at + 1 + REACH).includes(true));
      const [afterthought, placed] = [readAfterthought(text), isWork ? [...setting, `in:${place}`] : []];
      return { quote, text, heading, isItem, doubt, afterthought, isQuestioned, isReply, setting: placed };
    });
    const before = turns.at(-1);
    if (before && !noted && mends(message.content, before.message.content))
      for (const passage of before.passages) passage.isQuestioned = true;
    turns.push({ message, noted, passages });
  }
  return turns;
}

function showsWork({ kind, origin, content }: SnapshotMessage, source: string | null): boolean {
  if (kind === "tool_use") return true;
  const isCoding = CODING_AGENT.test(source ?? "");
  if (origin === "agent") return CODE.test(content) || (isCoding && content.length > LONGEST_CHAT.agent);
  return isCoding && content.length > LONGEST_CHAT.person;
}

function settingOf(message: SnapshotMessage, before: SnapshotMessage | undefined, sentences: number): string[] {
  const follows = !before ? "nothing" : before.role === "assistant" && before.kind === "message" ? "reply" : "work";
  return [
    "in:work",
    `in:sentences ${Math.min(4, Math.floor(Math.log2(sentences || 1)))}`,
    `in:after ${follows}`,
    ...(follows === "reply" && before?.content.trimEnd().endsWith("?") ? ["in:answer"] : []),
    ...(message.call_id ? [message.picked ? "in:picked" : "in:refusal"] : []),
    ...(/^(?:no|nope|wait|stop|why)\b/i.test(message.content) ? ["in:correction"] : []),
  ];
}
