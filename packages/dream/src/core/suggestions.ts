import { groupBy } from "@botholomew/base";
import type { Entry, Evidence } from "@botholomew/knowledge";
import { assertionOf, keyOf } from "./assertion.ts";
import { hasExpired } from "./changes.ts";
import { countThreads, messageKey, sameWords, unseen } from "./evidence.ts";
import { type Keywords, keywordsOf, sharedTerms } from "./likeness.ts";
import type { ProposedSuggestion } from "./proposal.ts";
import { markOf } from "./refusal.ts";
import { compareText, fingerprint, latest, overlap, wording } from "./text.ts";

/** The best are kept. */
export const MAX_SUGGESTIONS = 200;
/** For one suggestion. The newest are kept. */
const MAX_QUOTES = 50;
/** The share of doubt that is left each time that another conversation brings it up. */
const DOUBT_LEFT = 0.8;

/** What an engine was not sure of. No agent sees it until a person accepts it. */
export interface Suggestion extends Omit<ProposedSuggestion, "evidence"> {
  id: string;
  /** In how many messages it came up. */
  count: number;
  /** In how many threads. */
  threads: number;
  /** The content of the entry at its path that it would replace. */
  replaces: string | null;
  /** What it would do to the team's file at its path. */
  team?: "change" | "delete";
  /**
   * The path of the entry that keeping it retires. As it is saved, this and `content` are only the entry's marks, and it
   * has no `logical_path`, since the entry may be the user's and the store a shared one.
   */
  retires?: string;
  /** Oldest first. */
  evidence: Evidence[];
}

export type VerifiedSuggestion = Omit<Suggestion, "id" | "count" | "threads">;

/** A verified suggestion, as one dream made it. */
export interface SuggestionPart extends VerifiedSuggestion {
  dream_id: string;
}

/** Each dream's part is kept apart, so that undoing one takes back no more than it added. Oldest first. */
export interface SavedSuggestion {
  type: "suggestion";
  id: string;
  parts: [SuggestionPart, ...SuggestionPart[]];
}

export function suggestionOf({ id, parts }: SavedSuggestion): Suggestion {
  const best = parts.reduce((kept, part) => (isRewritten(part) || part.score >= kept.score ? part : kept));
  const evidence = parts.flatMap((part) => part.evidence).sort((a, b) => compareText(a.said_at, b.said_at));
  const { count, threads } = countMentions(evidence);
  const doubt = (1 - best.score) * DOUBT_LEFT ** Math.max(0, threads - countMentions(best.evidence).threads);
  const { dream_id: _, repeats: __, ...fields } = best;
  const score = Number((1 - doubt).toFixed(4));
  return { id, ...fields, score, count, threads, evidence };
}

/** Where a person said it, what the agent said around that is not counted. A failure is cited by several messages, so it counts once a thread. */
export function countMentions(evidence: Evidence[]): Pick<Suggestion, "count" | "threads"> {
  const said = evidence.filter(isHuman);
  const threads = countThreads(said.length > 0 ? said : evidence);
  return { count: new Set(said.map(messageKey)).size || threads, threads };
}

/** Only as many as are kept. */
export function bestFirst(saved: SavedSuggestion[]): SavedSuggestion[] {
  return saved
    .map((each) => ({ each, ...suggestionOf(each) }))
    .sort((a, b) => b.score - a.score || b.count - a.count || compareText(lastSaid(b), lastSaid(a)))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ each }) => each);
}

/** Adds each part to the suggestion that says the same, or as a new one. What is unchanged stays the same object. */
export function withParts(saved: SavedSuggestion[], parts: SuggestionPart[]): SavedSuggestion[] {
  if (parts.length === 0) return saved;
  // An agent may learn only from the answer to its first call which suggestion the same words repeat.
  const isMoved = ({ id, parts: [only, ...more] }: SavedSuggestion): boolean =>
    more.length === 0 &&
    parts.some(
      (part) =>
        part.repeats &&
        part.repeats !== id &&
        only.content === part.content &&
        unseen(only.evidence, part.evidence).length === 0,
    );
  const all = saved
    .filter((each) => !isMoved(each))
    .map((each) => ({ saved: each, statements: each.parts.map(statementOf) }));
  for (const part of parts.toSorted((a, b) => b.score - a.score).slice(0, 5 * MAX_SUGGESTIONS)) {
    const statement = statementOf(part);
    const id = fingerprint(wording(part.content) + (part.retires ?? "")).slice(0, 8);
    const known =
      all.find((each) => each.saved.id === part.repeats) ??
      all.find((each) => each.saved.id === id) ??
      all.find(
        ({ saved, statements }) =>
          !part.retires && !saved.parts[0].retires && statements.some((old) => isSame(old, statement)),
      );
    if (known) known.saved = withPart(known.saved, part);
    else
      all.push({
        saved: { type: "suggestion", id, parts: [{ ...part, evidence: newest(part.evidence) }] },
        statements: [statement],
      });
  }
  return all.map((each) => each.saved);
}

export function withoutParts(saved: SavedSuggestion[], isGone: (part: SuggestionPart) => boolean): SavedSuggestion[] {
  return saved.flatMap((each): SavedSuggestion[] => {
    if (!each.parts.some(isGone)) return [each];
    const [first, ...rest] = each.parts.filter((part) => !isGone(part));
    return first ? [{ ...each, parts: [first, ...rest] }] : [];
  });
}

/** Leaves out what has expired, what the store says, and what it said until that was retired or replaced. */
export function unsettled(saved: SavedSuggestion[], entries: Entry[], now: string): SavedSuggestion[] {
  if (saved.length === 0) return saved;
  const stored = entries
    .filter((entry) => entry.kind !== "reflection" && entry.restores !== 0)
    .map((entry) => ({ entry, statement: statementOf(entry) }));
  // Only an entry with a suggestion's words, its path or one of its messages can settle it.
  const tiesOf = ({ key, logical_path, messages }: Statement): string[] => [key, logical_path, ...messages];
  const tied = groupBy(
    stored.flatMap((each) => tiesOf(each.statement).map((tie) => ({ ...each, tie }))),
    ({ tie }) => tie,
  );
  return saved.filter((each) => {
    const suggestion = suggestionOf(each);
    const [statement, said] = [statementOf(suggestion), lastSaid(suggestion)];
    if (suggestion.retires)
      return (
        Boolean(findWithdrawn(suggestion, entries)) ||
        !entries.some((entry) => entry.as_of >= said && markOf(entry.logical_path) === suggestion.retires)
      );
    const settles = ({ entry, statement: other }: (typeof stored)[number]): boolean => {
      if ((entry.retired && entry.as_of < said) || (suggestion.team && !entry.team)) return false;
      const isTakenIn =
        entry.logical_path === suggestion.logical_path &&
        [...statement.messages].every((key) => other.messages.has(key));
      return entry.content !== suggestion.replaces && (isTakenIn || isSame(other, statement));
    };
    const isSettled = tiesOf(statement).some((tie) => tied.get(tie)?.some(settles));
    return !isSettled && !hasExpired({ expires: suggestion.expires ?? null }, now);
  });
}

/** The entry that a saved retirement is of, wherever it now is, unless it has been changed or said again since. */
export function findWithdrawn(retirement: Suggestion, entries: Entry[]): Entry | undefined {
  const said = lastSaid(retirement);
  return entries.find((entry) => !entry.retired && entry.as_of <= said && markOf(entry.content) === retirement.content);
}

type Stated = Pick<Entry, "logical_path" | "kind" | "content"> & { evidence: Evidence[] };

export interface Statement extends Stated {
  /** That of its `keywords`. Most comparisons need no more, so the rest is worked out when it is asked for. */
  key: string;
  readonly keywords: Keywords;
  messages: ReadonlySet<string>;
}

export function statementOf({ logical_path, kind, content, evidence }: Stated): Statement {
  let keywords: Keywords | undefined;
  return {
    ...{ logical_path, kind, content, evidence },
    key: keyOf(assertionOf(content)),
    messages: new Set(evidence.map(messageKey)),
    get keywords(): Keywords {
      keywords ??= keywordsOf(content);
      return keywords;
    },
  };
}

/** One thing, however it is worded: the same words, or drawn from the same words. */
export function isSame(first: Statement, second: Statement): boolean {
  if (first.key === second.key) return true;
  if (isRewritten(first) || isRewritten(second))
    return first.kind === second.kind && first.logical_path === second.logical_path;
  for (const key of second.messages) if (first.messages.has(key)) return shareQuote(first, second);
  return false;
}

/** A long quote can ground several facts, so one that merely holds the other's must have something in common with it. */
function shareQuote(first: Statement, second: Statement): boolean {
  const alike = sharedTerms(first.keywords, second.keywords) >= 0.5;
  return first.evidence.some((a) =>
    second.evidence.some((b) => sameWords(a, b) && (alike || isWholly(first, a, b) || isWholly(second, b, a))),
  );
}

/** Whether a statement is little more than its quote, and the other quote is the same one. */
function isWholly({ content }: Statement, own: Evidence, other: Evidence): boolean {
  return overlap(own.quote, other.quote) >= 0.8 && overlap(content, own.quote) >= 0.8;
}

/** These are made afresh from all that is known each time, so the path names them and the newest wording stands. */
function isRewritten({ kind }: Pick<Entry, "kind">): boolean {
  return kind === "procedure" || kind === "lesson";
}

function withPart(saved: SavedSuggestion, part: SuggestionPart): SavedSuggestion {
  const current = suggestionOf(saved);
  const floor = current.evidence.length >= MAX_QUOTES ? (current.evidence[0]?.said_at ?? "") : "";
  const fresh = unseen(part.evidence, current.evidence).filter((item) => item.said_at > floor);
  if (fresh.length === 0 && !(isRewritten(part) && part.content !== current.content)) return saved;
  const kept = new Set(newest([...current.evidence, ...fresh]));
  const trim = (each: SuggestionPart): SuggestionPart => ({
    ...each,
    evidence: each.evidence.filter((item) => kept.has(item)),
  });
  const added = trim({ ...part, evidence: fresh });
  const [first, ...rest] = saved.parts.map(trim).filter((each) => each.evidence.length > 0);
  return { ...saved, parts: first ? [first, ...rest, added] : [added] };
}

function newest(evidence: Evidence[]): Evidence[] {
  return evidence.toSorted((a, b) => compareText(a.said_at, b.said_at)).slice(-MAX_QUOTES);
}

function lastSaid({ evidence }: Pick<Suggestion, "evidence">): string {
  return latest(evidence.map((item) => item.said_at));
}

function isHuman({ origin }: Evidence): boolean {
  return origin === "human";
}
