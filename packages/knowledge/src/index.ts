export type { Embedder } from "@botholomew/base";
export { ENTRY_KINDS, type Entry, type EntryKind, type Evidence } from "./entry.ts";
export { KnowledgeError, type KnowledgeErrorCode } from "./errors.ts";
export { type Guard, type Patterns, parseGuard, type StoredGuard } from "./guard.ts";
export { parseLogicalPath } from "./logical-path.ts";
export { type KnowledgeOptions, openKnowledge } from "./open.ts";
export type {
  EmbedOptions,
  EntryWrite,
  KnowledgeReader,
  KnowledgeStore,
  ListOptions,
  MoveOptions,
  ProjectIdentity,
  SearchOptions,
  Transaction,
} from "./store.ts";
export { type ExportOptions, exportKnowledge } from "./transfer/export.ts";
export { type ImportOptions, type ImportSummary, importKnowledge } from "./transfer/import.ts";
