import type { Prompt } from "@botholomew/prompts";
import { findPrompt } from "../core/prompt-lines.ts";
import type { Citation } from "../core/proposal.ts";
import type { Project } from "../project/open.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import { projectThreads } from "../recall/reader.ts";
import { citeQuote } from "../remember/cite.ts";
import { applyWrite, type WriteOptions } from "../remember/write.ts";
import { knowledgeTools } from "./knowledge.ts";
import type { ToolResult } from "./model.ts";
import { promptReadTool } from "./prompts.ts";
import { recallTool } from "./recall.ts";
import { threadTools } from "./threads.ts";
import { type Tool, text } from "./tool.ts";
import { type Change, CITING_EVIDENCE, type Citing, type Grounds, refusal, writingTools } from "./writing.ts";

export interface AgentToolsOptions extends WriteOptions {
  /** Adds the writing tools. Each write is a proposal of one item: verified, journalled and undoable. */
  writes?: boolean;
  /** The conversation in hand. The writing tools then take a `quote` of the person's words in it, for `evidence`. */
  threadId?: string;
  /** Without `threadId`, finds the conversation in progress, or the end of its id, so that `recall` leaves it out. */
  findCurrent?(): Promise<string | undefined>;
}

/** The thread, knowledge and prompt tools over a project. They show no secrets and no dream's own threads. */
export function agentTools(project: Project, options: AgentToolsOptions = {}): Tool[] {
  const { writes = false, threadId, ...rest } = options;
  const textsRead = new Map<string, string>();
  const reading = [
    recallTool(project, options.findCurrent ?? (async () => threadId)),
    ...threadTools(projectThreads(project), project.now),
    ...knowledgeTools(scopedKnowledge(project)),
    promptReadTool(
      (): Promise<Prompt[]> => project.prompts.list(),
      (prompt: Prompt): void => void textsRead.set(prompt.name, prompt.text),
    ),
  ];
  if (!writes) return reading;

  async function submit(change: Change): Promise<ToolResult> {
    const prompt = change.type === "prompt_edit" && findPrompt(await project.prompts.list(), change.target);
    if (prompt && textsRead.get(prompt.name) !== prompt.text) {
      const detail = "Its line numbers may have changed. Read it with prompt_read, then edit it.";
      return refusal(change, [{ reason: "conflict", detail }]);
    }
    return applyChange(project, change, rest, threadId !== undefined);
  }

  return [...reading, ...writingTools(submit, threadId ? citingPerson(project, threadId) : CITING_EVIDENCE)];
}

async function applyChange(
  project: Project,
  change: Change,
  options: WriteOptions,
  dictated: boolean,
): Promise<ToolResult> {
  const { id, status, rejected, stored } = await applyWrite(project, async () => change.proposal, options, {
    author: "agent",
    dictated,
  });
  if (rejected.length > 0) return refusal(change, rejected);
  const done = (content: string): ToolResult => ({ content, isError: false });
  if (status === "unchanged") return done(`Nothing to change: ${change.target} is already so.`);
  if (status === "pending") return done(`${change.target} waits for approval: botholomew dream approve ${id}`);
  const [entry] = stored;
  const what = entry ? `${entry.logical_path} ${entry.action}` : `${change.target} edited`;
  return done(`${what}. To undo: botholomew dream undo ${id}`);
}

function citingPerson(project: Project, threadId: string): Citing {
  return {
    field: "quote",
    schema: text("The person's own words in this conversation that ask for or show this, copied exactly."),
    cite: async ({ quote }: Grounds): Promise<Citation[]> =>
      quote === undefined ? [] : (await citeQuote(project, threadId, quote)).evidence,
  };
}
