import { type EngineContext, openDraft } from "../../domain/engine.ts";
import type { Proposal } from "../../domain/proposal.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { Pool } from "./deep/pool.ts";
import { consolidateDay, type Deep } from "./deep/promote.ts";
import { MOST_PROMPT_LINES, promptLines } from "./deep/prompt-lines.ts";
import { Proposer } from "./deep/proposer.ts";
import { SubjectIndex } from "./deep/subjects.ts";
import { byTime, isSameMessage, type Mention, mentionsIn, readingsOf } from "./light/mention.ts";
import type { Settings } from "./options.ts";
import { Rem } from "./rem/rem.ts";
import { parseWaiting, serialiseWaiting } from "./waiting.ts";

const MOST_ENDINGS = 100;

/** One dream of the local engine, batch by batch. */
export class Distiller {
  readonly #settings: Settings;
  readonly #rem: Rem;
  readonly #promoted = new Map<string, number>();

  constructor(snapshot: Snapshot, settings: Settings) {
    this.#settings = settings;
    this.#rem = new Rem({ days: snapshot.pattern_days, reflect: snapshot.mode === "reflect" });
  }

  async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
    const waiting = parseWaiting(context.waiting);
    const mentions = this.#light(snapshot, context.signal);
    const endings = waiting.endings.filter(
      (ending) => !mentions.some(({ citation }) => isSameMessage(citation, ending.citation)),
    );

    const draft = openDraft(context);
    const subjects = new SubjectIndex(context.knowledge, draft.knowledge);
    const pool = new Pool(waiting.clusters, {
      days: snapshot.pattern_days,
      minRecallCount: this.#settings.minRecallCount,
    });
    const deep: Deep = {
      subjects,
      pool,
      proposer: new Proposer(subjects, draft),
      memory: context.memory,
      settings: this.#settings,
      promoted: this.#promoted,
    };
    for (const [day, ofDay] of byDay(mentions, endings)) {
      context.signal.throwIfAborted();
      await consolidateDay(day, ofDay, deep);
    }

    const touched = [...deep.proposer.touched.values()];
    const time = clock(snapshot);
    const { themes, insights, failures } = await this.#rem.findPatterns(
      snapshot,
      { touched, pool, failures: waiting.failures, time },
      context,
    );
    pool.expire(time);
    const newEndings = mentions.filter(({ statement }) => statement.act !== "state" && statement.explicit);
    const kept = [...endings, ...newEndings].sort((a, b) => byTime(a.citation, b.citation)).slice(-MOST_ENDINGS);
    context.wait(serialiseWaiting({ clusters: [...pool.clusters], endings: kept, failures }));
    return {
      facts: [...deep.proposer.facts, ...insights],
      retire: deep.proposer.retirements,
      prompt_edits: promptLines(touched, snapshot.prompts, MOST_PROMPT_LINES - context.promptEdits),
      themes,
    };
  }

  #light({ threads }: Snapshot, signal: AbortSignal): Mention[] {
    return threads.flatMap((thread) => {
      signal.throwIfAborted();
      return thread.messages.flatMap((message) => {
        const readings = readingsOf(thread, message) ?? [];
        this.#rem.notice(message, readings);
        return mentionsIn(message, readings);
      });
    });
  }
}

/** Puts mentions in order of time. An ending that was read before is replayed if older messages have now arrived. */
function byDay(mentions: Mention[], endings: Mention[]): Map<string, Mention[]> {
  const replayed = endings.filter((ending) => mentions.some(({ citation }) => byTime(citation, ending.citation) < 0));
  const days = new Map<string, Mention[]>();
  for (const mention of [...mentions, ...replayed].sort((a, b) => byTime(a.citation, b.citation))) {
    const day = mention.citation.said_at.slice(0, 10);
    const ofDay = days.get(day) ?? [];
    ofDay.push(mention);
    days.set(day, ofDay);
  }
  return days;
}

/** How far the dream has got. Candidates age by this, so that they can wait within an old history too. */
function clock({ threads, now, mode }: Snapshot): string {
  const starts = threads.flatMap(({ messages }) => messages[0]?.created_at ?? []);
  const latest = starts.sort().at(-1) ?? now;
  return mode === "organize" || latest > now ? now : latest;
}
