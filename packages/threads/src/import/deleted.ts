import fs from "node:fs";
import path from "node:path";
import { objectOf, parseJson, stringOf, writePrivate } from "@botholomew/base";
import type { Message } from "../thread.ts";
import { cleanEntry } from "./clean.ts";
import { fingerprint } from "./identity.ts";
import { SOURCES } from "./sources.ts";

/** What is left of a deleted thread: a hash of each message, by which a fork that replays it is known. */
export interface Deletion {
  id: string;
  from: string;
  to: string;
  prints: string[];
}

/** One file for each thread, so that two folders merge by copying. It is no cache: without it the thread comes back. */
export function recordDeletion(projectDir: string, id: string, source: string | null, messages: Message[]): void {
  const withTime = Object.entries(SOURCES).find(([name]) => name === source)?.[1].matches !== "lineage";
  const times = messages.map(({ created_at }: Message): string => created_at).sort();
  const prints = source ? messages.map((message: Message): string => fingerprint(cleanEntry(message), withTime)) : [];
  const record = { version: 1, from: times[0], to: times.at(-1), prints };
  writePrivate(path.join(folderOf(projectDir), `${id}.json`), JSON.stringify(record));
}

/** The name alone keeps a thread deleted, even if its file is damaged. */
export function readDeletions(projectDir: string): Deletion[] {
  const folder = folderOf(projectDir);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.map((name: string): Deletion => {
    const { from, to, prints } = objectOf(parseJson(fs.readFileSync(path.join(folder, name), "utf8")));
    return {
      id: path.basename(name, ".json"),
      from: stringOf(from),
      to: stringOf(to),
      prints: [prints].flat().map(stringOf),
    };
  });
}

function folderOf(projectDir: string): string {
  return path.join(projectDir, "threads", ".deleted");
}
