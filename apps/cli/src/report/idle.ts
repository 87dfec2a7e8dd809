import { listRuns, type Project, type Report } from "@botholomew/dream";
import { isAuditThread } from "@botholomew/threads";
import { findHistory } from "@botholomew/threads/import";
import { AGENT_SOURCES } from "@botholomew/threads/sources";
import type { Config } from "../config/read.ts";
import { whereabouts } from "../project.ts";
import { count } from "../terminal/output.ts";

const CONNECT = "`botholomew setup --agents NAME` connects an agent, and learns from its conversations here.";

/** Gives a dream that found nothing to read a `reason`: why that is, and what would bring it something. */
export async function explainIdle(project: Project, config: Config, report: Report): Promise<Report> {
  const { status, reviewed, unread_history } = report;
  if ((status !== "nothing_new" && status !== "dry_run") || reviewed.messages > 0 || unread_history) return report;
  return { ...report, reason: await describeIdle(project, config) };
}

export async function describeIdle(project: Project, config: Config): Promise<string> {
  // Listing the threads is slow in a large project, where some dream has nearly always read one.
  const hasConversations =
    (await listRuns(project)).some(({ reviewed }) => reviewed.messages > 0) ||
    (await project.threads.list()).some((thread) => !isAuditThread(thread));
  if (!hasConversations) return `This project has no conversations yet. ${await adviseOnFirst(project, config)}`;
  // A repository's threads come only by import, where an agent's own folder has an agent that writes them.
  const isCutOff = config.dream_sources.length === 0 && project.filesDir !== project.dir;
  const read = "No message in that time is unread. `botholomew dream --since 7d` reads the last week again.";
  return isCutOff ? `${read} No new conversation is imported here: ${CONNECT}` : read;
}

async function adviseOnFirst(project: Project, { dream_sources: sources }: Config): Promise<string> {
  const history = await findHistory(whereabouts(project));
  const found = history.find(({ source }) => AGENT_SOURCES.some((agent) => agent === source));
  if (found)
    return `\`botholomew thread import ${found.source}\` brings in the ${count(found.conversations, "conversation")} found for this folder.`;
  if (sources.length > 0) return `Have one in this folder with ${sources.join(" or ")}, and the next dream reads it.`;
  return `${CONNECT} \`botholomew thread import --help\` lists the other histories that can be brought in.`;
}
