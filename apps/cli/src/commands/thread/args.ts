import { type ArgsOf, commaList, type SpareWords, VALUE, wholeNumber } from "../command.ts";

const ROLES = ["user", "assistant", "system", "tool"] as const;
const KINDS = ["message", "thinking", "tool_use", "tool_result", "context_update", "status_change"] as const;
const TYPES = ["chat_session", "worker_tick"] as const;
const TIME = "an ISO date or date-time, or an age such as 90m, 24h, 7d, 2w";
/** Without `nargs`, a flag would take a pattern of `true` or `false` as its own value. */
const SWITCH = { type: "boolean", nargs: 0 } as const;

export const FILTERS = {
  type: { ...VALUE, alias: "t", choices: TYPES, describe: "Only this type of thread" },
  since: { ...VALUE, alias: "s", describe: `Threads started at or after: ${TIME}` },
  until: { ...VALUE, describe: "Threads started at or before; a bare date includes that day" },
  limit: { ...VALUE, alias: "l", coerce: parseLimit, default: "20", describe: "How many to show, or `all`" },
} as const;

export const SEARCHING = {
  ...FILTERS,
  role: { ...VALUE, alias: "r", choices: ROLES, describe: "Only messages with this role" },
  kind: { ...VALUE, alias: "k", choices: KINDS, describe: "Only messages of this kind" },
  "ignore-case": { ...SWITCH, alias: "i", describe: "On by default; --no-ignore-case turns it off" },
  "fixed-strings": { ...SWITCH, alias: "F", describe: "Take the pattern as plain text" },
  ranked: { ...SWITCH, describe: "Take the pattern as a question, and show the best messages first" },
  "include-dreams": { ...SWITCH, describe: "With --ranked, search dreams' audit threads too" },
} as const;

export const VIEWING = {
  only: { ...commaList(parseRoles), describe: "Only these roles, such as user,assistant" },
  around: { ...VALUE, coerce: wholeNumber("--around"), describe: "Only this sequence number and five on each side" },
  full: { type: "boolean", describe: "Do not shorten long messages" },
} as const;

export type FilterArgs = ArgsOf<typeof FILTERS>;
export type SearchArgs = ArgsOf<typeof SEARCHING> & SpareWords & { pattern?: string };
export type ViewArgs = ArgsOf<typeof VIEWING> & { id: string };

function parseLimit(text: string): number {
  return text === "all" ? Number.POSITIVE_INFINITY : wholeNumber("--limit")(text);
}

function parseRoles(text: string): string[] {
  const roles = text.split(",").map((role) => role.trim().toLowerCase());
  const unknown = roles.find((role) => !ROLES.some((known) => known === role));
  if (unknown === undefined) return roles;
  throw new Error(`--only names ${JSON.stringify(unknown)}, which is not a role. Choose from ${ROLES.join(", ")}.`);
}
