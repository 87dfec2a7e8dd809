export type { FileEdit } from "./file-edit.ts";
export { connectHost, disconnectHost } from "./hooks.ts";
export { editJson } from "./json-text.ts";
