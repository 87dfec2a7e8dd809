import { mayAskToKeep } from "../../../core/cues/asks.ts";
import { pattern } from "../../../core/cues/list.ts";
import type { SnapshotMessage, SnapshotThread } from "../../../core/snapshot.ts";
import { ownSentences, type Sentence } from "../text/sentences.ts";
import {
  COMMISSION,
  END_OF_PLAY,
  HANDING_OVER,
  JOKING,
  REPORTED_VERBS,
  ROLE_PLAY,
  SUPPOSITIONS,
} from "../words/cues.ts";
import { framesWhatFollows, isMendedBy, isQuestionedBy } from "./framing.ts";

/** A sentence, with what its conversation says about it. */
export interface Passage extends Omit<Sentence, "doubt"> {
  /** Why it may not be the person's own word, if it may not. */
  doubt: Sentence["doubt"] | "pasted" | "hypothetical";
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

const OPENING = String.raw`(?:^|^\w+,? |\b(?:want you to|can you|let's|from now on,?) )`;
const SUPPOSES = pattern`${OPENING}(?<!^I )${SUPPOSITIONS}\b`;
const PLAYS = pattern`${OPENING}(?:do an? )?${ROLE_PLAY}\b`;
const STOPS_PLAYING = pattern`\b${END_OF_PLAY}\b`;
const JOKES = pattern`(?:^|\s)${JOKING}\W*$`;
const COMMISSIONS = pattern`\b${COMMISSION}\b`;
const HANDS_OVER = pattern`^(?:please |can you )?${HANDING_OVER}`;
const REPORTS = pattern`^(?!I |we |you |always |never |do|when |if |as |like |remember )(?:\S+ ){1,4}
  (?<!\b(?:I|we|you|should have) )${REPORTED_VERBS}\b`;
const CODE = /`|\w\(\)|\b[a-z]+_[a-z]+\b/;
const CODING_AGENT = /^(?:claude-code|codex|copilot|cursor|gemini|opencode|pi)$/;
/** With a coding agent, a longer message is about the work, whether or not a tool is called. */
const LONGEST_CHAT = { agent: 80, person: 250 };
/** How many of the person's messages a game is taken to last, if nobody ends it. */
const TURNS_OF_PLAY = 6;
/** In sentences. Of a longer message, there is no telling which part the next one mends. */
const SHORT_MESSAGE = 3;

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
    let lasting: Passage["doubt"] = playing > 0 ? "hypothetical" : null;
    const texts = sentences.map(({ text }) => text);
    const framedFrom = texts.findIndex(framesWhatFollows);
    const before = turns.at(-1)?.passages ?? [];
    if (!noted && before.length <= SHORT_MESSAGE && isMendedBy(texts[0] ?? ""))
      for (const passage of before) passage.isQuestioned = true;
    const passages = sentences.map((sentence, at): Passage => {
      const { text, isItem } = sentence;
      const opensPlay = PLAYS.test(text);
      if (opensPlay) playing = TURNS_OF_PLAY;
      if (opensPlay || SUPPOSES.test(text)) lasting = "hypothetical";
      const isJoke = JOKES.test(text) || JOKES.exec(sentences[at + 1]?.text ?? "")?.index === 0;
      const isQuoted = !noted && REPORTS.test(text);
      const doubt = isJoke ? "hypothetical" : (lasting ?? (isQuoted ? "pasted" : noted ? null : sentence.doubt));
      if (COMMISSIONS.test(text)) lasting ??= "pasted";
      if (HANDS_OVER.test(text)) lasting ??= "unclear";
      const place = isItem ? "item" : at === 0 ? "opening" : at === sentences.length - 1 ? "closing" : "middle";
      const isQuestioned =
        !noted && ((framedFrom >= 0 && at > framedFrom && !mayAskToKeep(text)) || isQuestionedBy(texts.slice(at + 1)));
      return { ...sentence, doubt, isQuestioned, isReply, setting: isWork ? [...setting, `in:${place}`] : [] };
    });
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
