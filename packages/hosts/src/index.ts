export { failureOf, noObjection, parseHookCall, promptOf } from "./hook-call.ts";
export type { HookAnswer, HookCall, LoggedCall, Occasion } from "./host.ts";
export { HOST_NAMES, type HostName, hostOf, isHostName } from "./hosts.ts";
export { readInstructionFile } from "./instruction-files.ts";
export { OWN_TOOLS } from "./own-tools.ts";
