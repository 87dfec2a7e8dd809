import { applyReview, editKnowledge, listReview, type Project, type Report, readStatus } from "@botholomew/dream";
import { hideForgotten, scopedKnowledge } from "@botholomew/dream/internal";
import { parseTime } from "@botholomew/threads";
import { importThreads } from "@botholomew/threads/import";
import { runDream } from "../commands/dream/run.ts";
import type { Config } from "../config/read.ts";
import { chooseEngine } from "../engine.ts";
import { ALL_TIME, hasReadNothing } from "../pass/pass.ts";
import { whereabouts } from "../project.ts";
import { describeTally } from "../report/wording.ts";
import { interruptibly } from "../terminal/interrupt.ts";
import { count, printWarning } from "../terminal/output.ts";
import { startBar } from "../terminal/progress-bar.ts";
import { confirm, type Dialog } from "./dialog.ts";
import { describeDream } from "./summary.ts";
import type { Survey } from "./survey.ts";

const PAID_SPAN = "14d";

interface Learned {
  imported: { source: string; threads: number; messages: number }[];
  dream: Report | null;
  entries: number;
  /** For `dream review`. */
  waiting: number;
  dream_hours: number | null;
}

/** Imports the history of a project that has just been connected, dreams on it, and offers a review. */
export async function learn(dialog: Dialog, project: Project, config: Config, found: Survey): Promise<Learned> {
  const imported = await importHistory(project, config, found);
  await hideForgotten(project);
  const parts = imported.flatMap(({ source, threads }) =>
    threads ? `${count(threads, "conversation")} from ${source}` : [],
  );
  if (imported.length > 0)
    dialog.tell(parts.length > 0 ? `Imported ${parts.join(", ")}.` : "There was nothing new to import.");
  const dream = await dreamOnce(dialog, project, config, found);
  for (const warning of dream?.warnings ?? []) printWarning(warning);
  if (dream) dialog.tell(describeDream(dream));
  await askToReview(dialog, project);
  // With no edit, this renders a file that has just been chosen for publishing.
  if (config.dream_publish.length > 0) await editKnowledge(project, []);
  await project.threads.index({ waitMs: 0 });
  const entries = (await scopedKnowledge(project, "project").list()).filter(({ kind }) => kind !== "reflection").length;
  const waiting = (await listReview(project)).length;
  return { imported, dream, entries, waiting, dream_hours: config.hook_dream_hours ?? null };
}

async function importHistory(project: Project, config: Config, found: Survey): Promise<Learned["imported"]> {
  const imported: Learned["imported"] = [];
  for (const source of config.dream_sources.filter((name) => found.history.some((each) => each.source === name))) {
    const bar = startBar();
    const report = await importThreads(project.threads, {
      source,
      ...whereabouts(project),
      onProgress: ({ done, total }) => bar.show(`Importing from ${source}`, done, total),
    }).finally(bar.clear);
    for (const { file, message } of report.problems) printWarning(`Skipped part of ${file}: ${message}`);
    imported.push({ source, threads: report.threads.length, messages: report.messages_added });
  }
  return imported;
}

/**
 * The first dream goes back through the history, and a later one reads only what is new. What a free one reads is still
 * unread for a model. Null if none was run.
 */
async function dreamOnce(dialog: Dialog, project: Project, config: Config, found: Survey): Promise<Report | null> {
  const { name } = await chooseEngine(project, config, {});
  const isFree = name === "local";
  const isFirst = await hasReadNothing(project);
  const since = dialog.args.since ?? (isFirst ? (isFree ? ALL_TIME : PAID_SPAN) : undefined);
  const hasMemory = found.history.some(({ source }) =>
    config.dream_sources.some((name) => source === `${name}-memory`),
  );
  if (!hasMemory && (await project.threads.list({ type: "chat_session", limit: 1 })).length === 0) return null;
  if (!isFree) {
    const question = `${name} will read ${await describeReading(project, name, since)}.`;
    if (!dialog.asks) dialog.tell(question);
    if (!(dialog.asks ? await confirm(`${question} Start now?`) : dialog.args.engine !== undefined)) {
      dialog.tell(`No dream was run. \`botholomew dream${since ? ` --since ${since}` : ""}\` runs it.`);
      return null;
    }
  }
  return interruptibly((signal) => runDream(project, config, { since, leaveUnread: isFree }, signal));
}

async function askToReview(dialog: Dialog, project: Project): Promise<void> {
  const { args } = dialog;
  const items = await listReview(project, { all: true });
  if (items.length === 0 || args.json || !process.stdin.isTTY || !process.stdout.isTTY) return;
  const waiting = items.filter(({ source }) => source !== "stored").length;
  const question =
    waiting > 0
      ? `${count(waiting, "more thing is", "more things are")} worth a look, and no agent sees one until you keep it. Review now, one key each?`
      : "Review what was learned, one key each?";
  if (!(args.review ?? (dialog.asks && (await confirm(question, waiting > 0))))) return;
  const { walk } = await import("../review/walk.ts");
  const choices = await walk(items, project.teamDir !== undefined);
  const { kept, dropped, refused, warnings } = await applyReview(project, choices);
  for (const warning of [...warnings, ...refused.map(({ detail }) => detail)]) printWarning(warning);
  dialog.tell(`Kept ${kept.length}, and dropped ${dropped.length}.`);
}

async function describeReading(project: Project, name: string, since: string | undefined): Promise<string> {
  if (since === undefined)
    return `the ${describeTally((await readStatus(project, { engine: { name } })).unread)} that no model has read`;
  const { threads } = project;
  const recent = await threads.list({ type: "chat_session", since: parseTime(since) });
  let characters = 0;
  for (const { id } of recent)
    for (const { kind, content } of (await threads.read(id)).messages)
      characters += kind === "message" ? content.length : 0;
  const tokens = Math.max(1, Math.round(characters / 4000)) * 1000;
  return `${count(recent.length, "conversation")}, in which about ${count(tokens, "token")} were said`;
}
