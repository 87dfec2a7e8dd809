import { redact } from "@botholomew/threads/redact";
import { DreamError } from "../core/errors.ts";
import type { Plan } from "../core/plan.ts";
import type { Observer } from "../project/operation.ts";

/** The fields of an entry, a change and a quote that hold someone's words. */
const TEXTS = new Set(["content", "previous_content", "replaces", "change_note", "reason", "quote", "sentence"]);

/** Entries are sent to models and published to files, so a secret is kept out even when a person typed it. */
export function withoutSecrets(plan: Plan, observer: Observer): Plan {
  for (const { logical_path, expected_version } of plan.writes) {
    if (expected_version > 0 || redact(logical_path) === logical_path) continue;
    const hint = "Name the entry after its subject. Nothing was changed.";
    throw new DreamError("invalid_option", "The path holds something that looks like a secret.", { hint });
  }
  if (plan.writes.some(({ guard = {} }) => redact(JSON.stringify(guard)) !== JSON.stringify(guard))) {
    const hint = "Give only how such a secret begins. Nothing was changed.";
    throw new DreamError("invalid_option", "The guard holds something that looks like a secret.", { hint });
  }
  const writes = redactTexts(plan.writes);
  if (writes === plan.writes) return plan;
  observer.warn("Something that looks like a secret was left out.");
  // The record of the run repeats what was written.
  return { ...plan, writes, state: redactTexts(plan.state) };
}

/** The same object if it holds no secret. */
function redactTexts<T>(value: T): T {
  const json = JSON.stringify(value, (key: string, field: unknown): unknown =>
    typeof field === "string" && TEXTS.has(key) ? redact(field) : field,
  );
  return json === JSON.stringify(value) ? value : JSON.parse(json);
}
