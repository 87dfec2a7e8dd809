import type { Guard } from "@botholomew/knowledge";

const FORBIDS =
  /^(?:please )?(?:never(?: ever)?|do not|don['’]t) (run|use|edit|modify) (?:the )?(.+?)(?: here| again| by hand| manually| in this (?:repo|repository|project))?[.!]?$/i;
/** Without backticks, nothing shows where a command ends but that it is one of these. */
const BARE_COMMAND = /^git (?:stash|rebase|reset|clean|push|merge|pull|cherry-pick|commit|add)(?: --?[a-zA-Z][\w-]*)*$/;
const COMMAND = /^[a-z./][\w./-]*(?: [\w:./=-]+)*$/;
const PROGRAM = /^(?:git|gh|p?np[mx]|yarn|bun|pip3?|cargo|docker|kubectl|terraform|sudo|rm)(?: |$)/;
const FILE = /^[\w./*-]*[\w*]\.[a-z]\w*$/i;

/** The guard of a rule that forbids one command or file, and says nothing else. Any condition makes it uncertain. */
export function certainGuard(rule: string): Guard | undefined {
  const [, verb = "", named = ""] = FORBIDS.exec(rule.trim()) ?? [];
  const quoted = /^`([^`]+)`$/.exec(named)?.[1];
  if (/^(?:edit|modify)$/i.test(verb))
    return FILE.test(quoted ?? named) ? { action: "block", edit: quoted ?? named } : undefined;
  // "Never use `any`" is about code.
  const isCommand = quoted
    ? COMMAND.test(quoted) && (/^run$/i.test(verb) || PROGRAM.test(quoted))
    : BARE_COMMAND.test(named);
  return isCommand ? { action: "block", command: quoted ?? named } : undefined;
}
