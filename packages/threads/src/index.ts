export type { Embedder } from "@botholomew/base";
export { ThreadError, type ThreadErrorCode } from "./errors.ts";
export { openThreads, type ThreadsOptions } from "./open.ts";
export { isAuditThread, type Origin, originOf } from "./origin.ts";
export { findPastes } from "./pasted.ts";
export type {
  IndexOptions,
  NewThread,
  RankOptions,
  SearchHit,
  SearchOptions,
  ThreadActivity,
  ThreadFilter,
  ThreadPage,
  ThreadProblem,
  ThreadRevision,
  ThreadStore,
} from "./store.ts";
export {
  type Marks,
  MESSAGE_KINDS,
  type Message,
  type MessageKind,
  type NewMessage,
  ROLES,
  type Role,
  THREAD_TYPES,
  type Thread,
  type ThreadType,
} from "./thread.ts";
export { parseTime } from "./time.ts";
