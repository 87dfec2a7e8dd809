import {
  type Citation,
  FACT_KINDS,
  type Proposal,
  type ProposedFact,
  type ProposedGuard,
  type ProposedMove,
  type ProposedPromptEdit,
  type ProposedRetirement,
  type ProposedTheme,
} from "../core/proposal.ts";
import type { Rejection } from "../core/rejection.ts";
import { SCOPES } from "../core/scope.ts";
import { CONTRADICTS_SCHEMA, EVIDENCE_SCHEMA, PATCHES_SCHEMA } from "../distill/proposal-schema.ts";
import { text } from "../distill/schema.ts";
import type { ToolResult } from "./model.ts";
import { defineTool, failure, type Tool } from "./tool.ts";

/** One item, as a proposal of its own. */
export interface Change extends Pick<Rejection, "type" | "target"> {
  proposal: Proposal;
}

/** Puts a change before the verifier, and words the verdict. */
export type Submit = (change: Change) => Promise<ToolResult>;

const EVIDENCE = {
  ...EVIDENCE_SCHEMA,
  description: "The messages that show this, each with words copied exactly from it.",
};
const SCORE = {
  type: "number",
  description: "Only if unsure: how likely the person is to want it, from 0 to 1. It then waits for them.",
};
const QUOTE = text("The person's own words in this conversation that ask for or show this, copied exactly.");

export const GUARD_SCHEMA: object = {
  type: "object",
  description:
    'Only if code can check the rule, to hold calls that break it: {"action":"block","command":"git stash"}, ' +
    '{"action":"block","edit":"src/*.ts","containing":"console.log("}, {"action":"check","command":"git push","unless_ran":"make test"}. ' +
    "One trigger of command, edit, tool, stop:true. Also branch, unless_with, if_changed, unless_changed. No regexes.",
};

type Grounds = { evidence?: Citation[]; quote?: string };
type WriteInput = Omit<ProposedFact, "evidence" | "kind"> &
  Partial<Pick<ProposedFact, "kind">> &
  Grounds & { score?: number };
type EditInput = Omit<ProposedPromptEdit, "evidence" | "reason"> & { reason?: string } & Grounds;

/** None of these writes anything itself: each hands one item to `submit`. With `citeQuote`, they take a `quote` for `evidence`. */
export function writingTools(submit: Submit, citeQuote?: (quote: string) => Promise<Citation[]>): Tool[] {
  const [field, schema] = citeQuote ? ["quote", QUOTE] : ["evidence", EVIDENCE];
  const cite = async ({ evidence = [], quote }: Grounds): Promise<Citation[]> =>
    citeQuote && quote !== undefined ? citeQuote(quote) : evidence;
  return [
    defineTool({
      name: "membot_write",
      description: "Store one lasting fact in long-term memory. Writing to an existing path supersedes its entry.",
      properties: {
        logical_path: text("Names the subject and ends in .md, such as preferences/package-manager.md."),
        kind: { enum: FACT_KINDS },
        content: text("The fact, readable alone, in at most 1,000 characters."),
        expires: text("The last day on which it holds, as YYYY-MM-DD, if there is one."),
        change_note: text("Why the entry changed."),
        scope: { enum: SCOPES, description: "`user` only if they said that it is for all of their projects." },
        ...(!citeQuote && { score: SCORE }),
        guard: GUARD_SCHEMA,
        contradicts: {
          ...CONTRADICTS_SCHEMA,
          description: "In a dream, a line of the instruction files that it overrules.",
        },
        [field]: schema,
      },
      required: ["logical_path", "content", field],
      readOnly: false,
      async run({ evidence, quote, kind, score, ...rest }: WriteInput): Promise<ToolResult> {
        const byFolder = FACT_KINDS.find((name: string): boolean => rest.logical_path.startsWith(`${name}s/`));
        const fact = { ...rest, kind: kind ?? byFolder ?? "fact", evidence: await cite({ evidence, quote }) };
        const proposal = score === undefined ? { facts: [fact] } : { suggestions: [{ ...fact, score }] };
        return submit({ type: "fact", target: fact.logical_path, proposal });
      },
    }),
    defineTool({
      name: "membot_remove",
      description: "Retire an entry that was withdrawn and has no replacement. Its history is kept.",
      properties: { logical_path: text(), reason: text(), [field]: schema },
      required: ["logical_path", "reason", field],
      readOnly: false,
      async run({ logical_path, reason, ...grounds }: ProposedRetirement & Grounds): Promise<ToolResult> {
        const retire = [{ logical_path, reason, evidence: await cite(grounds) }];
        return submit({ type: "retire", target: logical_path, proposal: { retire } });
      },
    }),
    defineTool({
      name: "membot_move",
      description: "Move an entry to a better path.",
      properties: { from: text(), to: text(), reason: text(), [field]: schema },
      required: ["from", "to", "reason"],
      readOnly: false,
      async run({ from, to, reason, ...grounds }: ProposedMove & Grounds): Promise<ToolResult> {
        const moves = [{ from, to, reason, evidence: await cite(grounds) }];
        return submit({ type: "move", target: from, proposal: { moves } });
      },
    }),
    defineTool({
      name: "prompt_edit",
      description:
        "Change up to 6 lines of an unlocked prompt file, in the line numbers that prompt_read shows. Lines are " +
        "inclusive; end_line 0 inserts before start_line; empty content deletes.",
      properties: {
        name: text(),
        patches: PATCHES_SCHEMA,
        reason: text(),
        logical_path: text("The entry that the added line states, so that the line follows it."),
        [field]: schema,
      },
      required: ["name", "patches", field],
      readOnly: false,
      async run({ evidence, quote, reason = "Edited by the agent.", ...rest }: EditInput): Promise<ToolResult> {
        const edit = { ...rest, reason, evidence: await cite({ evidence, quote }) };
        return submit({ type: "prompt_edit", target: edit.name, proposal: { prompt_edits: [edit] } });
      },
    }),
  ];
}

export function guardTool(submit: Submit): Tool {
  return defineTool({
    name: "add_guard",
    description: "Guard a stored rule, by its logical_path, or a rule of the instruction files, by a quote of it.",
    properties: { logical_path: text(), quote: text(), guard: { type: "object" } },
    required: ["guard"],
    readOnly: false,
    run: (item: ProposedGuard): Promise<ToolResult> =>
      submit({ type: "guard", target: item.logical_path ?? item.quote ?? "", proposal: { guards: [item] } }),
  });
}

export function themeTool(submit: Submit): Tool {
  return defineTool({
    name: "note_theme",
    description: "Note, for the diary, something that came up again and again.",
    properties: { title: text(), evidence: EVIDENCE },
    required: ["title", "evidence"],
    readOnly: false,
    run: (theme: ProposedTheme): Promise<ToolResult> =>
      submit({ type: "theme", target: theme.title, proposal: { themes: [theme] } }),
  });
}

export function refusal(change: Change, rejections: Pick<Rejection, "reason" | "detail">[]): ToolResult {
  const reasons = rejections.map(({ reason, detail }: (typeof rejections)[number]): string => `(${reason}) ${detail}`);
  return failure(`Refused ${change.target}: ${[...new Set(reasons)].join(" ")}`);
}
