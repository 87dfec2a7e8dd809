import { isWithin, saysTheSame, termsOf } from "../meaning/compare.ts";
import { type Meaning, meaningOf } from "../meaning/meaning.ts";
import type { SubjectIndex } from "./subjects.ts";

/** How much of a statement the memory already holds: nothing, something else on its subject, or all of it. */
export type Novelty = "new" | "subject_known" | "known";

export async function noveltyOf(meaning: Meaning, subjects: SubjectIndex, memory: string): Promise<Novelty> {
  const { item } = await subjects.place(meaning);
  const isCurrent = item !== undefined && !item.retired;
  if ((isCurrent && saysTheSame(item.meaning, meaning)) || isInMemoryFile(meaning, memory)) return "known";
  return isCurrent ? "subject_known" : "new";
}

function isInMemoryFile(meaning: Meaning, memory: string): boolean {
  const [longest = ""] = meaning.words.toSorted((a, b) => b.length - a.length);
  return memory
    .split("\n")
    .filter((line) => line.toLowerCase().includes(longest))
    .some((line) => isWithin(termsOf(meaning), termsOf(meaningOf("fact", line.replace(/^\s*[-*]\s+/, "")))));
}
