export type { SourceName } from "../sources/index.ts";
export { findHistory, listHistoryFolders } from "./history.ts";
export { type ImportOptions, importThreads } from "./import.ts";
export { findLiveTail, importLive, type LiveCall } from "./live.ts";
export type { ImportReport } from "./report.ts";
