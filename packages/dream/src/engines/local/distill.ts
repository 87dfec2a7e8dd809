import type { EngineContext } from "../../core/engine.ts";
import { messageKey } from "../../core/evidence.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { retireDenied } from "./deep/denials.ts";
import { Paraphrases } from "./deep/paraphrases.ts";
import { Pool } from "./deep/pool.ts";
import { consolidate, type Deep } from "./deep/promote.ts";
import { MOST_PROMPT_LINES, promptLines } from "./deep/prompt-lines.ts";
import { Proposer } from "./deep/proposer.ts";
import { rateAlone, rateRepeats } from "./deep/rate.ts";
import { SubjectIndex } from "./deep/subjects.ts";
import { suggest } from "./deep/suggest.ts";
import { Vectors } from "./deep/vectors.ts";
import { byTime, isSameMessage, type Mention, mentionsIn } from "./light/mention.ts";
import { turnsOf } from "./light/passages.ts";
import { readTurn } from "./light/read.ts";
import type { Settings } from "./options.ts";
import { Rem } from "./rem.ts";
import { parseWaiting, serialiseWaiting } from "./waiting.ts";

const MOST_ENDINGS = 100;

/** One dream of the local engine, batch by batch. */
export class Distiller {
  readonly #settings: Settings;
  readonly #subjects: SubjectIndex;
  readonly #vectors: Vectors;
  readonly #rem = new Rem();
  readonly #promoted = new Map<string, number>();

  constructor(context: EngineContext, settings: Settings) {
    this.#settings = settings;
    this.#subjects = new SubjectIndex(context.knowledge);
    this.#vectors = new Vectors(context.embedder, context.signal);
  }

  async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
    const [settings, subjects, vectors] = [this.#settings, this.#subjects, this.#vectors];
    const read = snapshot.threads.map((thread) => ({ thread, turns: turnsOf(thread) }));
    const mentions = read
      .flatMap(({ turns }) => turns.flatMap((turn) => mentionsIn(turn, readTurn(turn, settings.timeZone))))
      .sort((a, b) => byTime(a.citation, b.citation));
    await rateAlone(mentions, vectors);

    const waiting = parseWaiting(context.waiting);
    const endings = waiting.endings.filter(
      ({ citation }) => !mentions.some((each) => isSameMessage(each.citation, citation)),
    );
    const pool = new Pool(waiting.clusters, { days: snapshot.pattern_days, minRecallCount: settings.minRecallCount });
    const clusters = new Set(mentions.filter((mention) => !isSettled(mention)).map((mention) => pool.add(mention)));
    const candidates = await rateRepeats([...clusters], pool.clusters, vectors);

    const draft = context.draft();
    subjects.follow(draft.knowledge);
    const proposer = new Proposer(subjects, draft, new Paraphrases(subjects, vectors));
    const deep: Deep = {
      ...{ subjects, proposer, pool, settings },
      ...{ memory: context.memory, patternDays: snapshot.pattern_days, promoted: this.#promoted },
    };
    // An ending that was read before is replayed if older messages have now arrived.
    const replayed = endings.filter(({ citation }) => mentions[0] && byTime(mentions[0].citation, citation) < 0);
    const left = await consolidate([...mentions.filter(isSettled), ...replayed], candidates, deep);
    for (const { thread, turns } of read) await retireDenied(thread, turns, deep);
    const fresh = new Set(mentions.map(({ citation }) => messageKey(citation)));
    const suggestions = await suggest(left, { proposer, draft, waiting: context.suggestions ?? [], fresh });

    for (const doubt of proposer.doubts) context.warn(doubt);
    pool.expire(clock(snapshot));
    const newEndings = mentions.filter(({ statement }) => statement.act !== "state" && statement.explicit);
    const kept = [...endings, ...newEndings].sort((a, b) => byTime(a.citation, b.citation)).slice(-MOST_ENDINGS);
    context.wait(serialiseWaiting({ clusters: pool.clusters, endings: kept }));
    const { themes, facts: insights } = await this.#rem.findPatterns(snapshot, context);
    const room = MOST_PROMPT_LINES - context.promptEdits;
    return {
      facts: [...proposer.facts, ...insights],
      retire: proposer.retirements,
      prompt_edits: promptLines([...proposer.touched.values()], snapshot.prompts, room),
      suggestions,
      themes,
    };
  }
}

/** Whether it is acted on at once, and does not wait to be said again. */
function isSettled({ statement }: Mention): boolean {
  return statement.explicit || statement.act !== "state";
}

/** How far the dream has got. Candidates age by this, so that they can wait within an old history too. */
function clock({ threads, now, mode }: Snapshot): string {
  const starts = threads.flatMap(({ messages }) => messages[0]?.created_at ?? []);
  const latest = starts.sort().at(-1) ?? now;
  return mode === "organize" || latest > now ? now : latest;
}
