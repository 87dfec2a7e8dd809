export type { FileEdit } from "./file-edit.ts";
export { connectHost, disconnectHost } from "./hooks.ts";
export { JsonText } from "./json-text.ts";
