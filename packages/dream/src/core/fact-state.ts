import type { Entry } from "@botholomew/knowledge";
import { hasExpired } from "./changes.ts";

/** As a move words it. "Moved to Postgres" is someone's reason for retiring a fact. */
const MOVE_NOTE = /^Moved to (.+\.md|\S+\/\S+|the \w+'s memory)$/;

/** Whether an entry holds, and if it does not, why. */
export interface FactState {
  status: "current" | "expired" | "retired" | "moved" | "undone";
  /** The status in a few words, such as "expired after 2026-03-01". Empty for a fact that simply holds. */
  label: string;
  /** What was noted when it was retired. */
  reason: string | null;
  /** A path, or the other scope in words. */
  moved_to: string | null;
}

/** One wording of a fact, with the quotes that support that wording and no other. */
export interface FactWording extends Pick<Entry, "version" | "content" | "author" | "created_at" | "evidence"> {
  /** Who wrote it, or who changed it. */
  label: string;
  status: "standing" | "replaced" | "undone";
}

/** `others` are the entries around it, by which a move is known even when it was given a note of its own. */
export function factState(entry: Entry, now: Date, others: readonly Entry[] = []): FactState {
  const { retired, restores, expires, change_note: reason } = entry;
  const plain = { reason: null, moved_to: null };
  if (!retired) {
    return hasExpired(entry, now.toISOString())
      ? { ...plain, status: "expired", label: `expired after ${expires}` }
      : { ...plain, status: "current", label: expires ? `until ${expires}` : "" };
  }
  if (restores === 0) return { ...plain, status: "undone", label: "undone" };
  const noted = reason?.match(MOVE_NOTE)?.[1];
  const moved_to = noted ?? others.find((other) => isMoveOf(entry, other))?.logical_path;
  if (!moved_to) return { ...plain, status: "retired", label: "retired", reason };
  return { status: "moved", label: `moved to ${moved_to}`, reason: noted ? null : reason, moved_to };
}

/** The wordings in an entry's versions, which come oldest first. The last one's is first here, then the newest. */
export function factWordings(versions: readonly Entry[]): FactWording[] {
  const inForce = new Set<Entry>();
  for (let step = versions.at(-1); step; step = versions[(step.restores ?? step.version - 1) - 1]) inForce.add(step);
  const wordings: FactWording[] = [];
  const byVersion = new Map<number, FactWording>();
  for (const entry of versions) {
    const { version, content, author, created_at, restores, retired } = entry;
    const before = byVersion.get(restores ?? version - 1);
    const evidence = entry.evidence.filter((quote) => quote.version === version);
    if (before?.content === content || restores !== null) {
      if (before) byVersion.set(version, before);
      // The quote that retires a fact speaks against it.
      if (before && !retired && (inForce.has(entry) || before.status === "undone")) before.evidence.push(...evidence);
      continue;
    }
    const label = describeAuthor(author, before !== undefined, evidence.length > 0);
    const status = inForce.has(entry) ? "replaced" : "undone";
    const wording: FactWording = { version, content, author, created_at, evidence, label, status };
    wordings.unshift(wording);
    byVersion.set(version, wording);
  }
  const last = byVersion.get(versions.length);
  return last ? [{ ...last, status: "standing" }, ...wordings.filter((each) => each !== last)] : wordings;
}

function describeAuthor(author: Entry["author"], isChange: boolean, isQuoted: boolean): string {
  const verb = isChange
    ? "changed"
    : author === "dream"
      ? "learned"
      : isQuoted && author === "person"
        ? "kept"
        : "written";
  return `${verb} by ${author === "agent" ? "an" : "a"} ${author}`;
}

/** A move that is given a note puts it on both paths. */
function isMoveOf({ content, change_note }: Entry, other: Entry): boolean {
  return !other.retired && change_note !== null && other.change_note === change_note && other.content === content;
}
