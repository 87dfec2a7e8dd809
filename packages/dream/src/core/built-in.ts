import type { Entry } from "@botholomew/knowledge";

/** What an import puts before a memory that its agent filed as a correction, or as being about the person. */
export const RULE_LABEL = /^(?:Feedback|About the user): /;

/** Whether a thread holds what an agent wrote in its own built-in memory. */
export function isBuiltIn(source: string | null): boolean {
  return source?.endsWith("-memory") ?? false;
}

/** Whether the agent has the entry anyway: it came from that agent's own memory, and nobody has changed it since. */
export function isKnownTo(agent: string, { evidence, version }: Entry): boolean {
  return (
    evidence.some((item) => item.version === version) && evidence.every(({ source }) => source === `${agent}-memory`)
  );
}
