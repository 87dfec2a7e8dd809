export { type DownloadOptions, type DownloadReport, downloadModel } from "./download.ts";
export { type Embedder, localEmbedder } from "./embedder.ts";
export { EmbedError, type EmbedErrorCode } from "./errors.ts";
