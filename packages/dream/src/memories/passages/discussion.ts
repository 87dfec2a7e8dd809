import { sum } from "@botholomew/base";
import type { Message } from "@botholomew/threads";
import { withoutHidden } from "../../recall/hidden.ts";
import type { Asked } from "./asked.ts";
import { AGREEING, AMENDING, ASSENT, CONCLUDING, countCues, PROPOSING, RULING, SUMMING_UP } from "./cues.ts";
import { type Exchange, ownWords } from "./exchanges.ts";
import { NAME_EVIDENCE } from "./names.ts";

/** A longer turn holds more of any prompt's words by accident. */
const USUAL_CHARACTERS = 900;
/** What a word counts for when only the next few exchanges hold it. */
const [NEARBY, NEARBY_SHARE] = [3, 0.6];
/** A discussion is taken up again within so many exchanges, or not at all. */
const LONGEST_ASIDE = 8;
/** An exchange is on the subject if it has this share of what the best one has. */
const ON_SUBJECT = 0.35;
/** A summary needs far less, since it is in the terms of the solution and a prompt is in those of the problem. */
const SUMMARY_ON_SUBJECT = 0.08;
/** The ruling that a reply to a proposal is, whatever its words, and the least that counts as one. */
export const REPLY = 0.75;
/** What an agent's report of work that it has finished counts for. */
const REPORT = 0.25;
/** What a plain yes to the agent's proposal counts for. */
export const ACCEPTED = 0.5;
const [LONGEST_REMARK, MOST_STEPS_IN_TALK] = [1300, 8];
const QUESTION = /[?？]\W*$/;

export interface Turn {
  message: Message;
  text: string;
  /** Whether it keeps its pastes and blocks of code, which only someone who asked is shown. */
  isVerbatim: boolean;
  terms: Set<number>;
  /** How many signs it has of a person's ruling, or of the agent's conclusion. */
  cues(): number;
}

interface Pair {
  person?: Turn;
  agent?: Turn;
}

export interface Round extends Pair {
  /** The weight of the asked terms that it holds. */
  evidence: number;
  /** How strong the signs are that the person ruled on something in it. */
  ruling: number;
  /** The agent's turn that asked what the person answers. */
  question?: Turn;
}

/** The stretch of one thread that is about what was asked. */
export interface Discussion {
  asked: Asked;
  rounds: Round[];
  /** The weight of the asked terms that it holds close together. */
  evidence: number;
  /** Whether it has one of the asked identifiers. */
  hasName: boolean;
  /** Those that are talked over in it, and not merely listed in a report of work. */
  names: string[];
  /** How strong the signs are that the person settled something in it. */
  settled: number;
  amends: boolean;
  threadId: string;
  endedAt: string;
}

/** `hit` is the sequence of the message that an asked search put first, perhaps for its meaning. It is pure. */
export function findDiscussion(exchanges: Exchange[], asked: Asked, hit?: number): Discussion | null {
  const turnOf = (message: Message | undefined, cues: RegExp[]): Turn | undefined => {
    const isVerbatim = hit !== undefined && (message?.role === "assistant" || message?.sequence === hit);
    const text = message ? (isVerbatim ? withoutHidden(message.content) : ownWords(message)) : "";
    const terms = asked.findIn(text);
    return message && { message, text, isVerbatim, terms, cues: () => countCues(cues, asked.withoutRepeats(text)) };
  };
  const pairs = exchanges.map(({ person, agent }) => ({
    person: turnOf(person, RULING),
    agent: turnOf(agent, CONCLUDING),
  }));
  const shares = pairs.map((pair) => sharesOf(pair, asked));
  const own = shares.map((each) => sum(each.map((share, term) => share * (asked.weights[term] ?? 0))));
  const evidence = shares.map((each, at) => {
    const near = shares.slice(at + 1, at + 1 + NEARBY);
    const best = (term: number): number =>
      Math.max(each[term] ?? 0, ...near.map((next) => NEARBY_SHARE * (next[term] ?? 0)));
    return own[at] ? sum(asked.weights.map((weight, term) => weight * best(term))) : 0;
  });
  const standing = pairs.map(
    (round, at) =>
      (evidence[at] ?? 0) +
      (turnsOf([round]).some(({ message }) => message.sequence === hit) ? asked.total / 2 : 0) +
      (spokenOf([round], asked).length > 0 ? NAME_EVIDENCE : 0),
  );
  const best = standing.indexOf(Math.max(...standing));
  if (!standing[best]) return null;

  const hasName = (text: string): boolean => asked.findNames(text).length > 0;
  const roundAt = (at: number): Round => {
    const [pair, before] = [pairs[at] ?? {}, pairs[at - 1]?.agent];
    const question = QUESTION.test(before?.text.slice(-20) ?? "") ? before : undefined;
    return { ...pair, question, evidence: own[at] ?? 0, ruling: rulingOf(pair, before) / (at === 0 ? 2 : 1) };
  };
  const isOnSubject = (at: number): boolean => {
    const { text = "" } = pairs[at]?.agent ?? {};
    const share = (own[at] ?? 0) / (own[best] ?? 0);
    if (at === best || share > ON_SUBJECT) return true;
    const isShort = text.length < USUAL_CHARACTERS;
    return isShort && share > SUMMARY_ON_SUBJECT && (SUMMING_UP.test(text) || hasName(text));
  };
  const rounds = [roundAt(best)];
  for (let at = best - 1; at >= Math.max(0, best - NEARBY) && isOnSubject(at); at--) rounds.unshift(roundAt(at));
  let settled = Math.max(...rounds.map(({ ruling }) => ruling));
  // Once a thing has been named or asked for, it stays the subject until the agent sets to work.
  let isTalking = hit !== undefined || spokenOf(rounds, asked).length > 0;
  // Rulings that follow on are about the same thing, though they may use none of its words.
  for (let at = best + 1, last = best, isBroken = false; at < pairs.length && at <= last + LONGEST_ASIDE; at++) {
    const round = roundAt(at);
    isTalking &&= isTalk(pairs[at - 1]);
    isBroken = !isOnSubject(at) && (isBroken || (round.ruling < REPLY && !round.question && !isTalking));
    if (isBroken) continue;
    if (isTalking && isAccepted(round, pairs[at - 1])) settled = Math.max(settled, ACCEPTED);
    if (isOnSubject(at) || at === last + 1 || isTalking) settled = Math.max(settled, round.ruling);
    if (isOnSubject(at)) last = at;
    rounds.push(round);
  }
  const turns = turnsOf(rounds);
  return {
    asked,
    rounds,
    evidence: evidence[best] ?? 0,
    hasName: turns.some(({ text }) => hasName(text)),
    names: spokenOf(rounds, asked),
    settled: Math.max(settled, rounds.some(isReported) ? REPORT : 0),
    amends: turns.some(({ text, terms }) => terms.size > 0 && text.length < USUAL_CHARACTERS && AMENDING.test(text)),
    threadId: turns[0]?.message.thread_id ?? "",
    endedAt: turns.at(-1)?.message.created_at ?? "",
  };
}

function spokenOf(rounds: Pair[], asked: Asked): string[] {
  return turnsOf(rounds.filter(isTalk)).flatMap(({ text }) =>
    text.length < LONGEST_REMARK ? asked.findNames(text) : [],
  );
}

/** The agent answered briefly, with at most a look at the code. */
function isTalk({ person, agent }: Pair = {}): boolean {
  if (!person || !agent) return false;
  return agent.text.length < LONGEST_REMARK && agent.message.sequence - person.message.sequence <= MOST_STEPS_IN_TALK;
}

function isAccepted({ person }: Pair, { agent }: Pair = {}): boolean {
  return AGREEING.test(person?.text ?? "") && PROPOSING.test(agent?.text ?? "");
}

function turnsOf(rounds: Pair[]): Turn[] {
  return rounds.flatMap(({ person, agent }) => [person ?? [], agent ?? []].flat());
}

/** The person's own cues count most. Replying to a proposal, and the agent's giving way, add to them. */
function rulingOf({ person, agent }: Pair, before: Turn | undefined): number {
  if (!person || ASSENT.test(person.text)) return 0;
  const proposal = before?.text.slice(-USUAL_CHARACTERS / 2) ?? "";
  const replies = !AGREEING.test(person.text) && (QUESTION.test(proposal) || PROPOSING.test(proposal));
  const own = (Math.min(3, person.cues()) + (replies ? REPLY : 0)) / (QUESTION.test(person.text) ? 2 : 1);
  return own + 0.5 * (agent?.cues() ?? 0);
}

function isReported({ agent, evidence }: Round): boolean {
  return agent !== undefined && evidence > 0 && !PROPOSING.test(agent.text.slice(-USUAL_CHARACTERS / 6));
}

/** For each term, from 0 to 1, how much it counts that the exchange holds it. */
function sharesOf(round: Pair, { weights }: Asked): number[] {
  const shares = weights.map(() => 0);
  for (const { text, terms } of turnsOf([round])) {
    const share = Math.min(1, Math.sqrt(USUAL_CHARACTERS / text.length));
    for (const term of terms) shares[term] = Math.max(shares[term] ?? 0, share);
  }
  return shares;
}
