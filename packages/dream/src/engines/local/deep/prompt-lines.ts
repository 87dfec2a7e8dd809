import type { Prompt } from "@botholomew/prompts";
import type { ProposedPromptEdit } from "../../../core/proposal.ts";
import { undated } from "../light/mention.ts";
import { saysTheSame } from "../meaning/compare.ts";
import { meaningOf } from "../meaning/meaning.ts";
import type { Touched } from "./proposer.ts";
import type { Item } from "./subjects.ts";

export const MOST_PROMPT_LINES = 3;

/** Lines for the newest standing instructions and goals that the prompts do not yet hold. */
export function promptLines(touched: Touched[], prompts: Prompt[], limit: number): ProposedPromptEdit[] {
  const edits: ProposedPromptEdit[] = [];
  for (const { item, before, stated } of touched.toSorted((a, b) => b.item.as_of.localeCompare(a.item.as_of))) {
    if (edits.length >= limit) break;
    const name = item.kind === "goal" ? "goals" : item.kind === "instruction" ? "beliefs" : null;
    const prompt = prompts.find((each) => each.name === name);
    // A line that holds the fact's earlier wording follows the fact without an edit from here.
    if (!stated || !prompt || (before !== null && prompt.body.includes(before)) || holds(prompt, item)) continue;
    const end = Math.max(prompt.body_line, prompt.text.trimEnd().split("\n").length + 1);
    edits.unshift({
      name: prompt.name,
      patches: [{ start_line: end, end_line: 0, content: `- ${item.content}` }],
      reason: item.kind === "goal" ? "You stated this goal." : "You gave this as a standing instruction.",
      logical_path: item.logical_path,
      evidence: [undated(stated)],
    });
  }
  return edits;
}

function holds({ body }: Prompt, { kind, content, meaning }: Item): boolean {
  const lines = body.split("\n").map((line) => line.replace(/^\s*[-*]\s+/, "").trim());
  return body.includes(content) || lines.some((line) => line !== "" && saysTheSame(meaningOf(kind, line), meaning));
}
