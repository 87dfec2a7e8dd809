import type { Entry, Guard, StoredGuard } from "@botholomew/knowledge";
import { hasExpired } from "../core/changes.ts";
import { factWordings } from "../core/fact-state.ts";
import type { Scope } from "../core/scope.ts";
import { latest } from "../core/text.ts";
import { type Scopes, scopedKnowledge } from "../project/scoped-knowledge.ts";
import type { MatchedGuard } from "./match.ts";
import { listOf } from "./patterns.ts";

const ADVISED_RUNNER =
  /(?<!(?:\b(?:[Nn]ever|not|[Nn]o|[Aa]void|of|than)|n['’]t)(?: \w+){0,2} `?)\b(?:p?npx|bunx|uvx?|pnpm|yarn|bundle|poetry|pipenv|pipx|pdm|hatch|dotenv|mise|python3?(?= -m))\b/g;

/** Ends the note of a version in which a person changed only the guard. */
export const DECIDED = " A person decided this.";

/** A rule that has a guard, with all that a held agent is told. */
export interface GuardedRule {
  logical_path: string;
  scope: Scope;
  /** Whether it is from the team's memory. */
  team: boolean;
  content: string;
  guard: StoredGuard;
  /** The person's latest words for it, if it has any. */
  quote: string | null;
  /** When they said those words, or else when the rule was written. */
  said_at: string;
  /** When it was first stated. */
  stated_at: string;
  /** When a person last said or wrote it, or decided on its guard. What was held before then does not pause it. */
  as_of: string;
  expires: string | null;
}

export interface GuardSource extends Scopes {
  now(): Date;
}

/** The guards of the project and of the user. Hooks, the replay, review and status all take them from here. */
export async function listGuards(source: GuardSource): Promise<GuardedRule[]> {
  const knowledge = scopedKnowledge(source);
  const rules: GuardedRule[] = [];
  for (const entry of await knowledge.list({ guarded: true })) {
    const { logical_path, scope, team = false, content, guard, expires } = entry;
    if (!guard || hasExpired(entry, source.now().toISOString())) continue;
    const versions = entry.version === 1 ? [entry] : await knowledge.versions(logical_path);
    const isUndone = ({ version }: Entry): boolean =>
      versions.slice(version).some((v) => (v.restores ?? version) < version);
    const decisions = versions.filter((each) => isGuardDecision(each) && !isUndone(each));
    const as_of = latest([entry.as_of, ...decisions.map(({ created_at }) => created_at)]);
    const [wording] = factWordings(versions);
    const said = (wording?.evidence ?? []).filter(({ origin }) => origin === "human");
    const times = said.length > 0 ? said.map(({ said_at }) => said_at).sort() : [wording?.created_at ?? as_of];
    const last = said.findLast(({ said_at }) => said_at === times.at(-1));
    const [stated_at = as_of, said_at = as_of] = [times[0], times.at(-1)];
    const quote = last?.sentence ?? last?.quote ?? null;
    rules.push({ logical_path, scope, team, content, guard, quote, said_at, stated_at, as_of, expires });
  }
  return rules;
}

export function isGuardDecision({ change_note }: Entry): boolean {
  return change_note?.endsWith(DECIDED) ?? false;
}

/**
 * The guard to match calls against. A guard on `pytest` also holds `uv run pytest`, but not if its rule tells the agent
 * to use `uv`.
 */
export function guardInForce({
  content,
  guard,
  scope,
}: Pick<GuardedRule, "content" | "guard"> & { scope?: Scope }): MatchedGuard {
  const named = listOf(guard.command).map((pattern) => pattern.split(" ")[0]);
  const advised = content.match(ADVISED_RUNNER)?.filter((name) => !named.includes(name));
  return { ...guard, advised, everywhere: scope === "user" };
}

/** The guard as it was written, without what its entry keeps beside it. */
export function plainGuard({ until_reviewed: _, file: __, ...guard }: StoredGuard): Guard {
  return guard;
}
