import { parseTime } from "@botholomew/threads";
import type { RunOptions, WindowOptions } from "../core/options.ts";
import { MODES, type Mode } from "../core/snapshot.ts";
import { applyProposal } from "../distill/apply-proposal.ts";
import { createBrief } from "../distill/create-brief.ts";
import { integer, text } from "../distill/schema.ts";
import type { Project } from "../project/open.ts";
import type { ToolResult } from "./model.ts";
import { data, defineTool, failure, success, type Tool } from "./tool.ts";

type Options = RunOptions & WindowOptions;
type BriefInput = { since?: string; mode?: Mode; page?: number };

/** The latest brief, and the numbers of its pages that have not been handed out. */
interface Reading {
  id: string | null;
  pages: string[];
  unread: Set<number>;
}

/** Agents cut a long tool result short, so a brief comes in pages of about 10,000 tokens. */
const PAGE_BYTES = 30_000;

/** `dream_brief` and `dream_apply`, with which the agent that holds them does the dreaming. */
export function dreamingTools(project: Project, options: Options = {}): Tool[] {
  const reading: Reading = { id: null, pages: [], unread: new Set() };
  return [brief(project, options, reading), apply(project, options, reading)];
}

function brief(project: Project, options: Options, reading: Reading): Tool {
  return defineTool({
    name: "dream_brief",
    description:
      "Begin a dream: get instructions and a digest of the conversations not yet reviewed. Read every page, work " +
      "out the JSON that it asks for, and pass that to dream_apply.",
    properties: {
      since: text("Review all from this time on, read before or not: an ISO date, or a span such as 7d."),
      mode: { enum: MODES },
      page: integer(1, "A later page of the brief in hand. Page 1 begins a new brief."),
    },
    readOnly: false,
    async run({ since, mode = options.mode, page = 1 }: BriefInput): Promise<ToolResult> {
      if (page > 1) return turnTo(reading, page);
      const start = since ? parseTime(since, { now: project.now() }) : options.since;
      const { id, text, reviewed, owed } = await createBrief(project, { ...options, since: start, mode });
      if (reviewed.messages === 0 && mode !== "organize") return success("There is nothing new to review.");
      const more =
        owed.messages > 0 ? ` Then begin a new brief, with no \`since\`, for the ${owed.messages} messages left.` : "";
      reading.id = id;
      reading.pages = paginate(`${text}\n\nPass that object to dream_apply as \`proposal\`.${more}`);
      reading.unread = new Set(reading.pages.map((_: string, index: number): number => index + 1));
      return turnTo(reading, 1);
    },
  });
}

function turnTo({ pages, unread }: Reading, page: number): ToolResult {
  const content = pages[page - 1];
  if (content === undefined) return failure(`There is no page ${page}. Leave \`page\` out to begin a new brief.`);
  unread.delete(page);
  const next = `\n[Page ${page} of ${pages.length}. Call dream_brief with {"page": ${page + 1}} before you answer.]`;
  return success(page < pages.length ? content + next : content);
}

function paginate(text: string): string[] {
  const pages: string[] = [];
  let room = 0;
  for (const line of text.split(/(?<=\n)/)) {
    const size = Buffer.byteLength(line);
    if (size > room) {
      pages.push("");
      room = PAGE_BYTES;
    }
    pages[pages.length - 1] += line;
    room -= size;
  }
  return pages;
}

function apply(project: Project, options: Options, reading: Reading): Tool {
  return defineTool({
    name: "dream_apply",
    description:
      "Verify and apply the proposal that dream_brief asked for. The report lists each refused item and why; " +
      "corrected items can be sent again.",
    properties: {
      proposal: { type: "object", description: "In the schema at the end of the brief." },
      dry_run: { type: "boolean", description: "Report, and change nothing." },
    },
    required: ["proposal"],
    readOnly: false,
    async run({ proposal, dry_run }: { proposal: object; dry_run?: boolean }): Promise<ToolResult> {
      // Applying marks the whole brief as reviewed.
      if ("brief" in proposal && proposal.brief === reading.id && reading.unread.size > 0) {
        return failure(`First read the rest of the brief with dream_brief: page ${[...reading.unread].join(", ")}.`);
      }
      const report = await applyProposal(project, proposal, { ...options, dryRun: dry_run || options.dryRun });
      return { ...data(report), isError: report.status === "failed" };
    },
  });
}
