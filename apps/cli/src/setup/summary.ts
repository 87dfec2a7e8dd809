import type { Report } from "@botholomew/dream";
import { listTeamFiles, TEAM_FOLDER } from "@botholomew/dream/internal";
import { type HostName, hostOf } from "@botholomew/hosts";
import { describeTally } from "../report/wording.ts";
import { count, renderCommands, safeLine } from "../terminal/output.ts";
import type { Survey } from "./survey.ts";

const SHOWN_FACTS = 8;

export function titlesOf(agents: HostName[]): string {
  return new Intl.ListFormat("en-GB").format(agents.map((agent) => hostOf(agent).title));
}

export function describeFound(dir: string, { agents, history }: Survey): string {
  const shared = listTeamFiles(dir).length;
  const held = history.map(({ source, conversations }) =>
    source.endsWith("-memory")
      ? `built-in memory (${source.replace(/-memory$/, "")})`
      : `${count(conversations, source === "notes" ? "note" : "conversation")} (${source})`,
  );
  return [
    `Project  ${dir}`,
    `Agents   ${titlesOf(agents) || "none found"}`,
    `History  ${held.join(", ") || "none for this folder yet"}`,
    ...(shared > 0 ? [`Team     ${count(shared, "file")} in ${TEAM_FOLDER}, which your agents will follow`] : []),
  ].join("\n");
}

export function describeDream({ status, reviewed, stored, error, reason }: Report): string {
  if (error) return `The dream failed: ${error.message}${error.hint ? `\n${error.hint}` : ""}`;
  if (reviewed.messages + stored.length === 0) return reason ?? "There was nothing new to read.";
  const facts = [...new Map(stored.map((change) => [change.logical_path, change])).values()].filter(
    ({ action }) => action !== "retired",
  );
  const width = Math.max(60, (process.stderr.columns || 100) - 8);
  return [
    `Read ${describeTally(reviewed)}, and ${status === "pending" ? "proposed" : "learned"} ${count(facts.length, "thing")}${facts.length > 0 ? ":" : "."}`,
    ...facts.slice(0, SHOWN_FACTS).map(({ content }) => `  - ${safeLine(content, width)}`),
    ...(facts.length > SHOWN_FACTS ? [`  and ${facts.length - SHOWN_FACTS} more`] : []),
    ...(status === "partial" ? ["Some is left; `botholomew dream` goes on from there."] : []),
  ].join("\n");
}

export function describeSetup(
  agents: HostName[],
  { entries, waiting }: { entries: number; waiting: number },
): string[] {
  const held = `Memory holds ${count(entries, "entry", "entries")}.`;
  const commands = [
    ["knowledge list", "see what is remembered"],
    waiting > 0
      ? ["dream review", `go through ${count(waiting, "suggestion")}`]
      : entries > 0
        ? ["dream review --all", "keep, edit or drop it"]
        : ["remember TEXT", "state a rule yourself"],
    agents.length > 0
      ? ["dream status", "see that it works, and where its files are"]
      : ["dream", "learn from new conversations"],
    agents.length > 0 ? ["setup --remove", "disconnect"] : ["setup --agents NAME", "connect an agent"],
  ];
  return [
    agents.length > 0
      ? `${held} The next conversation here in ${titlesOf(agents)} is given what it needs, and is learned from when it ends.`
      : `${held} No agent is connected.`,
    ...agents.flatMap((agent) => hostOf(agent).afterSetup ?? []),
    "",
    renderCommands(commands),
  ];
}
