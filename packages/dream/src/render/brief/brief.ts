import type { Prompt } from "@botholomew/prompts";
import { redact } from "@botholomew/threads/redact";
import type { EngineContext } from "../../domain/engine.ts";
import { PROPOSAL_SCHEMA } from "../../domain/proposal-schema.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { renderDigest } from "./digest.ts";
import { ANSWER_WITH_JSON, INSTRUCTIONS, MODE_INSTRUCTIONS } from "./instructions.ts";
import { renderRelated } from "./related.ts";
import { fence, numberLines } from "./text.ts";

type Sources = Pick<EngineContext, "knowledge">;

/** All that an agent with no tools needs in order to dream. Importers and recall know a brief by its opening. */
export async function renderBrief(snapshot: Snapshot, context: Sources, briefId: string): Promise<string> {
  const example = {
    brief: briefId,
    facts: [
      {
        logical_path: "<folder>/<subject>.md",
        kind: "<kind>",
        content: "<the fact>",
        evidence: [{ thread_id: "<whole id>", sequence: 1, quote: "<exact words>" }],
      },
    ],
  };
  return [
    `<!-- botholomew:brief ${briefId} -->`,
    INSTRUCTIONS,
    MODE_INSTRUCTIONS[snapshot.mode],
    await renderMaterial(snapshot, context),
    ANSWER_WITH_JSON,
    JSON.stringify(PROPOSAL_SCHEMA),
    `Its shape: ${JSON.stringify(example)}`,
    `With nothing to keep: ${JSON.stringify({ brief: briefId })}`,
  ].join("\n\n");
}

/** The part of a brief that differs from batch to batch. */
export async function renderMaterial(snapshot: Snapshot, context: Sources): Promise<string> {
  const project = `The project is ${JSON.stringify(snapshot.project_name)}.`;
  const window = snapshot.mode === "reflect" ? ` The pattern window is the last ${snapshot.pattern_days} days.` : "";
  return [
    `# Material\n\n${project} Today is ${snapshot.now.slice(0, 10)}, and times are UTC.${window}`,
    renderSection("Stored entries", redact(await renderRelated(snapshot, context.knowledge))),
    renderSection("Prompt files", redact(snapshot.prompts.map(renderPrompt).join("\n\n"))),
    renderSection("Transcripts", renderDigest(snapshot.threads)),
  ].join("\n\n");
}

function renderSection(title: string, data: string): string {
  return `## ${title}\n\n${data === "" ? "None." : fence(data)}`;
}

function renderPrompt(prompt: Prompt): string {
  const state = prompt.locked ? "locked" : `editable from line ${prompt.body_line}`;
  return `prompt ${prompt.name} (${state})\n${numberLines(prompt.text)}`;
}
