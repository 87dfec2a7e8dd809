export { failureOf, parseHookCall, promptOf } from "./hook-call.ts";
export type { HookAnswer, HookCall, Occasion } from "./host.ts";
export { HOST_NAMES, type HostName, hostOf, isHostName } from "./hosts.ts";
export { isObject } from "./json.ts";
export { OWN_TOOLS } from "./own-tools.ts";
