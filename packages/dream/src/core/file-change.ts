import { fingerprint } from "./text.ts";

/**
 * A change to a text file. It holds fingerprints and the new lines, not whole texts, so that the rest of a
 * person's file, and any secret in it, is never copied into the journal.
 */
export interface FileChange {
  role: "prompt" | "published" | "diary";
  /** A prompt's name; otherwise a path, as it was configured. */
  target: string;
  /** Fingerprints. Null means that there is no file. */
  before: string | null;
  after: string | null;
  splices: Splice[];
}

interface Splice {
  /** An offset in the text before. */
  at: number;
  /** How many characters go. They may be a forgotten fact, so they are not stored. */
  remove: number;
  insert: string;
}

export function fingerprintOf(text: string | null): string | null {
  return text === null ? null : fingerprint(text);
}

/** An empty list if nothing differs. */
export async function changeFile(
  role: FileChange["role"],
  target: string,
  before: string | null,
  after: string | null,
): Promise<FileChange[]> {
  if (before === after) return [];
  const { diffArrays } = await import("diff");
  const [old = [], next = []] = [before, after].map((text) => text?.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const splices: Splice[] = [];
  let [at, oldIndex, nextIndex] = [0, 0, 0];
  // Lines are compared without their endings, so that giving a last line its newline does not count as rewriting it.
  for (const { added, removed, value } of diffArrays(old.map(withoutEnding), next.map(withoutEnding))) {
    for (const line of value) {
      const [was, is] = [added ? "" : (old[oldIndex++] ?? ""), removed ? "" : (next[nextIndex++] ?? "")];
      const kept = added || removed ? 0 : line.length;
      if (was !== is) splices.push({ at: at + kept, remove: was.length - kept, insert: is.slice(kept) });
      at += was.length;
    }
  }
  return [{ role, target, before: fingerprintOf(before), after: fingerprintOf(after), splices }];
}

export function nameOf({ role, target }: Pick<FileChange, "role" | "target">): string {
  return role === "prompt" ? `prompts/${target}.md` : target;
}

function withoutEnding(line: string): string {
  return line.replace(/\r?\n$/, "");
}
