import { titlesOf } from "../setup/summary.ts";
import { count, joinParts, renderCommands, safeLine } from "../terminal/output.ts";
import type { Status } from "./read.ts";
import { renderProblems } from "./render.ts";

const HELP = ["--help", "list every command"];

/** How a project stands, in a sentence or two, and the commands that are of most use now. */
export function renderOverview(status: Status): string {
  const { project, entries, guards, waiting, unread } = status;
  // The plugin connects an agent with no setup, so a hook that has run counts too.
  const heard = status.hooks_enabled ? status.hooks.map(({ agent }) => agent) : [];
  const agents = titlesOf([...new Set([...status.agents, ...heard])]);
  const on = guards.filter(({ acts }) => acts !== "off").length;
  const held = `${count(entries, "entry", "entries")}${agents && on > 0 ? `, and ${count(on, "guard")} on` : ""}`;
  const isBehind = unread.messages > 0 && !status.learns_after_conversations;
  const standing = `${safeLine(project.name)} has ${held}. ${agents ? `It is connected to ${agents}.` : "No agent is connected."}`;
  const commands = renderCommands([
    !agents && ["setup", "connect an agent"],
    waiting > 0 && ["dream review", `decide on ${count(waiting, "change")}`],
    isBehind && ["dream", `learn from ${count(unread.messages, "unread message")}`],
    ['remember "TEXT"', "store a rule for the next conversation"],
    ["recall", "see where you left off"],
    entries > 0 && ["knowledge list", "see what is remembered"],
    ["dream status", "see what memory has done, and where its files are"],
    HELP,
  ]);
  return `${joinParts("\n", [standing, renderProblems(status)])}\n\n${commands}`;
}

export function renderWelcome(projects: number): string {
  const commands = renderCommands([
    ["setup", "in a code repository: learn from its conversations, and connect your agent"],
    ["setup --all", "do that for every repository in which you have used an agent"],
    ["init", "make an agent's own folder a project"],
    projects > 0 && ["dream status", `show the ${count(projects, "project")} that you have set up`],
    HELP,
  ]);
  return `Botholomew is memory for AI agents. This folder is not set up.\n\n${commands}`;
}
