import { FACT_KINDS } from "../core/proposal.ts";
import { SCOPES } from "../core/scope.ts";
import { integer, list, type ObjectSchema, object, text } from "./schema.ts";

export const EVIDENCE_SCHEMA: object = list(
  object({ thread_id: text(), sequence: integer(), quote: text() }, ["thread_id", "sequence", "quote"]),
);

export const PATCHES_SCHEMA: object = list(
  object({ start_line: integer(), end_line: integer(), content: text() }, ["start_line", "end_line", "content"]),
);

export const CONTRADICTS_SCHEMA: object = object({ quote: text(), replacement: text() }, ["quote", "replacement"]);

const evidence: object = { $ref: "#/definitions/evidence" };
const fact: Record<string, object> = {
  logical_path: text(),
  kind: { enum: FACT_KINDS },
  content: text(),
  expires: text(),
  change_note: text(),
  scope: { enum: SCOPES },
  guard: {},
  contradicts: CONTRADICTS_SCHEMA,
  evidence,
};
const FACT_KEYS = ["logical_path", "kind", "content", "evidence"];

/** Shape only. What an item says is the verifier's business, so that one bad item does not sink the rest. */
export const PROPOSAL_SCHEMA: ObjectSchema & { definitions: object } = {
  ...object(
    {
      brief: text(),
      facts: list(object(fact, FACT_KEYS)),
      suggestions: list(object({ ...fact, score: { type: "number" } }, [...FACT_KEYS, "score"])),
      guards: list(object({ logical_path: text(), quote: text(), guard: {} }, ["guard"])),
      retire: list(object({ logical_path: text(), reason: text(), evidence }, ["logical_path", "reason", "evidence"])),
      moves: list(object({ from: text(), to: text(), reason: text(), evidence }, ["from", "to", "reason"])),
      prompt_edits: list(
        object({ name: text(), patches: PATCHES_SCHEMA, reason: text(), logical_path: text(), evidence }, [
          "name",
          "patches",
          "reason",
          "evidence",
        ]),
      ),
      themes: list(object({ title: text(), evidence }, ["title", "evidence"])),
    },
    [],
  ),
  definitions: { evidence: EVIDENCE_SCHEMA },
};
