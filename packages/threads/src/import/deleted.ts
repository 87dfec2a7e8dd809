import fs from "node:fs";
import path from "node:path";
import { groupBy, objectOf, parseJson, stringOf, writePrivate } from "@botholomew/base";
import type { SourceName } from "../sources/index.ts";
import type { Message } from "../thread.ts";
import { cleanEntry } from "./clean.ts";
import { fingerprint, type StoredThread, tailOf } from "./identity.ts";
import { keepsTimes } from "./sources.ts";

/** What is left of a deleted thread: a hash of each message, by which a fork that replays it is known. */
export interface Deletion extends Omit<StoredThread, "count"> {
  prints: string[];
  /** When it was deleted. Empty if the record does not say. */
  at: string;
}

/** One file for each thread, so that two folders merge by copying. It is no cache: without it the thread comes back. */
export function recordDeletion(projectDir: string, id: string, source: string | null, messages: Message[]): void {
  // What it holds from before its twin on another machine began is a replay of a conversation that nobody deleted.
  const twin = readDeletions(projectDir).find((each) => tailOf(each.id) === tailOf(id));
  const own = messages.filter(({ created_at }: Message): boolean => created_at >= (twin?.from ?? ""));
  const times = own.map(({ created_at }: Message): string => created_at).sort();
  const prints = source ? own.map((message) => fingerprint(cleanEntry(message), keepsTimes(source))) : [];
  writeDeletion(projectDir, { id, from: times[0] ?? "", to: times.at(-1) ?? "", prints, at: new Date().toISOString() });
}

/** Adds another folder's records to a project's. */
export function adoptDeletions(otherDir: string, projectDir: string): void {
  for (const deletion of readRecords(otherDir)) writeDeletion(projectDir, deletion);
}

function writeDeletion(projectDir: string, deletion: Deletion): void {
  const file = path.join(folderOf(projectDir), `${deletion.id}.json`);
  const { id: _, ...record } = fs.existsSync(file) ? join(readDeletion(file), deletion) : deletion;
  writePrivate(file, JSON.stringify({ version: 1, ...record }));
}

/** One for each conversation, though two machines may each have deleted a thread of it. */
export function readDeletions(projectDir: string): Deletion[] {
  const byConversation = groupBy(readRecords(projectDir), ({ id }: Deletion): string => tailOf(id));
  return Array.from(byConversation.values(), (same) => same.reduce(join));
}

function readRecords(projectDir: string): Deletion[] {
  const folder = folderOf(projectDir);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.map((name: string): Deletion => readDeletion(path.join(folder, name)));
}

/** The name alone keeps a thread deleted, even if its file is damaged. */
function readDeletion(file: string): Deletion {
  const { from, to, prints, at } = objectOf(parseJson(fs.readFileSync(file, "utf8")));
  const id = path.basename(file, ".json");
  return { id, from: stringOf(from), to: stringOf(to), prints: [prints ?? []].flat().map(stringOf), at: stringOf(at) };
}

function join(one: Deletion, other: Deletion): Deletion {
  const times = [one.from, one.to, other.from, other.to].filter(Boolean).sort();
  const known = new Set(one.prints);
  const prints = one.prints.concat(other.prints.filter((print: string): boolean => !known.has(print)));
  const [at = ""] = [one.at, other.at].filter(Boolean).sort();
  return { id: one.id, from: times[0] ?? "", to: times.at(-1) ?? "", prints, at };
}

/** Gives the function that names the deleted threads of which some of a log's threads may hold a part. */
export function deletionNamer(projectDir: string, source: SourceName): (threads: StoredThread[]) => string {
  const deletions = readDeletions(projectDir);
  // A replay that keeps no times can come at any time after.
  const mayHold = ({ id, from, to }: StoredThread, deletion: Deletion): boolean =>
    tailOf(id) === tailOf(deletion.id) || (deletion.from <= to && (from <= deletion.to || !keepsTimes(source)));
  return (threads) =>
    deletions.flatMap((deletion) => (threads.some((thread) => mayHold(thread, deletion)) ? deletion.id : [])).join();
}

function folderOf(projectDir: string): string {
  return path.join(projectDir, "threads", ".deleted");
}
