import type { Guard, Patterns } from "@botholomew/knowledge";
import type { GuardActivity } from "./holds.ts";
import { listOf } from "./patterns.ts";

/** What a guard holds, such as "`git push`, unless `make lint` has succeeded since the last edit". */
export function describeGuard(guard: Guard): string {
  const { command, edit, tool, containing, branch, if_changed, unless_with, unless_ran, unless_changed } = guard;
  const trigger =
    (command && anyOf(command)) || (edit && `an edit of ${anyOf(edit)}`) || (tool && `a call of ${anyOf(tool)}`);
  const exceptions = [
    unless_with && `it has ${anyOf(unless_with)}`,
    unless_ran && `${anyOf(unless_ran)} has succeeded since the last edit`,
    unless_changed && `${anyOf(unless_changed)} was changed`,
  ].filter(Boolean);
  return [
    trigger || "ending the turn",
    containing && ` that adds ${anyOf(containing)}`,
    branch && ` on the branch ${anyOf(branch)}`,
    if_changed && ` after a change to ${anyOf(if_changed)}`,
    exceptions.length > 0 && `, unless ${exceptions.join(" or ")}`,
  ]
    .filter(Boolean)
    .join("");
}

export function describeActivity({ held, complied, repeated, overruled }: GuardActivity): string {
  const answers = [complied > 0 && `complied on ${complied}`, repeated > 0 && `made ${repeated} again`].filter(Boolean);
  const agent = answers.length > 0 ? `; the agent ${answers.join(" and ")}` : "";
  const end = overruled > 0 ? `, and you overruled it on ${overruled}` : "";
  return `has held ${held} call${held === 1 ? "" : "s"}${agent}${end}`;
}

export function anyOf(patterns: Patterns): string {
  return listOf(patterns)
    .map((pattern) => `\`${pattern}\``)
    .join(" or ");
}
