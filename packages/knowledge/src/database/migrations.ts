import { KnowledgeError } from "../errors.ts";
import type { Database } from "./database.ts";

/** A schema's version is the number of migrations applied, so they are only ever added, never edited. */
export type Migrations = readonly (readonly Step[])[];

/** A statement, or what SQL cannot do. */
export type Step = string | ((database: Database) => Promise<void>);

export async function runSteps(database: Database, steps: Step[]): Promise<void> {
  for (const step of steps) await (typeof step === "string" ? database.query(step) : step(database));
}

/** The steps that bring a store up to date. Refuses one that a newer release wrote. */
export function pendingSteps(migrations: Migrations, version: number, store: string): Step[] {
  if (version > migrations.length) {
    throw new KnowledgeError(
      "store_too_new",
      `The knowledge store ${store} has schema version ${version}, and this release knows ${migrations.length}.`,
      { hint: "A newer Botholomew wrote it. Upgrade this one; the store was not changed." },
    );
  }
  return migrations.slice(version).flat();
}
