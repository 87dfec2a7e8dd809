// For the CLI and the other libraries. It may change in any release.
export { importMembot, type MembotOptions, type MembotSummary } from "../transfer/membot.ts";
