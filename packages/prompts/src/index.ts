export { PromptError, type PromptErrorCode } from "./errors.ts";
export { openPrompts } from "./open.ts";
export { parsePrompt } from "./parse.ts";
export { patchPrompt } from "./patch.ts";
export type { Patch, Prompt, PromptListOptions, PromptProblem, PromptStore } from "./store.ts";
