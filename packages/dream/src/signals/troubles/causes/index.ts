import type { Cause } from "./cause.ts";
import { GIT_CAUSES } from "./git.ts";
import { SHELL_CAUSES } from "./shell.ts";
import { TOOL_CAUSES } from "./tools.ts";

export const CAUSES: Cause[] = [...GIT_CAUSES, ...SHELL_CAUSES, ...TOOL_CAUSES];
