import { KnowledgeError } from "../errors.ts";
import type { Database } from "./database.ts";

/** Opens the store at a file path, `:memory:` or a postgres:// URL, and loads only the driver that it needs. */
export async function connect(location: string): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(location)) return (await import("../postgres/open.ts")).openPostgres(location);
  if (location.trim() === "" || location.includes("://")) {
    // The text is not repeated, since it may hold a password.
    throw new KnowledgeError("invalid_location", "The knowledge store's location is no file path or PostgreSQL URL.", {
      hint: "A URL looks like postgres://user:password@host:5432/database.",
    });
  }
  return (await import("../sqlite/open.ts")).openSqlite(location);
}
