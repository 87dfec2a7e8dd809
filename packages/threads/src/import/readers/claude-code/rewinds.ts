import { type Json, objectOf } from "@botholomew/base";
import type { Entry } from "../../conversation.ts";
import { blocksOf, textOf } from "../../input/json.ts";
import type { Tally } from "../../tally.ts";
import type { Branch } from "../branches.ts";

const NO_TURN = /^\s*(?:\[Request interrupted|<(?:local-command|task-notification|teammate-message|bash-std))/;

export interface Step extends Branch {
  /** `turn` is something entered at the prompt. An `aside` may stand anywhere between two messages. */
  kind: "turn" | "message" | "aside";
}

export function stepOf(record: Json, entries: Entry[]): Step {
  return { id: record.uuid, parent: record.parentUuid, kind: kindOf(record), entries };
}

/**
 * Parallel calls and compaction also branch the tree, so a dead branch alone proves nothing. A turn was rewound when a
 * later one follows the same message, and all that hangs from it went with it.
 */
export function dropRewound(steps: Step[], tally: Tally): Entry[] {
  const rewound = findRewoundTurns(steps);
  return steps.flatMap(({ id, parent, entries }: Step): Entry[] => {
    if (!rewound.has(id) && !rewound.has(parent)) return entries;
    if (id) rewound.add(id);
    tally.skip("rewound", entries.length);
    return [];
  });
}

function findRewoundTurns(steps: Step[]): Set<unknown> {
  const follows = new Map<unknown, unknown>();
  const turnAfter = new Map<unknown, unknown>();
  const parents = new Set<unknown>();
  const rewound = new Set<unknown>();
  for (const { id, parent, kind, entries } of steps) {
    if (!id || parent === undefined) continue;
    parents.add(parent);
    const anchor = follows.has(parent) ? follows.get(parent) : parent;
    if (kind === "aside") follows.set(id, anchor);
    if (kind !== "turn") continue;
    const earlier = turnAfter.get(anchor);
    // `/clear` once began a new root in the same log, and takes nothing back.
    const replacesFirst = parents.has(earlier) && entries[0]?.role === "user";
    if (earlier && (anchor !== null || replacesFirst)) rewound.add(earlier);
    turnAfter.set(anchor, id);
  }
  return rewound;
}

function kindOf(record: Json): Step["kind"] {
  if (record.type === "assistant" || record.isCompactSummary || /compact_boundary/.test(String(record.subtype))) {
    return "message";
  }
  if (record.type !== "user" || record.isMeta) return "aside";
  const { content } = objectOf(record.message);
  const isResult = blocksOf(content).some(({ type }: Json): boolean => type === "tool_result");
  return isResult || record.isSidechain || NO_TURN.test(textOf(content)) ? "message" : "turn";
}
