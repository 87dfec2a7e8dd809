import { type ArgsOf, type SpareWords, VALUE } from "../command.ts";

const TIME = "an ISO date or date-time, or an age such as 90m, 24h, 7d, 2w";
/** Without `nargs`, a flag would take a pattern of `true` or `false` as its own value. */
const SWITCH = { type: "boolean", nargs: 0 } as const;

export const FILTERS = {
  type: {
    alias: "t",
    choices: ["chat_session", "worker_tick"],
    requiresArg: true,
    describe: "Only this type of thread",
  },
  since: { ...VALUE, alias: "s", describe: `Threads started at or after: ${TIME}` },
  until: { ...VALUE, describe: "Threads started at or before; a bare date includes that day" },
  limit: { ...VALUE, alias: "l", default: "20", describe: "How many to show, or `all`" },
} as const;

export const SEARCHING = {
  ...FILTERS,
  role: {
    alias: "r",
    choices: ["user", "assistant", "system", "tool"],
    requiresArg: true,
    describe: "Only messages with this role",
  },
  kind: {
    alias: "k",
    choices: ["message", "thinking", "tool_use", "tool_result", "context_update", "status_change"],
    requiresArg: true,
    describe: "Only messages of this kind",
  },
  "ignore-case": { ...SWITCH, alias: "i", describe: "On by default; --no-ignore-case turns it off" },
  "fixed-strings": { ...SWITCH, alias: "F", describe: "Take the pattern as plain text" },
  ranked: { ...SWITCH, describe: "Take the pattern as a question, and show the best messages first" },
  "include-dreams": { ...SWITCH, describe: "With --ranked, search dreams' audit threads too" },
} as const;

export const VIEWING = {
  only: { ...VALUE, describe: "Only these roles, such as user,assistant" },
  around: { ...VALUE, describe: "Only this sequence number and five on each side" },
  full: { type: "boolean", describe: "Do not shorten long messages" },
} as const;

export type FilterArgs = ArgsOf<typeof FILTERS> & { limit: string };
export type SearchArgs = FilterArgs & ArgsOf<typeof SEARCHING> & SpareWords & { pattern?: string };
export type ViewArgs = ArgsOf<typeof VIEWING> & { id: string };
