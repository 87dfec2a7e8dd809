import { BRIEF_LIFETIME_DAYS, type SavedBrief } from "../core/accepted.ts";
import type { Engine } from "../core/engine.ts";
import { DreamError } from "../core/errors.ts";
import type { RunOptions, WindowOptions } from "../core/options.ts";
import type { Report } from "../core/report.ts";
import type { Project } from "../project/open.ts";
import { BRIEFS } from "../project/records.ts";
import { answeredWindow } from "../recall/answered-window.ts";
import { dreamOver } from "./dream-over.ts";
import { findAnswer } from "./find-answer.ts";
import { parseProposal } from "./parse-proposal.ts";
import { withRun } from "./with-run.ts";

export interface ApplyOptions extends RunOptions, Pick<WindowOptions, "mode"> {
  /** Who answered, for the report. `external` by default. */
  engineName?: string;
}

/**
 * Verifies and applies a proposal from outside. One that names its brief is held to that snapshot and moves the cursor;
 * any other is checked against the threads as they are. `answer` may also be the text that an agent
 * printed. Throws if it is no proposal, or its brief is unknown.
 */
export async function applyProposal(project: Project, answer: unknown, options: ApplyOptions = {}): Promise<Report> {
  const proposal = await parseProposal(typeof answer === "string" ? parseText(answer) : answer);
  const brief = proposal.brief === undefined ? null : await readBrief(project, proposal.brief);
  const engine: Engine = { name: options.engineName ?? "external", propose: () => proposal };
  const mode = brief?.mode ?? options.mode;
  const setting = { ...options, engine, mode, patternDays: brief?.pattern_days, queue: true };
  return withRun(project, setting, (run) => dreamOver(project, run, answeredWindow(run, proposal, brief), setting));
}

/** Applying the wrong file is an easy slip, so it gets words of its own. */
function parseText(text: string): unknown {
  if (!/^<!-- botholomew:brief /m.test(text)) return findAnswer(text);
  throw new DreamError("invalid_proposal", "This is not a proposal: it holds the brief itself.", {
    hint: "Apply the agent's answer alone.",
  });
}

async function readBrief(project: Project, id: string): Promise<SavedBrief> {
  const brief = await BRIEFS.read(project.knowledge, id);
  if (brief) return brief;
  throw new DreamError("unknown_brief", "The proposal names a brief that this project does not know.", {
    hint: `Briefs are kept for ${BRIEF_LIFETIME_DAYS} days. Make a new one, or remove "brief" to check against the threads as they are.`,
  });
}
