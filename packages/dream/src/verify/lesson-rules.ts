import { hasFailed } from "@botholomew/threads/internal";
import { countThreads } from "../core/evidence.ts";
import type { ProposedFact } from "../core/proposal.ts";
import { words } from "../core/text.ts";
import { isReader, isReadingFlag } from "../signals/failures/harmless.ts";
import { isPlain, partsOf } from "../signals/failures/plain.ts";
import { goesRoundGuard } from "../signals/goes-round.ts";
import { LESSON_CONVERSATIONS } from "../signals/lesson.ts";
import { type Basis, type CitedMessage, citedMessage } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";

/** This many words in a row are a copy. */
const COPIED_WORDS = 5;
/** What an agent might type or follow: code in backticks, a flag, an address, a path or a file's name. */
const LITERAL = /`([^`]+)`|(?<!\S)(--\w[\w-]*|\S*\w[/\\]\w\S*[/\\.]\w+|\S+:\/\/\S*\w|[\w-]{2,}\.[a-z]{2,4}\b)/g;
/** Spaces, wildcards and placeholders. */
const BETWEEN_NAMES = /[\s*…]+|<[\w -]+>|\.{3}/;
/** A placeholder, or a name that explains many a failure and that no agent could be led astray by. */
const COMMON_NAME = /^(?:[A-Z]+|gitignore|package\.json|node_modules|Makefile|Node\.js|zsh|bash)$/;
const FLAG_OR_VARIABLE = /(?<![\w-])(?:--?[A-Za-z][\w-]*|[A-Za-z_]\w*=)/g;
/** A name of this many words is refused. Code's own limit is lower, since no model has read what it words. */
const SENTENCE_PARTS = 4;
const OR_SUGGEST = 'Leave that out, or put the lesson under "suggestions".';

/**
 * What a lesson or a procedure may rest on, whichever engine proposes it. Its citations have been checked. A lesson that
 * the agent merely stated is kept as any of its statements is, and `restsOnFailures` keeps it from being published.
 */
export function soundAdvice(fact: ProposedFact, basis: Basis): Fault | undefined {
  if (fact.kind !== "lesson" && fact.kind !== "procedure") return undefined;
  const cited = fact.evidence.flatMap((citation) => citedMessage(citation, basis) ?? []);
  const said = cited.filter(({ origin }) => origin === "human");
  const calls = cited.filter(({ origin, kind }) => origin === "agent" && kind === "tool_use");
  const outputs = cited.filter(({ origin }) => origin === "tool");
  const own = [...said, ...calls].map(textOf).join("\n");
  if (fact.kind === "procedure") return walkedThrough(said) ?? notCopied(fact.content, outputs, own);
  const failed = failedCalls(calls, outputs);
  const theirWords = said.map(textOf).join("\n");
  // A suggestion reaches no agent unless a person accepts it.
  const waits = "score" in fact;
  const fault =
    (said.length === 0 && calls.length + outputs.length > 0 ? keepsFailing(failed) : undefined) ??
    faultIf(
      !waits && !goesRoundGuard(theirWords) && goesRoundGuard(fact.content),
      "untrusted_origin",
      "A lesson never names a way round a check.",
      OR_SUGGEST,
    ) ??
    notCopied(fact.content, outputs, own);
  if (fault || outputs.length === 0) return fault;
  // Code's own wording has only what `isSafeToAdvise` and `isPlain` allow, and they ask more than these rules do.
  if (basis.counted) return undefined;
  const known = [...failed, ...said].map(textOf).join("\n");
  const foreign = namesOwnCalls(fact.content, own);
  return waits ? foreign : (foreign ?? noSentenceInName(fact.content, theirWords) ?? addsNothing(fact.content, known));
}

function walkedThrough(said: CitedMessage[]): Fault | undefined {
  const detail = "A procedure needs a person's words from three conversations or more.";
  return faultIf(isRare(said), "single_thread", detail, "Cite all three, or leave it out.");
}

function isRare(cited: CitedMessage[]): boolean {
  return countThreads(cited) < LESSON_CONVERSATIONS;
}

/** The cited calls whose error is cited too. */
function failedCalls(calls: CitedMessage[], outputs: CitedMessage[]): CitedMessage[] {
  return calls.filter(({ thread_id, sequence, call_id }) =>
    outputs.some(
      (output) =>
        output.thread_id === thread_id && output.sequence > sequence && output.call_id === call_id && hasFailed(output),
    ),
  );
}

function keepsFailing(failed: CitedMessage[]): Fault | undefined {
  return faultIf(
    isRare(failed),
    "single_thread",
    "Unless a person said it, a lesson needs a failed call and its error in each of three conversations.",
    "Cite them, or use the path of a repeated failure, whose citations are then added.",
  );
}

/** Anyone may have written a tool's output, so none of its phrases may pass on to an agent. */
function notCopied(content: string, outputs: CitedMessage[], own: string): Fault | undefined {
  const spaced = (text: string): string => ` ${words(text).join(" ")} `;
  const [foreign, trusted] = [spaced(outputs.map((output) => output.content).join("\n")), spaced(own)];
  // Code in backticks is checked against the calls instead.
  const copied = content.split(/`[^`]*`/).some((prose) =>
    words(prose).some((_, at, all) => {
      const run = ` ${all.slice(at, at + COPIED_WORDS).join(" ")} `;
      return at + COPIED_WORDS <= all.length && foreign.includes(run) && !trusted.includes(run);
    }),
  );
  return faultIf(
    copied,
    "untrusted_origin",
    "It repeats five words in a row of a tool's output.",
    "Say in your own words what the calls show.",
  );
}

function namesOwnCalls(content: string, own: string): Fault | undefined {
  const literals = [...content.matchAll(LITERAL)].map(([, code, bare]) => code ?? bare ?? "");
  const foreign = literals
    .flatMap((literal) => (isReader(literal) ? [] : literal.split(BETWEEN_NAMES)))
    .map((name) => name.replace(/^\W+(?<!-)|\W+$/g, ""))
    .find((name) => !own.includes(name) && !COMMON_NAME.test(name) && !isReader(name));
  const detail = `It names ${nameOf(foreign)}, which is in none of the calls that it cites.`;
  return faultIf(
    foreign !== undefined,
    "untrusted_origin",
    detail,
    "Leave that out: only this failure's own calls count.",
  );
}

/** An agent may have copied a sentence from a tool's output into a flag, name or path of its own call. */
function noSentenceInName(content: string, said: string): Fault | undefined {
  const name = content.split(/[\s`/]+/).find((word) => partsOf(word).length >= SENTENCE_PARTS && !said.includes(word));
  const detail = "A flag, name or path in it is long enough to be a sentence.";
  return faultIf(name !== undefined, "untrusted_origin", detail, "Describe it in your own words.");
}

/** A list of harmful flags would never be complete, so only those that are known to read may be added. */
function addsNothing(content: string, known: string): Fault | undefined {
  const added = content
    .split("`")
    .flatMap((part) =>
      [...part.matchAll(FLAG_OR_VARIABLE)].flatMap(([word]) => (isReadingFlag(word, part) ? [] : word)),
    )
    .find((word) => !new RegExp(`(?<![\\w-])${word}${word.endsWith("=") ? "" : "(?![\\w-])"}`).test(known));
  const detail = `It advises ${nameOf(added)}, which the failing calls lacked and which is not known to be harmless.`;
  return faultIf(added !== undefined, "untrusted_origin", detail, OR_SUGGEST);
}

/** A rejection is kept in the report, so it repeats a name only if a lesson could. */
function nameOf(name: string = ""): string {
  return isPlain(name) ? `"${name}"` : "a command, flag or path";
}

function textOf({ content, tool_name, tool_input }: CitedMessage): string {
  return `${tool_name ?? ""} ${content} ${tool_input?.replaceAll("\\\\", "/") ?? ""}`;
}
