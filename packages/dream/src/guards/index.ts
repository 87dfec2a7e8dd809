export type { Guard } from "@botholomew/knowledge";
export type { GuardedCall } from "./call.ts";
export { type GuardedRule, listGuards } from "./list.ts";
export { type GuardContext, matchGuard } from "./match.ts";
export { describeGuard } from "./wording.ts";
