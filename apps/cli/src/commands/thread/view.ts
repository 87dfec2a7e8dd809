import { type Message, openThreads, type ThreadPage } from "@botholomew/threads";
import { ROLES } from "@botholomew/threads/internal";
import { CliError } from "../../errors.ts";
import { findProjectDir } from "../../project-dir.ts";
import { count, printResult, safe, safeLine, style } from "../../terminal/output.ts";
import type { ViewArgs } from "./args.ts";
import { parseCount } from "./filter.ts";
import { renderSpeaker, renderTime } from "./labels.ts";

const NEIGHBOURS = 5;
const SPEECH_CHARACTERS = 4000;
const OTHER_CHARACTERS = 400;

export async function view(args: ViewArgs): Promise<void> {
  const roles = args.only === undefined ? ROLES : parseRoles(args.only);
  const around = args.around === undefined ? null : parseCount("--around", args.around);
  const store = openThreads(findProjectDir(args));
  const { thread, messages, total } = await store.read(await store.resolve(args.id));
  if (around !== null && around > total) {
    throw new CliError("not_found", `There is no message ${around}: the thread has ${count(total, "message")}.`, {
      hint: "Leave out --around to see them all.",
    });
  }
  const shown = messages.filter(
    ({ role, sequence }) => roles.includes(role) && (around === null || Math.abs(sequence - around) <= NEIGHBOURS),
  );
  const page = { thread, messages: shown, total };
  const isWhole = (message: Message): boolean => args.full || message.sequence === around;
  printResult(args, page, (): string =>
    [renderHeading(page), ...shown.map((message) => renderMessage(message, isWhole(message)))].join("\n\n"),
  );
}

function parseRoles(text: string): readonly string[] {
  const roles = text.split(",").map((role) => role.trim().toLowerCase());
  const unknown = roles.find((role) => !ROLES.some((known) => known === role));
  if (unknown === undefined) return roles;
  throw new CliError("usage", `--only names ${JSON.stringify(unknown)}, which is not a role.`, {
    hint: `Choose from ${ROLES.join(", ")}, with commas between.`,
  });
}

function renderHeading({ thread, messages, total }: ThreadPage): string {
  const facts = [
    thread.id,
    thread.type,
    thread.source && `from ${thread.source}`,
    `started ${renderTime(thread.started_at)}`,
    thread.ended_at ? `ended ${renderTime(thread.ended_at)}` : "open",
    (messages.length === total ? "" : `${messages.length} of `) + count(total, "message"),
  ];
  return `${style("bold", safeLine(thread.title) || "Untitled")}\n${style("dim", safeLine(facts.filter(Boolean).join(" · ")))}`;
}

/** The text is indented, so that it cannot pass for another message's heading. */
function renderMessage(message: Message, whole: boolean): string {
  const heading = [
    style("bold", `#${message.sequence}`),
    renderSpeaker(message),
    safeLine(message.tool_name ?? "", 80),
    style("dim", renderTime(message.created_at)),
  ];
  const text = [message.content, message.tool_input].filter(Boolean).join("\n").trimEnd();
  const limit = message.kind === "message" ? SPEECH_CHARACTERS : OTHER_CHARACTERS;
  const hidden = whole ? 0 : text.length - limit;
  const lines = safe(hidden > 0 ? text.slice(0, limit) : text).split("\n");
  if (hidden > 0) lines.push(style("dim", `… ${count(hidden, "more character")} (--full shows all)`));
  return [heading.filter(Boolean).join(" "), ...lines.map((line) => line && `  ${line}`)].join("\n");
}
