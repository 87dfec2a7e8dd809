import { describeGuard, type GuardedRule } from "@botholomew/dream/guards";
import { anyOf, blocks } from "@botholomew/dream/internal";
import { safeLine } from "../terminal/output.ts";

const MOST_RULES = 5;

/** Each rule, the person's words with their date, and what would satisfy it. */
export function tellAgent(rules: GuardedRule[], canAsk: boolean): string {
  const isStop = rules.some(({ guard }) => guard.stop);
  const ifBlocked = canAsk
    ? "Only if the user has asked for exactly this, make the same call again, and they will be asked to allow it."
    : "If there is no other way, tell the user: only they can lift the rule.";
  const ending = isStop
    ? "If the rule does not apply here, say why, and end your turn."
    : rules.some(blocks)
      ? `Do not work around the rule. ${ifBlocked}`
      : "If the rule does not apply here, make the same call again unchanged, and it will go through.";
  const opening = isStop ? "Botholomew: your turn is not finished." : "Botholomew held this call, and none of it ran.";
  return [opening, ...rules.slice(0, MOST_RULES).map(explain), ending].join("\n");
}

export function tellPerson(what: "held" | "asked" | "paused" | "unmet", rules: GuardedRule[]): string {
  const [first] = rules;
  const rule = `"${safeLine(first?.content ?? "", 100)}"${rules.length > 1 ? ` and ${rules.length - 1} more` : ""}`;
  return {
    held: `Botholomew held ${first?.guard.stop ? "the end of the turn" : "a call"}: ${rule} (${safeLine(first?.logical_path ?? "")})`,
    asked: `Botholomew: this call breaks the rule ${rule}, and the agent has made it again. It runs only if the user allows it.`,
    paused: `Botholomew paused the guard on ${rule}, since the agent keeps repeating the call. See \`botholomew dream review\`.`,
    unmet: `Botholomew: the agent has stopped without meeting the rule ${rule}.`,
  }[what];
}

function explain({ content, quote, said_at, guard, team }: GuardedRule): string {
  const { unless_ran, unless_changed, unless_with, containing, branch, file } = guard;
  const date = said_at.slice(0, 10);
  const source = quote
    ? `The user said on ${date}: "${safeLine(quote, 400)}"`
    : file
      ? `${file} says so.`
      : `It was written ${team ? "by the team " : ""}on ${date}.`;
  const ways = [
    unless_ran && `run ${anyOf(unless_ran)} after your last edit, and see it succeed`,
    unless_changed && `change ${anyOf(unless_changed)} as the rule asks`,
    containing && `leave out ${anyOf(containing)}`,
    branch && `work on a branch other than ${anyOf(branch)}`,
  ].filter(Boolean);
  const allowed = unless_with ? ` It is allowed with ${anyOf(unless_with)}.` : "";
  const held = describeGuard({ ...guard, unless_with: undefined });
  const way = ways.length > 0 ? `To satisfy it, ${ways.join(", or ")}.` : `To satisfy it, avoid ${held}.`;
  return [`Rule: ${safeLine(content, 1000)}`, source, safeLine(way + allowed, 600)].join("\n");
}
