export { SOURCE_NAMES, type SourceName } from "../sources/index.ts";
export { findHistory, type MeasuredHistory, measureHistory } from "./history.ts";
export { type ImportOptions, importThreads } from "./import.ts";
export type { ImportReport } from "./report.ts";
