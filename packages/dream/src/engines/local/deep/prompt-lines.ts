import type { Prompt } from "@botholomew/prompts";
import { undated } from "../../../core/evidence.ts";
import { keywordsOf, saySame } from "../../../core/likeness.ts";
import type { ProposedPromptEdit } from "../../../core/proposal.ts";
import { byTime } from "../light/mention.ts";
import type { Proposer } from "./proposer.ts";

export const MOST_PROMPT_LINES = 3;

/** Lines for the newest standing instructions and goals that the prompts do not yet hold. */
export function promptLines({ stated }: Proposer, prompts: Prompt[], limit: number): ProposedPromptEdit[] {
  const edits: ProposedPromptEdit[] = [];
  for (const { entry, before, citation } of [...stated.values()].sort((a, b) => byTime(b.citation, a.citation))) {
    if (edits.length >= limit) break;
    const name = entry.kind === "goal" ? "goals" : entry.kind === "instruction" ? "beliefs" : null;
    const prompt = prompts.find((each) => each.name === name);
    // A line that holds the fact's earlier wording follows the fact without an edit from here.
    if (!prompt || prompt.body.includes(before) || holds(prompt, entry.content)) continue;
    const end = Math.max(prompt.body_line, prompt.text.trimEnd().split("\n").length + 1);
    edits.unshift({
      name: prompt.name,
      patches: [{ start_line: end, end_line: 0, content: `- ${entry.content}` }],
      reason: entry.kind === "goal" ? "You stated this goal." : "You gave this as a standing instruction.",
      logical_path: entry.logical_path,
      evidence: [undated(citation)],
    });
  }
  return edits;
}

function holds({ body }: Prompt, content: string): boolean {
  return body.split("\n").some((line) => saySame(keywordsOf(line.replace(/^\s*[-*]\s+/, "")), keywordsOf(content)));
}
