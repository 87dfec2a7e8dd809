import type { Project, ReviewChoice, ReviewItem } from "@botholomew/dream";
import { applyReview, listReview, listSuggestions } from "@botholomew/dream";
import type { GlobalArgs } from "../commands/command.ts";
import { printError } from "../errors.ts";
import { withProject } from "../project.ts";
import { noteProgress } from "../report/progress.ts";
import { printResult, printWarning } from "../terminal/output.ts";
import { type ChoiceFlags, parseChoices } from "./flags.ts";
import { renderListing, renderOutcome } from "./render.ts";

const NOTHING_WAITS = "Nothing waits for review. `botholomew dream review --all` goes through what is stored.";
/** How many suggestions are shown at a time. */
const PAGE = 10;
const FLAGS = `Without a terminal, give ids to \`botholomew dream review\`:
  --keep ID…   --drop ID…   --move ID…   --share ID…   --edit ID --text TEXT`;

export function reviewCommand(args: GlobalArgs & ChoiceFlags & { all?: boolean; list?: boolean }): Promise<void> {
  return withProject(args, async (project) => {
    if ([args.keep, args.drop, args.move, args.share, args.edit, args.text].some((flag) => flag !== undefined))
      return conclude(project, args, parseChoices(args, await listReview(project, { all: true })));
    const items = await listReview(project, { all: args.all });
    const none = args.all ? "Nothing is stored, and nothing waits." : NOTHING_WAITS;
    if (args.list || args.json || items.length === 0 || !process.stdin.isTTY || !process.stdout.isTTY)
      return printResult(args, items, (): string => (items.length > 0 ? `${renderListing(items)}\n\n${FLAGS}` : none));
    const { walk } = await import("./walk.ts");
    await conclude(project, args, await walk(items, project.teamDir !== undefined));
  });
}

export function suggestionsCommand(args: GlobalArgs & { accept?: string[]; dismiss?: string[] }): Promise<void> {
  return withProject(args, async (project) => {
    const { accept: keep, dismiss: drop } = args;
    const items = (await listReview(project)).filter((item) => item.source === "suggestion");
    if (keep || drop) await conclude(project, args, parseChoices({ keep, drop }, items));
    else printResult(args, await listSuggestions(project), renderSuggestions(items));
  });
}

function renderSuggestions(items: ReviewItem[]): string {
  if (items.length === 0) return "No suggestion is waiting.";
  const next = "`botholomew dream review` goes through them, one key each. Or add --accept ID… or --dismiss ID…";
  const more = items.length > PAGE ? `${items.length - PAGE} more follow once these are decided. ` : "";
  return `${renderListing(items.slice(0, PAGE))}\n\n${more}No agent sees these until you accept them.\n${next}`;
}

async function conclude(project: Project, args: GlobalArgs, choices: ReviewChoice[]): Promise<void> {
  const report = await applyReview(project, choices, { onEvent: noteProgress });
  const waiting = (await listReview(project)).length;
  for (const warning of report.warnings) printWarning(warning);
  printResult(args, { ...report, waiting }, renderOutcome);
  for (const { id, detail } of report.refused) printError({ message: `Item ${id}: ${detail}`, hint: null });
  if (report.refused.length > 0) process.exitCode = 1;
}
