import { parseShell } from "@botholomew/base/shell";
import { type HookContext, type HookResult, readHookConfig } from "./handler.ts";

/** The commands that change memory on a person's word, with no quote for code to check. */
const FOR_A_PERSON = [
  /^(?:remember|share|restore)\b/,
  /^guard (?:set|rm)\b/,
  /^(?:knowledge|membot) (?:write|mv|rm|forget|import)\b/,
  /^dream (?:approve|reject|undo)\b/,
  /^dream (?:review|suggestions) .*--(?:keep|drop|move|share|edit|accept|dismiss)\b/,
];
const PROGRAM = /(?:^|[\\/])botholomew(?:\.js|\.cmd|@\S+)?$/;
const RUNNERS = ["node", "npx", "bunx", "pnpm", "npm", "yarn"];

const TO_PERSON =
  "Botholomew: this command changes memory in the user's name, with no quote to check. It runs only if the user allows it.";
const TO_AGENT =
  "Botholomew held this call, and none of it ran. That command changes memory in the user's name, so it is theirs to run. " +
  "To store or retire something that they said, use the `remember` or `forget` tool with their words. Otherwise give them the command.";

/**
 * Keeps an agent from speaking as the person through its shell. Only its own calls pass this hook, so the person's `!`
 * command and any script are left alone, which the variables that a host sets could not tell apart.
 */
export function holdOwnCommand({ call, project }: HookContext, line: string): HookResult | undefined {
  const isPersons = parseShell(line).some(({ program, words }) => {
    const at = RUNNERS.includes(program) ? words.findIndex((word) => PROGRAM.test(word)) : 0;
    if (!PROGRAM.test(words[at] ?? "") || words.includes("--help") || words.includes("-h")) return false;
    const command = words
      .slice(at + 1)
      .filter(
        (word, index, all) =>
          !/^(?:--json|-d|--dir(?:=.*)?)$/.test(word) && !/^(?:-d|--dir)$/.test(all[index - 1] ?? ""),
      );
    return FOR_A_PERSON.some((pattern) => pattern.test(command.join(" ")));
  });
  if (!isPersons || !readHookConfig(project).hook_enabled) return undefined;
  return call.host.canAsk?.(call.input)
    ? { hold: { reason: TO_PERSON, ask: true }, note: "Asked the person about a command of theirs." }
    : { hold: { reason: TO_AGENT }, note: "Held a command that is the person's." };
}
