// For the CLI and the other libraries. It may change in any release.
export { hasFailed } from "../failed.ts";
export { adoptDeletions } from "../import/deleted.ts";
export { eraseLeftover, findLeftovers, type Leftover } from "../import/leftovers.ts";
export { reportsFailure } from "../import/readers/failure.ts";
export { findPastes } from "../pasted.ts";
export { escapePattern } from "../search/pattern.ts";
export { MESSAGE_KINDS, ROLES, THREAD_TYPES } from "../thread.ts";
