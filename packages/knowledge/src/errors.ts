import { BotholomewError } from "@botholomew/base";

export type KnowledgeErrorCode =
  | "already_exists"
  | "entry_too_large"
  | "export_too_new"
  | "invalid_embedder"
  | "invalid_entry"
  | "invalid_guard"
  | "invalid_export"
  | "invalid_limit"
  | "invalid_location"
  | "invalid_path"
  | "not_found"
  | "store_busy"
  | "store_closed"
  | "store_damaged"
  | "store_failed"
  | "store_foreign"
  | "store_full"
  | "store_too_new"
  | "store_unreachable"
  | "store_unwritable"
  | "version_conflict";

export class KnowledgeError extends BotholomewError<KnowledgeErrorCode> {
  override readonly name = "KnowledgeError";
}
