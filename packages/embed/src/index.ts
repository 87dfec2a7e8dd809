export type { Embedder } from "@botholomew/base";
export { type DownloadOptions, type DownloadReport, downloadModel } from "./download.ts";
export { localEmbedder } from "./embedder.ts";
export { EmbedError, type EmbedErrorCode } from "./errors.ts";
