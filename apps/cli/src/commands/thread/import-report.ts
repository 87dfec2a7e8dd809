import type { ImportReport } from "@botholomew/threads/import";
import { count, joinParts, renderList, safe, style } from "../../terminal/output.ts";

type Reason = keyof ImportReport["skipped"];

const REASONS: [reason: Reason, unit: string, why: string][] = [
  ["unchanged", "log", "unchanged since the last import"],
  ["other_project", "log", "recorded in other folders"],
  ["no_folder", "log", "with no recorded folder"],
  ["empty", "log", "with nothing to keep"],
  ["dream", "log", "of a dream"],
  ["deleted", "conversation", "that you deleted"],
  ["already_imported", "message", "already here, or replayed"],
  ["injected", "record", "that the tool added itself, such as reminders and summaries"],
  ["rewound", "message", "rewound"],
  ["incomplete", "last line", "still being written"],
  ["unknown", "record", "not understood"],
];

export function renderImport(report: ImportReport, projectDir: string): string {
  const { source, since, messages_withdrawn: withdrawn = 0 } = report;
  const skipped = REASONS.flatMap(([reason, unit, why]): string[] => {
    const amount = report.skipped[reason];
    return amount ? [`${count(amount, unit)} ${why}`] : [];
  });
  const elsewhere = "\nIf the project was moved, or the logs come from another machine, name them or take them all:";
  return joinParts("\n", [
    renderHeadline(report, projectDir),
    renderList("Skipped:", skipped),
    withdrawn > 0 &&
      `Withdrew ${count(withdrawn, "earlier message")}, rewound or not a person's after all. The next dream retires any fact that rests only there.`,
    since && `\nTo learn from them: ${style("bold", `botholomew dream --since ${since.slice(0, 10)}`)}`,
    matchedNothing(report) &&
      renderList(elsewhere, [`botholomew thread import ${source} PATH`, `botholomew thread import ${source} --all`]),
  ]);
}

function renderHeadline(report: ImportReport, projectDir: string): string {
  const { source, threads, messages_added, user_messages_added } = report;
  if (matchedNothing(report))
    return safe(`No ${source} conversation in ${report.places.join(" or ")} was recorded in ${projectDir}.`);
  if (messages_added === 0) return `Nothing new from ${source}.`;
  const created = threads.filter((thread): boolean => thread.created).length;
  const grown = threads.length - created;
  const into = [created && count(created, "new thread"), grown && count(grown, "earlier thread")].filter(Boolean);
  const typed = source === "notes" ? "" : ` A person typed ${user_messages_added.toLocaleString("en-US")} of them.`;
  return `Imported ${count(messages_added, "message")} from ${source} into ${into.join(" and ")}.${typed}`;
}

function matchedNothing({ skipped, messages_added }: ImportReport): boolean {
  const { other_project, no_folder, ...matched } = skipped;
  return Boolean(other_project || no_folder) && messages_added === 0 && Object.keys(matched).length === 0;
}
