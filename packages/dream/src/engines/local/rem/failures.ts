import type { SnapshotThread } from "../../../domain/snapshot.ts";
import { cite } from "../light/mention.ts";
import { detach } from "../text/literals.ts";
import { ERROR_PHRASES } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import type { Recurrence } from "./recurrences.ts";

/** A failed call says so at once. Further down, "error" is more likely a word in a file that was read. */
const HEAD = 300;
const PHRASE = pattern`\b${ERROR_PHRASES}\b`;
const ERROR_CLASS = /\b(?:[A-Z][a-z]{1,12}){1,3}(?:Error|Exception)(?=:)|\b(?:HTTP|status(?: code)?:?) 4\d\d\b/;
const ANNOUNCED = /^\W*(?:\w*_)?(?:error|fatal|failed)\b/i;
const SOURCE_LINE = /^\s*\d+[→\t:|]|[{;]\s*$|^\s*(?:[#*+-]|\/\/)/;
/** Paths, ids and counts differ from one run to the next. */
const PARTICULARS = /\S*[/\\]\S*|\b[\da-f-]*\d[\da-f-]*\b/g;

/**
 * The tool failures in a thread. A title is made of the tool's name and a known kind of error, never of the output's
 * own words, which anyone may have written.
 */
export function failuresIn({ messages }: SnapshotThread): Recurrence[] {
  return messages.flatMap((message, index) => {
    const line = message.origin === "tool" ? errorLine(message.content) : undefined;
    if (line === undefined) return [];
    const call = messages[index - 1]?.kind === "tool_use" ? messages[index - 1] : undefined;
    const name = message.tool_name ?? call?.tool_name ?? "";
    const tool = /^[\w.:-]{1,60}$/.test(name) ? `The ${name} tool` : "A tool";
    const error = PHRASE.exec(line)?.[0] ?? ERROR_CLASS.exec(line)?.[0];
    const title = `${tool} keeps failing ${error ? `with "${error}"` : "in the same way"}.`;
    const key = `${name} ${line.toLowerCase().replace(PARTICULARS, "#")}`;
    const asked = (call?.tool_input || call?.content || "").trim().slice(0, 120);
    // The call lets the failure become an insight, which is worth storing only if it can say what went wrong.
    const calls = call && error && asked.length >= 8 ? [cite(call, asked)] : [];
    return [{ key: detach(key), title: detach(title), citations: [...calls, cite(message, line)] }];
  });
}

function errorLine(output: string): string | undefined {
  const lines = output.slice(0, HEAD).split("\n", 3);
  if (output.startsWith("Traceback")) lines.push(output.trimEnd().slice(-HEAD).split("\n").at(-1) ?? "");
  return lines.map((line) => line.trim().slice(0, 160)).find(isError);
}

function isError(line: string): boolean {
  return (
    line.length >= 8 && [PHRASE, ERROR_CLASS, ANNOUNCED].some((sign) => sign.test(line)) && !SOURCE_LINE.test(line)
  );
}
