import type { Prompt } from "@botholomew/prompts";
import { redact } from "@botholomew/threads/redact";
import type { EngineContext } from "../../core/engine.ts";
import type { ProposedItem } from "../../core/proposal.ts";
import type { Rejection } from "../../core/rejection.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { PROPOSAL_SCHEMA } from "../proposal-schema.ts";
import { renderDigest } from "./digest.ts";
import { renderCalls, renderRules } from "./guards.ts";
import {
  ABOUT_CONFLICTS,
  ABOUT_FAILURES,
  ABOUT_REQUESTS,
  ABOUT_SUGGESTIONS,
  ABOUT_USER,
  ANSWER_WITH_JSON,
  CORRECT_REFUSED,
  INSTRUCTIONS,
  MODE_INSTRUCTIONS,
} from "./instructions.ts";
import { renderConflicts, renderFailures, renderRequests, renderSuggestions } from "./leads.ts";
import { renderRelated, renderUsers } from "./related.ts";
import { defuseMentions, fence, numberLines } from "./text.ts";

type Sources = Pick<EngineContext, "knowledge" | "userEntries" | "suggestions" | "instructions">;

export interface RefusedItem extends Pick<Rejection, "reason" | "detail"> {
  /** The list of the proposal that it was in. */
  list: string;
  item: ProposedItem;
}

/** All that an agent with no tools needs in order to dream. `room` is the digest's, and the other parts keep in step. */
export async function renderBrief(snapshot: Snapshot, context: Sources, id: string, room?: number): Promise<string> {
  const material = await renderMaterial(snapshot, context, room);
  return asBrief(id, [INSTRUCTIONS, MODE_INSTRUCTIONS[snapshot.mode], material]);
}

/** A short second brief: the items that were refused, and only the threads that they cite. */
export function renderCorrection(snapshot: Snapshot, refused: RefusedItem[], id: string, room: number): string {
  const cited = new Set(refused.flatMap(({ item }) => item.evidence ?? []).map(({ thread_id }) => thread_id));
  const known = snapshot.threads.filter((thread) => cited.has(thread.id));
  const threads = known.length > 0 && known.length >= cited.size ? known : snapshot.threads;
  const items = refused.map(
    ({ list, item, reason, detail }) => `In ${list}: ${JSON.stringify(item)}\n${reason}: ${detail}`,
  );
  return asBrief(id, [
    CORRECT_REFUSED,
    renderSection("Refused", redact(items.join("\n\n"))),
    ...(refused.some(({ list }) => list === "prompt_edits") ? [renderPrompts(snapshot.prompts)] : []),
    renderSection("Transcripts", renderDigest({ ...snapshot, threads }, room)),
  ]);
}

/** The part of a brief that differs from batch to batch. */
export async function renderMaterial(
  snapshot: Snapshot,
  context: Sources,
  room: number = Number.POSITIVE_INFINITY,
): Promise<string> {
  const project = `The project is ${JSON.stringify(snapshot.project_name)}.`;
  const window = snapshot.mode === "reflect" ? ` The pattern window is the last ${snapshot.pattern_days} days.` : "";
  const entries = (await context.knowledge.list()).filter(({ kind }) => kind !== "reflection");
  const failures = renderFailures(snapshot.signals ?? [], entries, room / 8);
  const requests = renderRequests(snapshot.signals ?? [], room / 16);
  const conflicts = renderConflicts(entries, room / 16);
  const suggestions = renderSuggestions(context.suggestions ?? [], room / 12);
  const calls = renderCalls(snapshot, room / 16);
  const rules = renderRules(context.instructions ?? [], entries, room / 16);
  const users = renderUsers(snapshot, context.userEntries ?? [], room / 16);
  return [
    `# Material\n\n${project} Today is ${snapshot.now.slice(0, 10)}, and times are UTC.${window}`,
    failures && renderSection(`Repeated failures\n\n${ABOUT_FAILURES}`, redact(failures)),
    requests && renderSection(`Repeated requests\n\n${ABOUT_REQUESTS}`, redact(requests)),
    suggestions && renderSection(`Waiting suggestions\n\n${ABOUT_SUGGESTIONS}`, redact(suggestions)),
    calls && renderSection("What the agent ran and edited", redact(calls)),
    rules && renderSection("Lines of the instruction files", rules),
    renderSection("Stored entries", redact(await renderRelated(snapshot, entries, context.knowledge, room / 4))),
    users && renderSection(`Stored for all projects\n\n${ABOUT_USER}`, redact(users)),
    conflicts && renderSection(`Likely conflicts\n\n${ABOUT_CONFLICTS}`, redact(conflicts)),
    renderPrompts(snapshot.prompts, room / 4),
    renderSection("Transcripts", renderDigest(snapshot, room)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/**
 * Importers and recall know a brief by its opening, and an echo of one is cut from an answer by its two marks. Nothing
 * in it is a valid answer, or a program that only printed its input would mark the messages as read.
 */
function asBrief(id: string, parts: string[]): string {
  const evidence = '"evidence": [{"thread_id": …, "sequence": …, "quote": …}]';
  return [
    `<!-- botholomew:brief ${id} -->`,
    ...parts.map(defuseMentions),
    ANSWER_WITH_JSON,
    `Its JSON Schema: ${JSON.stringify(PROPOSAL_SCHEMA)}`,
    `Its shape: {"brief": "${id}", "facts": [{"logical_path": …, "kind": …, "content": …, ${evidence}}]}`,
    'With nothing to keep, give "brief" alone.',
    `<!-- botholomew:end ${id} -->`,
  ].join("\n\n");
}

function renderSection(title: string, data: string): string {
  return `## ${title}\n\n${data === "" ? "None." : fence(data)}`;
}

function renderPrompts(prompts: Prompt[], room: number = Number.POSITIVE_INFINITY): string {
  let left = room;
  const shown = prompts.map(({ name, locked, body_line, text }): string => {
    if (text.length > left) return `prompt ${name} (too long to show, so leave it as it is)`;
    left -= text.length;
    return `prompt ${name} (${locked ? "locked" : `editable from line ${body_line}`})\n${numberLines(text)}`;
  });
  return renderSection("Prompt files", redact(shown.join("\n\n")));
}
