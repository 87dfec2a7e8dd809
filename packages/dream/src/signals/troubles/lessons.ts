import type { Remedy, TroubleCount } from "../../core/counts.ts";
import { firstSeen, uniteSeen } from "../../core/seen.ts";
import type { DatedCitation, FailureSignal } from "../../core/signal.ts";
import { compareText } from "../../core/text.ts";
import { figuresOf } from "../count-table.ts";
import { LESSON_CONVERSATIONS, type Lesson } from "../lesson.ts";
import { adviceFor, renderAdvice, riskyRemedy } from "./advice.ts";
import { isRepeated } from "./troubles.ts";

/** What the repeated troubles among `keys` teach. */
export function lessonsOf(counts: TroubleCount[], keys: Set<string>): Lesson[] {
  const groups = new Map<string, TroubleCount[]>();
  for (const count of counts.filter(isRepeated).sort((a, b) => compareText(firstSeen(a.seen), firstSeen(b.seen)))) {
    const group = groupOf(count);
    groups.set(group, [...(groups.get(group) ?? []), count]);
  }
  return [...groups.values()].flatMap(([first, ...others]) =>
    first && [first, ...others].some(({ key }) => keys.has(key)) ? [lessonOf(first, others)] : [],
  );
}

const isOver = ({ cleared }: TroubleCount): boolean => cleared.length >= LESSON_CONVERSATIONS;

/** Wrong names for one file are one trouble. */
function groupOf(count: TroubleCount): string {
  const isWrongName = count.examples[0]?.kind === "missing-path" && !isOver(count);
  return (isWrongName && adviceFor(count.examples).remedy?.text) || count.key;
}

function lessonOf(first: TroubleCount, others: TroubleCount[]): Lesson {
  const members = [first, ...others.slice(0, 2)];
  const mishaps = members.flatMap(({ examples }) => examples);
  const advice = adviceFor(mishaps);
  const failures = mishaps.flatMap(({ citation, error }) => [citation, error]);
  const citing = (remedy: Remedy | null): DatedCitation[] => [...failures, ...(remedy?.citations ?? [])];
  const signal: FailureSignal = {
    type: "failure",
    key: `failure:${first.key}`,
    logical_path: first.key,
    text: renderAdvice(advice),
    actionable: advice.actionable,
    call: first.examples.at(-1)?.citation.quote ?? "",
    worked: advice.remedy?.citations.at(-1)?.quote ?? null,
    ...figuresOf(uniteSeen(members.map(({ seen }) => seen)), citing(advice.remedy)),
  };
  const remedy = riskyRemedy(mishaps);
  return {
    signal,
    risky: remedy && { content: renderAdvice({ ...advice, remedy }), evidence: citing(remedy) },
    replaces: members.slice(1).map(({ key }) => key),
    cleared: isOver(first) ? first.cleared.map(({ citation }) => citation) : [],
    threads: members.flatMap(({ seen }) => seen.recent.map(([id]) => id)),
    names: [...new Set(mishaps.map(({ action, subject }) => subject || action))],
  };
}
