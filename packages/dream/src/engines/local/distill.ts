import type { EngineContext } from "../../core/engine.ts";
import { messageKey } from "../../core/evidence.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { latest } from "../../core/text.ts";
import { builtInMessages, proposeBuiltIn } from "./built-in.ts";
import { KnownEntries } from "./deep/known.ts";
import { consolidate } from "./deep/promote.ts";
import { MOST_PROMPT_LINES, promptLines } from "./deep/prompt-lines.ts";
import { Proposer } from "./deep/proposer.ts";
import { suggest } from "./deep/suggest.ts";
import { byTime, mentionsIn } from "./light/mention.ts";
import { type Turn, turnsOf } from "./light/passages.ts";
import { readTurns } from "./light/read.ts";
import { recantationsIn } from "./light/recanting.ts";
import type { Settings } from "./options.ts";
import { findPatterns } from "./rem.ts";
import { parseWaiting, serialiseWaiting, type Waiting } from "./waiting.ts";

const MOST_ENDINGS = 100;

/** One dream of the local engine, batch by batch. */
export class Distiller {
  readonly #reported = new Set<string>();
  readonly #known = new KnownEntries();
  readonly #promoted = new Map<string, number>();
  #waiting: Waiting | undefined;

  async propose(snapshot: Snapshot, context: EngineContext, settings: Settings): Promise<Proposal> {
    const { knowledge, memory, check } = context;
    const conversations = snapshot.threads.map((thread) => ({ thread, turns: turnsOf(thread) }));
    const mentions = conversations
      .flatMap(({ turns }) => [...readTurns(turns, settings.timeZone).values()].flatMap(mentionsIn))
      .sort((a, b) => byTime(a.citation, b.citation));
    const resumed = conversations.filter(({ thread, turns }) => turns.length > 0 && thread.messages[0]?.sequence !== 1);
    const patternDays = snapshot.pattern_days;
    this.#waiting ??= parseWaiting(context.waiting, { days: patternDays, minRecallCount: settings.minRecallCount });
    const { pool } = this.#waiting;
    const read = new Set(mentions.map(({ citation }) => messageKey(citation)));
    const endings = this.#waiting.endings.filter(({ citation }) => !read.has(messageKey(citation)));
    const builtIn = builtInMessages(snapshot.threads);
    if (mentions.length + builtIn.length + resumed.length > 0) await this.#known.refresh(context);
    const proposer = new Proposer(this.#known, knowledge);
    const deep = { proposer, pool, settings, memory, check, patternDays, promoted: this.#promoted };
    // An ending that was read before is replayed if older messages have now arrived.
    const replayed = endings.filter(({ citation }) => mentions[0] && byTime(mentions[0].citation, citation) < 0);
    const { left } = await consolidate([...mentions, ...replayed], deep);
    for (const { thread, turns } of resumed) await withdrawRecanted(thread.id, turns, proposer);
    const suggestions = await suggest(left, mentions, proposer, context);

    pool.expire(clock(snapshot));
    const allEndings = [...endings, ...mentions.filter(({ act }) => act !== "state")];
    this.#waiting.endings = allEndings.sort((a, b) => byTime(a.citation, b.citation)).slice(-MOST_ENDINGS);
    context.wait(serialiseWaiting(this.#waiting));
    const { themes, facts: insights } = await findPatterns(snapshot, this.#reported, context);
    return {
      facts: [...proposer.facts, ...insights, ...proposeBuiltIn(builtIn, proposer.known)],
      retire: proposer.retirements,
      prompt_edits: promptLines(proposer, snapshot.prompts, MOST_PROMPT_LINES - context.promptEdits),
      suggestions,
      themes,
    };
  }
}

/** Ends the entries drawn from earlier in a conversation that its new turns go back on. When two fit, neither is sure. */
async function withdrawRecanted(threadId: string, turns: Turn[], proposer: Proposer): Promise<void> {
  const findRecantation = recantationsIn(turns);
  const found = proposer.known.restingOn(threadId).flatMap((entry) => {
    const before = turns.findLastIndex(({ message }) => message.created_at < entry.as_of);
    const recantation = findRecantation(entry.content, before);
    return recantation ? { entry, ...recantation } : [];
  });
  for (const { entry, citation, isSure } of found)
    await proposer.withdraw(entry, citation, isSure && found.length === 1);
}

/** How far the dream has got. Candidates age by this, so that they can wait within an old history too. */
function clock({ threads, now, mode }: Snapshot): string {
  const starts = threads.flatMap(({ messages }) => messages[0]?.created_at ?? []);
  const reached = latest(starts) || now;
  return mode === "organize" || reached > now ? now : reached;
}
