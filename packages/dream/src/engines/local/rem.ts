import { undated } from "../../core/evidence.ts";
import type { Proposal, ProposedFact, ProposedTheme } from "../../core/proposal.ts";
import type { Signal } from "../../core/signal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { accepted, type Checker } from "./checked.ts";
import { slugOf } from "./deep/known.ts";

const MOST_THEMES = 10;
const CONVERSATIONS_FOR_INSIGHT = 3;

/** What recurs across threads, less what this dream has `reported`, which it adds to. In `reflect` mode it is stored too. */
export async function findPatterns(
  { signals = [], mode }: Snapshot,
  reported: Set<string>,
  checker: Checker,
): Promise<Required<Pick<Proposal, "themes" | "facts">>> {
  const fresh = signals
    .filter(({ type, key }) => type !== "command" && !reported.has(key))
    .slice(0, MOST_THEMES - reported.size);
  const sound = await accepted(fresh, { themes: fresh.map(asTheme) }, checker);
  for (const { key } of sound) reported.add(key);
  // A failure is stored as its lesson.
  const habits = sound.filter(
    ({ type, conversations }) => type === "request" && conversations >= CONVERSATIONS_FOR_INSIGHT,
  );
  return { themes: sound.map(asTheme), facts: mode === "reflect" ? habits.map(asInsight) : [] };
}

function asTheme({ type, text, evidence }: Signal): ProposedTheme {
  const title = type === "request" ? `The user keeps asking: ${text}` : `A failure keeps coming back: ${text}`;
  return { title, evidence: evidence.map(undated) };
}

function asInsight(signal: Signal): ProposedFact {
  const { title, evidence } = asTheme(signal);
  return { logical_path: `insights/asks-${slugOf(signal.text)}.md`, kind: "insight", content: title, evidence };
}
