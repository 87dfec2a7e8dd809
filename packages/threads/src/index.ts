export type { Embedder } from "@botholomew/base";
export { ThreadError, type ThreadErrorCode } from "./errors.ts";
export { openThreads, type ThreadsOptions } from "./open.ts";
export { isAuditThread, type Origin, originOf } from "./origin.ts";
export type {
  IndexedThreads,
  IndexOptions,
  LookUp,
  LookUpOptions,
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
export type { Marks, Message, MessageKind, NewMessage, Role, Thread, ThreadType } from "./thread.ts";
export { parseTime } from "./time.ts";
