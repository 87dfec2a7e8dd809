import type { ReviewItem, ReviewReport } from "@botholomew/dream";
import { TEAM_FOLDER } from "@botholomew/dream/internal";
import { renderPromptChange } from "../report/terminal.ts";
import { describeSummary } from "../status/guards.ts";
import { indent, joinParts, safe, safeLine, style } from "../terminal/output.ts";
import { describeMentions, describeSource, describeSpeaker, distinctQuotes, FOR_USER } from "./wording.ts";

const SHOWN_QUOTES = 3;
const QUOTE_WIDTH = 400;
const MOST_LISTED = 8;

/** All that a person needs to decide on one item. Its own text is never cut, since that is what they agree to. */
export function renderCard(item: ReviewItem, place: string, whole: boolean, forMore = "press w"): string {
  const { content, replaces, reason, logical_path, prompt_edits, action } = item;
  const quotes = distinctQuotes(item.evidence);
  const shown = whole ? quotes : quotes.slice(0, SHOWN_QUOTES);
  const labels = joinParts(" · ", [
    item.kind,
    describeSource(item),
    item.scope === "user" && FOR_USER,
    describeMentions(item),
  ]);
  return joinParts("\n", [
    `${style("cyan", place)}  ${style(action === "retired" ? "red" : "dim", labels)}`,
    replaces !== null && style("red", wrap(`Replaces: ${replaces}`, "  ")),
    style("bold", wrap(action === "retired" ? `Retire: ${content}` : content, "  ")),
    item.guard && describeSummary(item.guard).map((line) => wrap(line, "  ")),
    reason && wrap(reason, "  "),
    prompt_edits.map((edit) => indent(renderPromptChange(edit, 0))),
    shown.map((each) => {
      const text = safeLine(each.sentence ?? each.quote, whole ? undefined : QUOTE_WIDTH);
      return style("dim", wrap(`“${text}” (${describeSpeaker(each)})`, "    "));
    }),
    quotes.length > shown.length && style("dim", `    …and ${quotes.length - shown.length} more: ${forMore}`),
    whole && logical_path && style("dim", `    ${safeLine(logical_path)}`),
  ]);
}

export function renderListing(items: ReviewItem[]): string {
  return items.map((item) => renderCard(item, item.id, false, "--json has them")).join("\n\n");
}

export function renderOutcome({ id, kept, dropped, files, waiting }: ReviewReport & { waiting: number }): string {
  const left = waiting === 0 ? "Nothing else waits." : `${waiting} still wait${waiting === 1 ? "s" : ""}.`;
  if (id === null && files.length === 0) return `Nothing was changed. ${left}`;
  const lines = [
    ...kept.map(
      ({ content, scope, action }) =>
        `${action === "retired" ? style("red", "Retired:") : style("green", "+")} ${safeLine(content, 76)}${scope === "user" ? style("dim", ` (${FOR_USER})`) : ""}`,
    ),
    ...dropped.map(({ content }) => `${style("red", "-")} ${safeLine(content, 76)}`),
  ];
  const isTeams = files.some((file) => file.startsWith(TEAM_FOLDER));
  return joinParts("\n", [
    `Kept ${kept.length}, dropped ${dropped.length}. ${left}`,
    lines.length <= MOST_LISTED && lines.map(indent),
    files.length > 0 && `Updated ${safeLine(files.join(", "))}.`,
    isTeams && "The team's files are yours to commit, and git alone takes them back.",
    id && `To take ${isTeams ? "the rest" : "it all"} back: \`botholomew dream undo ${id}\``,
  ]);
}

/** Breaks lines at spaces to fit the terminal, and indents them. */
function wrap(text: string, margin: string): string {
  const width = Math.max(20, Math.min(process.stdout.columns || 100, 100) - margin.length - 1);
  const overlong = new RegExp(`(?=.{${width + 1}})(.{1,${width}}|\\S+) `, "gu");
  return safe(text)
    .replace(overlong, "$1\n")
    .replace(/^(?=.)/gm, margin);
}
