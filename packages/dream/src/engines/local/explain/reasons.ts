import type { Effect } from "../deep/proposer.ts";
import type { DropReason, Flaw } from "../light/mention.ts";
import type { ExplainedStatement } from "./explanation.ts";

export const REASONS: Record<DropReason | Flaw | "origin", string> = {
  question: "It is a question.",
  hypothetical: "It is a supposition, a joke or part of a role play.",
  vague: "It names nothing in particular.",
  fragment: "It leans on the rest of the conversation, and would make no sense alone.",
  errand: 'It asks for one thing to be done, and does not say "always" or "from now on".',
  remark: "It was said in the midst of work, and is not worded as a rule, a decision or a preference.",
  doubted: "What was said around it puts it in doubt.",
  withdrawn: "It was withdrawn later in its conversation.",
  temporary: "It is meant only for the task or the conversation at hand.",
  pasted: "It seems to be code, a log, quoted text or part of a document.",
  secret: "It holds a secret, which is never stored.",
  unlikely: 'It does not read as a lasting preference, rule, decision, goal or fact. To keep it, say "Remember that…".',
  origin: "No person said it. The words of the assistant, of tools and of scheduled prompts are not evidence.",
};

export const EFFECTS: Record<Effect, Pick<ExplainedStatement, "verdict" | "reason">> = {
  known: { verdict: "kept", reason: "The entry cites this message." },
  reinforced: { verdict: "kept", reason: "The entry says the same, and saying it again adds evidence." },
  stored: { verdict: "accepted", reason: "A dream that reads it stores a new entry." },
  updated: { verdict: "accepted", reason: "A dream that reads it writes the entry's next version." },
  retired: { verdict: "accepted", reason: "A dream that reads it retires the entry." },
  finished: { verdict: "accepted", reason: "A dream that reads it marks the goal as done." },
  waits: { verdict: "waiting", reason: "It may end a stored entry, so it waits for review." },
  superseded: { verdict: "dropped", reason: "Its entry has since been replaced or retired." },
  echo: { verdict: "dropped", reason: "An agent's note cannot add to this entry, or overrule it." },
  unmatched: { verdict: "dropped", reason: "It does not certainly end any one entry." },
};
