import { type ArgsOf, VALUE, wholeNumber } from "../command.ts";

const KINDS = ["preference", "instruction", "decision", "fact", "goal", "lesson", "insight", "procedure"] as const;

export const SCOPE = {
  choices: ["project", "user"],
  requiresArg: true,
  describe: "This project's memory, or yours for all projects",
} as const;
export const LIMIT = { ...VALUE, alias: "l", coerce: wholeNumber("--limit"), describe: "How many to show" } as const;
export const ALL_PROJECTS = { "all-projects": { type: "boolean", describe: "Every project in the store" } } as const;
export const LISTING = {
  ...ALL_PROJECTS,
  "include-retired": { type: "boolean", describe: "Retired entries too" },
} as const;
export const CHANGE = {
  note: { ...VALUE, alias: "m", describe: "Why, for the entry's history" },
  "expected-version": {
    ...VALUE,
    coerce: wholeNumber("--expected-version", 0),
    describe: "Fail unless this is the latest version (0: none)",
  },
} as const;
export const WRITING = {
  file: { ...VALUE, alias: "f", conflicts: "content", describe: "Take the text from this file" },
  kind: { choices: KINDS, requiresArg: true, describe: "By default as before, or by the path's folder" },
  expires: { ...VALUE, describe: "The last day on which it holds, as YYYY-MM-DD" },
  ...CHANGE,
} as const;

type InScope = ArgsOf<{ scope: typeof SCOPE }>;
export type ListArgs = InScope & ArgsOf<typeof LISTING> & { prefix?: string; limit?: number };
export type PathArgs = InScope & { path: string };
export type ChangeArgs = PathArgs & ArgsOf<typeof CHANGE>;
export type WriteArgs = PathArgs & ArgsOf<typeof WRITING> & { content?: string };
export type ExportArgs = InScope & ArgsOf<typeof ALL_PROJECTS> & { file?: string };
export type ImportArgs = InScope & { membot?: string; file?: string };
