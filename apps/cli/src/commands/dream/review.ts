import { approveDream, type DreamDetails, type NumberedItem, rejectDream, showDream } from "@botholomew/dream";
import { withProject } from "../../project.ts";
import { printReport } from "../../report/print.ts";
import { renderEntryChange, renderPromptChange } from "../../report/terminal.ts";
import { describeTally, describeTime, writerOf } from "../../report/wording.ts";
import { count, joinParts, printResult, safeLine, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

type IdArgs = GlobalArgs & { id: string };

export async function showCommand(args: IdArgs): Promise<void> {
  printResult(args, await withProject(args, (project) => showDream(project, args.id)), renderDetails);
}

export async function approveCommand(args: IdArgs & { only?: number[] }): Promise<void> {
  printReport(args, await withProject(args, (project) => approveDream(project, args.id, { only: args.only })));
}

export async function rejectCommand(args: IdArgs): Promise<void> {
  const details = await withProject(args, (project) => rejectDream(project, args.id));
  const what = `dream ${details.id}, with ${count(details.items.length, "item")}`;
  printResult(args, details, `Rejected ${what}. Only newer evidence can bring them back.`);
}

function renderDetails({ id, status, started_at, engine, reviewed, items, themes }: DreamDetails): string {
  const next = {
    pending: `To apply: \`botholomew dream approve ${id}\`, with --only 1,3 for some items. To drop it: \`botholomew dream reject ${id}\``,
    applied: `To undo: \`botholomew dream undo ${id}\``,
    undone: "It has been undone.",
    rejected: "It was rejected.",
  }[status];
  const writer = writerOf({ engine, reviewed });
  const source = writer ? `by ${writer}` : `${safeLine(engine)} engine, ${describeTally(reviewed)}`;
  return joinParts("\n\n", [
    `${style("bold", `${writer ? "Change" : "Dream"} ${id}`)}: ${status}\n${describeTime(started_at)}, ${source}`,
    items.length > 0 ? items.map(renderItem) : "No fact or prompt edit of its own: it only keeps files up to date.",
    themes.map((theme) => `Theme: ${safeLine(theme.title)}`),
    next,
  ]);
}

function renderItem(item: NumberedItem): string {
  const text = item.type === "entry" ? renderEntryChange(item, Infinity) : renderPromptChange(item, Infinity);
  const label = `${item.number}. `;
  return style("bold", label) + text.replaceAll("\n", `\n${" ".repeat(label.length)}`);
}
