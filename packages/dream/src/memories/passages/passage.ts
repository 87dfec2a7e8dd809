import { plainLine } from "../../publish/markdown-text.ts";
import { cleanText } from "../../recall/visible.ts";
import { type Asked, weigh } from "./asked.ts";
import { AGREEING, ASSENT, CONCLUDING, countCues, PROPOSING, RULING, SUMMING_UP } from "./cues.ts";
import { type Discussion, REPLY, type Round, type Turn } from "./discussion.ts";
import { ownWords } from "./exchanges.ts";

export const PASSAGE_CHARACTERS = 2000;
/** The most of a passage that each kind of turn may take at first. What is then left goes to them in the same order. */
const SHARES = { summary: 0.65, conclusion: 0.45, ruling: 0.3, opening: 0.12, question: 0.1, other: 0.15, rest: 0 };
const [SHORTEST, LONGEST_PROPOSAL] = [60, 900];
const SENTENCE_END = /(?<=[^\d\s][.!?]["')*]*)\s+(?=[^a-z])|(?<=[。！？])|\n+/;

/** Enough of a conversation to act on. */
export interface Passage {
  thread_id: string;
  /** That of its first message. */
  sequence: number;
  created_at: string;
  /** A line for each turn or call, which begins with who spoke. At most 2,000 characters. */
  text: string;
}

interface Wanted {
  turn: Turn;
  part: keyof typeof SHARES;
}

/**
 * Cuts a discussion to size: first how it ended and what the person ruled, and last what the agent thought before that.
 */
export function cutPassage(discussion: Discussion, room: number): Passage {
  const [{ asked }, wanted] = [discussion, rankTurns(discussion)];
  const lines = new Map<Turn, string>();
  const cleaned = new Map<Turn, string>();
  const textOf = (turn: Turn): string => {
    // A secret is known by what stands round it, so it is taken out before anything else is.
    const clean = cleaned.get(turn) ?? cleanText(turn.message.content);
    cleaned.set(turn, clean);
    const text = turn.isVerbatim ? clean : ownWords({ ...turn.message, content: clean });
    // Nothing in it may close the block that it is given in, or a host's.
    return text.replace(/<(?=!--|\/\w)/g, "<\\");
  };
  let left = room;
  for (const isFirstPass of [true, false]) {
    for (const { turn, part } of wanted) {
      const [speaker, had] = [speakerOf(turn), lines.get(turn)?.length ?? -1];
      if (!isFirstPass && (part === "other" || part === "question")) continue;
      const most = Math.min(left + had, isFirstPass ? SHARES[part] * room : room) - speaker.length;
      if (most < Math.min(part === "rest" ? LONGEST_PROPOSAL : SHORTEST, turn.text.length)) continue;
      const text = cutText(textOf(turn), asked, most, part === "question");
      if (!/[\p{L}\p{N}]/u.test(text)) continue;
      lines.set(turn, speaker + text);
      left -= speaker.length + text.length - had;
    }
  }
  const shown = [...lines.keys()].sort((a, b) => a.message.sequence - b.message.sequence);
  const { thread_id = "", sequence = 0, created_at = "" } = shown[0]?.message ?? {};
  return { thread_id, sequence, created_at, text: shown.map((turn) => lines.get(turn)).join("\n") };
}

/** The sentences that say most about what was asked, in their order, as one line of at most `most` characters. */
export function cutText(text: string, asked: Asked | null, most: number, fromEnd: boolean = false): string {
  if (plainLine(text).length <= most) return plainLine(text);
  const sentences = text
    .split(SENTENCE_END)
    .map(plainLine)
    .filter((each) => /[\p{L}\p{N}]/u.test(each));
  const worthOf = (sentence: string, at: number): number => {
    if (fromEnd || !asked) return fromEnd ? at : -at;
    const cues = countCues([...RULING, ...CONCLUDING], sentence);
    return weigh(asked, asked.findIn(sentence)) + 0.7 * cues + (at === 0 ? 1 : 0) - at / 1000;
  };
  const ranked = sentences.map((sentence, at) => ({ sentence, at, worth: worthOf(sentence, at) }));
  const kept: typeof ranked = [];
  let left = most - 2;
  for (const each of ranked.sort((a, b) => b.worth - a.worth)) {
    const fits = each.sentence.length + 3 <= left;
    if (!fits && kept.length > 0 && (fromEnd || !asked)) break;
    if (!fits && kept.length > 0) continue;
    kept.push(fits ? each : { ...each, sentence: shorten(each.sentence, left - 2) });
    left -= each.sentence.length + 3;
  }
  kept.sort((a, b) => a.at - b.at);
  const pieces = kept.map(({ sentence, at }, place) =>
    at === (kept[place - 1]?.at ?? -1) + 1 ? sentence : `… ${sentence}`,
  );
  return pieces.join(" ").replace(/(?<!…)$/, kept.at(-1)?.at === sentences.length - 1 ? "" : " …");
}

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\s+\S{0,20}$|\p{Cs}$/u, "")}…`;
}

function rankTurns({ rounds, asked }: Discussion): Wanted[] {
  const wanted: Wanted[] = [];
  const add = (turn: Turn | undefined, part: Wanted["part"]): void => {
    if (turn && !wanted.some((each) => each.turn === turn)) wanted.push({ turn, part });
  };
  const shareOf = (turn?: Turn): number => (turn ? weigh(asked, turn.terms) / (asked.total || 1) : 0);
  const finalityOf = (turn: Turn): number =>
    shareOf(turn) + (turn.terms.size > 0 && SUMMING_UP.test(turn.text.slice(0, 200)) ? 0.3 : turn.cues() / 10);
  const bestOf = (some: Round[]): Turn | undefined =>
    some
      .flatMap(({ agent }) => agent ?? [])
      .reverse()
      .sort((a, b) => finalityOf(b) - finalityOf(a))[0];
  // What the agent said before the person's last ruling may be the very thing that was turned down.
  const lastRuling = rounds.findLastIndex(
    ({ agent, ruling, evidence }, at) => agent && ruling >= REPLY && (evidence > 0 || at === 1),
  );
  const conclusion = bestOf(rounds.filter((round, at) => at >= lastRuling && !isOverruled(round, rounds[at + 1])));
  add(conclusion, SUMMING_UP.test(conclusion?.text.slice(0, 200) ?? "") ? "summary" : "conclusion");
  const opening = rounds[0];
  if (!ASSENT.test(opening?.person?.text ?? ""))
    add(opening?.person, (opening?.ruling ?? 0) >= 1 || rounds.length === 1 ? "ruling" : "opening");
  const worthOf = ({ ruling, person }: Round): number => ruling + 4 * shareOf(person);
  const unopposed = rounds.filter((_, at) => (rounds[at + 1]?.ruling ?? 0) < REPLY);
  const byWorth = rounds.toReversed().sort((a, b) => worthOf(b) - worthOf(a));
  for (const [place, { person, question, ruling }] of byWorth.entries()) {
    const isShort = (person?.text.length ?? 0) < 2 * SHORTEST;
    if (place === 2) add(bestOf(unopposed), "ruling");
    if (ruling < REPLY && shareOf(person) === 0 && (!question || ASSENT.test(person?.text ?? ""))) continue;
    add(person, "ruling");
    if (isShort) add(question, "question");
  }
  add(bestOf(unopposed), "ruling");
  for (const round of rounds.toReversed()) {
    if (!unopposed.includes(round) && round.ruling < 1) continue;
    // A question without its answer would read as still open.
    add(rounds.find(({ question }) => question && question === round.agent)?.person, "other");
    add(round.agent, "other");
  }
  // A short turn with no sign of a ruling may be one all the same, or the proposal that the person went on to accept.
  for (const [at, round] of [...rounds.entries()].reverse()) {
    for (const turn of [isOverruled(round, rounds[at + 1]) ? undefined : round.agent, round.person])
      if (turn && turn.text.length < LONGEST_PROPOSAL) add(turn, "rest");
  }
  return wanted;
}

/** Whether the agent's turn is a proposal that the person then changed. A long one is a report, whatever it ends with. */
function isOverruled({ agent }: Round, next: Round | undefined): boolean {
  const { text = "" } = agent ?? {};
  if (AGREEING.test(next?.person?.text ?? "")) return false;
  return (
    (next?.ruling ?? 0) >= REPLY && text.length < LONGEST_PROPOSAL && PROPOSING.test(text) && !SUMMING_UP.test(text)
  );
}

function speakerOf({ message: { role, picked } }: Turn): string {
  return role === "assistant"
    ? "Agent: "
    : picked
      ? "User (picked an option): "
      : role === "user"
        ? "User: "
        : "Script: ";
}
