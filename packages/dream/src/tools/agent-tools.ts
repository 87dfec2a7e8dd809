import type { Prompt } from "@botholomew/prompts";
import { findPrompt } from "../core/prompt-lines.ts";
import type { Proposal } from "../core/proposal.ts";
import type { Project } from "../project/open.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import { projectThreads } from "../recall/reader.ts";
import { citeQuote } from "../remember/cite.ts";
import { applyWrite, type WriteOptions, type WriteReport } from "../remember/write.ts";
import { knowledgeTools } from "./knowledge.ts";
import type { ToolResult } from "./model.ts";
import { promptReadTool } from "./prompts.ts";
import { recallTool } from "./recall.ts";
import { threadTools } from "./threads.ts";
import { success, type Tool } from "./tool.ts";
import { type Change, refusal, writingTools } from "./writing.ts";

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
    const writer = { author: "agent", dictated: threadId !== undefined } as const;
    const propose = async (content?: string): Promise<Proposal> =>
      content ? { facts: change.proposal.facts?.map((fact) => ({ ...fact, content })) } : change.proposal;
    return answer(change, await applyWrite(project, propose, rest, writer));
  }

  if (!threadId) return [...reading, ...writingTools(submit)];
  return [...reading, ...writingTools(submit, async (quote) => (await citeQuote(project, threadId, quote)).evidence)];
}

function answer(change: Change, { id, status, rejected, stored, warnings }: WriteReport): ToolResult {
  if (rejected.length > 0) return refusal(change, rejected);
  if (status === "unchanged") return success(`Nothing to change: ${change.target} is already so.`);
  if (status === "pending") return success(`${change.target} waits for approval: botholomew dream approve ${id}`);
  if (status === "suggested") return success(`${change.target} waits as a suggestion: botholomew dream review`);
  const [entry] = stored;
  const what = entry ? `${entry.logical_path} ${entry.action}` : `${change.target} edited`;
  return success([`${what}. To undo: botholomew dream undo ${id}`, ...warnings].join("\n"));
}
