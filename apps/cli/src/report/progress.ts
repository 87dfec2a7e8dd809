import type { DreamEvent, Phase } from "@botholomew/dream";
import { printNote, safeLine, showStatus } from "../terminal/output.ts";

const DOING: Record<Phase, string> = {
  recall: "Recalling threads",
  distill: "Distilling",
  "self-edit": "Working out the changes",
  report: "Writing the report",
};

/** One line that is rewritten on a terminal. Elsewhere, as under cron, a plain line for each piece of work. */
export function showProgress(event: DreamEvent): void {
  if (process.stderr.isTTY) showStatus(event.type === "phase" ? `${DOING[event.phase]}…` : event.message);
  else noteProgress(event);
}

export function noteProgress(event: DreamEvent): void {
  if (event.type === "progress") printNote(safeLine(event.message));
}
