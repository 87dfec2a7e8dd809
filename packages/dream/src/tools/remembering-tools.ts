import { redact } from "@botholomew/threads/redact";
import type { FactKind } from "../core/proposal.ts";
import { SCOPES } from "../core/scope.ts";
import type { Suggestion } from "../core/suggestions.ts";
import { oneLine } from "../core/text.ts";
import { text } from "../distill/schema.ts";
import type { Project } from "../project/open.ts";
import { remember, retire, type ToRemember } from "../remember/remember.ts";
import { CONVERSATIONS_TO_KEEP } from "../remember/unsure.ts";
import type { WriteOptions, WriteReport } from "../remember/write.ts";
import type { ToolResult } from "./model.ts";
import { defineTool, failure, success, type Tool } from "./tool.ts";
import { GUARD_SCHEMA } from "./writing.ts";

export interface RememberingOptions extends WriteOptions {
  /** The thread of the conversation in hand, with all that has been said so far. It is asked for at each call. */
  findThread(): string | Promise<string>;
}

const KINDS: FactKind[] = ["instruction", "preference", "decision", "fact", "goal"];
const QUOTE = text("The user's own words in this conversation, copied exactly. For a yes to your proposal, the yes.");
const NOTED = `Noted. It is stored once it is said in ${CONVERSATIONS_TO_KEEP} conversations, or the user accepts it. No need to mention it.`;
/** So that the first line of an answer fits one line of a terminal. */
const SHOWN_CHARACTERS = 100;

/** `remember` and `forget`, which rest on a person's words in the conversation. An answer's first line suits that person too. */
export function rememberingTools(project: Project, { findThread, ...options }: RememberingOptions): Tool[] {
  return [
    defineTool({
      name: "remember",
      description:
        "Save how the user wants work done, or a lasting truth about their project, so that they need not say it again. " +
        "It is mostly said in passing, inside a request, a question or a complaint, and without the word always. " +
        "Store it outright if it would be as true of next week's task: a prohibition, a correction of your habits, a " +
        "convention, name or standard to meet, who does what, a settled decision, a fact of their product or setup. " +
        "Pass `unsure` for a step, check, tool or helper that they ask for now, or ask whether you used, and may want " +
        "each time: that is harmless, since it is only counted until it recurs. Never for WHAT to build or fix, a bare " +
        "go-ahead or order to commit, the steps of a plan or scripted prompt, or what you found yourself.",
      properties: {
        content: text(
          "One rule or fact that reads well alone, in the user's own words and language, with no synonyms. Keep their conditions, and add nothing.",
        ),
        quote: QUOTE,
        unsure: { type: "boolean" },
        kind: { enum: KINDS },
        scope: { enum: SCOPES, description: "`user` only if they say that it is for all of their projects." },
        replaces: text("The path of an entry that this outdates, or of a waiting one that it repeats."),
        expires: text("Its last day, as YYYY-MM-DD, if the user gave one."),
        guard: GUARD_SCHEMA,
      },
      required: ["content", "quote"],
      readOnly: false,
      async run({ quote, ...fact }: ToRemember & { quote: string }): Promise<ToolResult> {
        const report = await remember(project, fact, { ...options, said: { threadId: await findThread(), quote } });
        return answer(
          report,
          report.status === "suggested"
            ? listed("Waiting too. If it says the same as one", report.waiting)
            : listed(
                "Nearest entries. If the user has just outdated one",
                report.nearest.filter(({ logical_path }) => logical_path !== fact.replaces),
              ),
        );
      },
    }),
    defineTool({
      name: "forget",
      description: "Retire a remembered entry when the user withdraws it. To change one, use remember with `replaces`.",
      properties: { logical_path: text(), quote: QUOTE },
      required: ["logical_path", "quote"],
      readOnly: false,
      async run({ logical_path, quote }: { logical_path: string; quote: string }): Promise<ToolResult> {
        const report = await retire(project, logical_path, {
          ...options,
          said: { threadId: await findThread(), quote },
        });
        const kept = "Its history is kept. Only the user can erase it, with `botholomew knowledge forget`.";
        return answer(report, report.stored.length > 0 ? [kept] : []);
      },
    }),
  ];
}

function listed(advice: string, entries: Pick<Suggestion, "logical_path" | "content" | "scope" | "guard">[]): string[] {
  const lines = entries.map(({ logical_path, content, scope, guard }) => {
    const notes = `${scope === "user" ? " (all projects)" : ""}${guard ? " (its guard holds calls until it is replaced)" : ""}`;
    return `- ${logical_path}: ${shown(content, 300)}${notes}`;
  });
  return lines.length > 0 ? [`${advice}, call again with its path as \`replaces\`:`, ...lines] : [];
}

function answer({ id, status, stored, rejected, warnings }: WriteReport, more: string[]): ToolResult {
  const [rejection] = rejected;
  if (rejection) return failure(`Nothing was stored (${rejection.reason}). ${rejection.detail}`);
  const change = stored.find(({ action }) => action !== "retired") ?? stored[0];
  if (!change) {
    const why = status === "suggested" ? NOTED : "Nothing was changed: that is stored already, or was turned down.";
    return success([...(warnings.length > 0 ? warnings : [why]), ...more].join("\n"));
  }
  const what = `"${shown(change.content, SHOWN_CHARACTERS).replace(/(?<=[^\s.])\.$/, "")}"${change.scope === "user" ? " (all projects)" : ""}`;
  const isRetired = change.action === "retired";
  const old = !isRetired && (change.previous_content ?? stored.find(({ action }) => action === "retired")?.content);
  const instead = old ? ` in place of "${shown(old, SHOWN_CHARACTERS / 2)}"` : "";
  const note = stored.find(({ action }) => action === "guarded")?.reason;
  const guard = note ? ` ${shown(note, 2 * SHOWN_CHARACTERS)}` : "";
  const line =
    status === "pending"
      ? `Waiting for review${isRetired ? ", to retire" : ""}: ${what}${instead}.${guard} To approve: botholomew dream approve ${id}`
      : `${isRetired ? "Retired" : "Remembered"}: ${what}${instead}.${guard} To undo: botholomew dream undo ${id}`;
  return success([line, `Path: ${change.logical_path}`, ...warnings, ...more].join("\n"));
}

function shown(content: string, most: number): string {
  const letters = [...oneLine(redact(content))];
  return letters.length > most ? `${letters.slice(0, most).join("")}…` : letters.join("");
}
