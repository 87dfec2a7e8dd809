// For the CLI and the other libraries. It may change in any release.

export { listProjects } from "../transfer/export.ts";
export { emptySummary, mergeProject, type StoredProject } from "../transfer/import.ts";
export { importMembot, type MembotOptions, type MembotSummary } from "../transfer/membot.ts";
