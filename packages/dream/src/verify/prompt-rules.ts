import { type Patch, type Prompt, PromptError, patchPrompt } from "@botholomew/prompts";
import { redact } from "@botholomew/threads/redact";
import { citeSame } from "../core/evidence.ts";
import { MAX_PROMPT_CHARACTERS } from "../core/limits.ts";
import { addedLines, findPrompt, linesOf } from "../core/prompt-lines.ts";
import type { ProposedFact, ProposedPromptEdit } from "../core/proposal.ts";
import { fingerprint } from "../core/text.ts";
import { type Basis, type Grounds, ground, PERSON } from "./evidence-rules.ts";
import { type Fault, faultIf, isFault } from "./fault.ts";
import { notRefused } from "./refusal-rule.ts";
import { supported } from "./support-rules.ts";
import { noRedactionMark, notBlank, safeText } from "./text-rules.ts";

export interface AcceptedEdit {
  prompt: Prompt;
  edit: ProposedPromptEdit;
  grounds: Grounds;
}

export interface PromptBasis extends Basis {
  /** As the engine was shown them. */
  prompts: Prompt[];
  /** The fingerprint of each prompt as the engine saw it, if that was a while ago. */
  promptsSeen?: Record<string, string>;
  /** The dream's accepted edits, of this batch and those before it. */
  edits: AcceptedEdit[];
  /** The facts of this batch that were too old to be stored, and so are too old for a prompt. */
  stale: ProposedFact[];
}

/** In one prompt, in one dream. */
const MAX_PROMPT_LINES = 6;

/** Null means that the prompt already says so. */
export function weighPromptEdit(edit: ProposedPromptEdit, basis: PromptBasis): AcceptedEdit | Fault | null {
  if (isOvertaken(edit, basis.stale))
    return { reason: "stale", detail: "The fact that it states has been overtaken by newer evidence." };
  const prompt = findPrompt(basis.prompts, edit.name);
  if (!prompt) return { reason: "unknown_prompt", detail: "There is no readable prompt of that name." };
  const grounds = ground(edit.evidence, PERSON, basis);
  if (isFault(grounds)) return grounds;
  const added = addedLines(edit.patches);
  const earlier = basis.edits.filter((other) => other.prompt.name === prompt.name);
  const others = earlier.filter((other) => other.prompt === prompt).flatMap((other) => other.edit.patches);
  if (addsNothing(prompt, edit.patches, others)) return null;
  const accepted = { prompt, edit, grounds };
  const changed = basis.promptsSeen !== undefined && basis.promptsSeen[prompt.name] !== fingerprint(prompt.text);
  return (
    faultIf(prompt.locked, "prompt_locked", "The prompt is locked, so it was skipped.") ??
    faultIf(changed, "conflict", "The prompt has changed since the brief was made.") ??
    notBlank(edit.reason, "reason") ??
    safeText(edit.reason, edit.patches.map((patch) => patch.content).join("\n")) ??
    noRedactionMark(added.join("\n")) ??
    notRefused(basis.refusals, { act: "prompt", texts: added, ...grounds }) ??
    fitsPrompt(prompt, [...others, ...edit.patches]) ??
    fewLines(countLines([...earlier.flatMap((other) => other.edit.patches), ...edit.patches])) ??
    sparesSecrets(prompt, edit.patches) ??
    (added.length > 0 ? supported({ content: added.join("\n") }, grounds, basis) : undefined) ??
    accepted
  );
}

function isOvertaken({ logical_path, evidence }: ProposedPromptEdit, stale: ProposedFact[]): boolean {
  const old = stale.filter((fact) => (logical_path ?? fact.logical_path) === fact.logical_path);
  return evidence.length > 0 && evidence.every((cited) => old.some((fact) => citeSame([cited], fact.evidence)));
}

function countLines(patches: Patch[]): number {
  return patches.reduce((sum, patch) => sum + Math.max(linesOf(patch.content).length, removedBy(patch)), 0);
}

function removedBy({ start_line, end_line }: Patch): number {
  return end_line === 0 ? 0 : end_line - start_line + 1;
}

function addsNothing(prompt: Prompt, patches: Patch[], others: Patch[]): boolean {
  const present = new Set([...linesOf(prompt.body), ...addedLines(others)]);
  const added = addedLines(patches);
  return added.length > 0 && patches.every((patch) => patch.end_line === 0) && added.every((line) => present.has(line));
}

function fewLines(lines: number): Fault | undefined {
  return faultIf(
    lines > MAX_PROMPT_LINES,
    "edit_too_large",
    `A dream may change ${MAX_PROMPT_LINES} lines of a prompt; this makes ${lines}.`,
  );
}

function fitsPrompt(prompt: Prompt, patches: Patch[]): Fault | undefined {
  try {
    const { length } = patchPrompt(prompt, patches).text;
    const tooLong = length > MAX_PROMPT_CHARACTERS && length > prompt.text.length;
    return faultIf(tooLong, "prompt_too_large", `It would grow the prompt past ${MAX_PROMPT_CHARACTERS} characters.`);
  } catch (error) {
    if (!(error instanceof PromptError)) throw error;
    return { reason: "invalid_patch", detail: error.message };
  }
}

/** The engine saw the prompt with its secrets removed, and a replaced line is kept in the journal. */
function sparesSecrets(prompt: Prompt, patches: Patch[]): Fault | undefined {
  const [real, seen] = [linesOf(prompt.text), linesOf(redact(prompt.text))];
  const hidden = (line: string, index: number): boolean =>
    line !== seen[index] &&
    patches.some(({ start_line, end_line }) => start_line <= index + 1 && index + 1 <= end_line);
  return faultIf(
    real.length !== seen.length || real.some(hidden),
    "secret",
    "The prompt holds a secret there. Remove it by hand.",
  );
}
