import { type Message, openThreads, type ThreadPage } from "@botholomew/threads";
import { CliError } from "../../errors.ts";
import { findProjectDir } from "../../project-dir.ts";
import { count, indent, joinParts, printResult, safe, safeLine, style } from "../../terminal/output.ts";
import type { ViewArgs } from "./args.ts";
import { renderSpeaker, renderTime } from "./labels.ts";

const NEIGHBOURS = 5;
const SPEECH_CHARACTERS = 4000;
const OTHER_CHARACTERS = 400;

export async function view(args: ViewArgs): Promise<void> {
  const { only, around } = args;
  const store = openThreads(findProjectDir(args));
  const { thread, messages, total } = await store.read(await store.resolve(args.id));
  if (around && around > total)
    throw new CliError("not_found", `There is no message ${around}: the thread has ${count(total, "message")}.`, {
      hint: "Leave out --around to see them all.",
    });
  const shown = messages.filter(
    ({ role, sequence }) => (!only || only.includes(role)) && (!around || Math.abs(sequence - around) <= NEIGHBOURS),
  );
  const page = { thread, messages: shown, total };
  const isWhole = (message: Message): boolean => args.full || message.sequence === around;
  printResult(args, page, (): string =>
    [renderHeading(page), ...shown.map((message) => renderMessage(message, isWhole(message)))].join("\n\n"),
  );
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
  return `${style("bold", safeLine(thread.title) || "Untitled")}\n${style("dim", safeLine(joinParts(" · ", facts)))}`;
}

/** The text is indented, so that it cannot pass for another message's heading. */
function renderMessage(message: Message, whole: boolean): string {
  const heading = [
    style("bold", `#${message.sequence}`),
    renderSpeaker(message),
    safeLine(message.tool_name ?? "", 80),
    style("dim", renderTime(message.created_at)),
  ];
  const text = joinParts("\n", [message.content, message.tool_input]).trimEnd();
  const limit = message.kind === "message" ? SPEECH_CHARACTERS : OTHER_CHARACTERS;
  const hidden = whole ? 0 : text.length - limit;
  const more = hidden > 0 && style("dim", `… ${count(hidden, "more character")} (--full shows all)`);
  return `${joinParts(" ", heading)}\n${indent(joinParts("\n", [safe(more ? text.slice(0, limit) : text), more]))}`;
}
