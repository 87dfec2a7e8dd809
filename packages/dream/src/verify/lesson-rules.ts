import { messageKey } from "../core/evidence.ts";
import type { ProposedFact } from "../core/proposal.ts";
import { words } from "../core/text.ts";
import { goesRoundGuard } from "../signals/goes-round.ts";
import { LESSON_CONVERSATIONS } from "../signals/lesson.ts";
import { hasFailed } from "../signals/tool-calls.ts";
import type { Basis, CitedMessage } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";

/** This many words in a row are a copy. */
const COPIED_WORDS = 5;
/** What an agent might type or follow: code in backticks, a flag, an address, a path or a file's name. */
const LITERAL = /`([^`]+)`|(?<!\S)(--\w[\w-]*|\S*\w[/\\]\w\S*[/\\.]\w+|\S+:\/\/\S*\w|[\w-]{2,}\.[a-z]{2,4}\b)/g;

/**
 * What a lesson or a procedure may rest on, whichever engine proposes it. Its citations have been checked. A lesson that
 * the agent merely stated is kept as any of its statements is, and `restsOnFailures` keeps it from being published.
 */
export function soundAdvice(fact: ProposedFact, basis: Basis): Fault | undefined {
  if (fact.kind !== "lesson" && fact.kind !== "procedure") return undefined;
  const cited = fact.evidence.flatMap((citation) => {
    const message = basis.messages.get(messageKey(citation));
    return typeof message === "object" ? [message] : [];
  });
  const said = cited.filter(({ origin }) => origin === "human");
  const calls = cited.filter(({ origin, kind }) => origin === "agent" && kind === "tool_use");
  const outputs = cited.filter(({ origin }) => origin === "tool");
  const own = [...said, ...calls].map(textOf).join("\n");
  if (fact.kind === "procedure") return walkedThrough(said) ?? notCopied(fact.content, outputs, own);
  // A suggestion reaches no agent unless a person accepts it.
  const mayBypass = "score" in fact || said.some(({ content }) => goesRoundGuard(content));
  return (
    (said.length === 0 && calls.length + outputs.length > 0 ? keepsFailing(calls, outputs) : undefined) ??
    faultIf(
      !mayBypass && goesRoundGuard(fact.content),
      "untrusted_origin",
      "A lesson never advises a way round a guard. Make it a suggestion.",
    ) ??
    notCopied(fact.content, outputs, own) ??
    (outputs.length > 0 ? namesOwnCalls(fact.content, own) : undefined)
  );
}

function walkedThrough(said: CitedMessage[]): Fault | undefined {
  const detail = "A procedure needs a person's words from three conversations or more.";
  return faultIf(new Set(said.map(({ thread_id }) => thread_id)).size < LESSON_CONVERSATIONS, "single_thread", detail);
}

function keepsFailing(calls: CitedMessage[], outputs: CitedMessage[]): Fault | undefined {
  const failures = outputs.filter(
    (output) =>
      hasFailed(output) &&
      calls.some(
        (call) =>
          call.thread_id === output.thread_id && call.sequence < output.sequence && call.call_id === output.call_id,
      ),
  );
  const detail =
    "Unless a person said it, a lesson cites a failed call and its error in each of three conversations or more.";
  return faultIf(
    new Set(failures.map(({ thread_id }) => thread_id)).size < LESSON_CONVERSATIONS,
    "single_thread",
    detail,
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
  return faultIf(copied, "untrusted_origin", "It repeats a tool's output. Say in your own words what the calls show.");
}

function namesOwnCalls(content: string, own: string): Fault | undefined {
  const literals = [...content.matchAll(LITERAL)].flatMap(([, code, bare]) => (code ?? bare ?? "").split(/\s+/));
  const foreign = literals.some(
    (literal) => !own.includes(literal.replace(/^\W+(?<!-)/, "")) && !/^(?:<\w+>|[A-Z]+|…|\.{3})$/.test(literal),
  );
  return faultIf(
    foreign,
    "untrusted_origin",
    "It names a command, flag or path that is in none of the calls that it cites.",
  );
}

function textOf({ content, tool_name, tool_input }: CitedMessage): string {
  return `${tool_name ?? ""} ${content} ${tool_input?.replaceAll("\\\\", "/") ?? ""}`;
}
