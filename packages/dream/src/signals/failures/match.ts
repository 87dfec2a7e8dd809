import type { Entry } from "@botholomew/knowledge";
import { restsOnPerson } from "../../core/changes.ts";
import type { Call } from "../calls.ts";
import { COUNTED, quotesOf, restsOnFailures } from "../lesson.ts";
import { FOLDER_LESSON, lessonPath, showsFailure } from "./form.ts";
import { signatureOf } from "./signature.ts";

/** The lessons that were learned from the same failure as a call has just met. It is pure. */
export function matchLessons<T extends Entry>(call: Call, error: string, lessons: T[]): T[] {
  const signature = signatureOf(call, error);
  if (!signature) return [];
  const entries = lessons.filter((entry) => restsOnPerson(entry) || restsOnFailures(entry));
  const at = (path: string): T[] => entries.filter(({ logical_path }) => logical_path === path);
  const { subject, word, reason, line } = signature;
  const isNamed = subject !== "" && (reason === "missing" || reason === "unknown");
  const choices = [
    at(lessonPath(signature, subject)),
    entries.filter(
      (entry) => (isNamed || entry.change_note !== COUNTED) && showsFailure(quotesOf(entry), signature, line),
    ),
    at(lessonPath(signature, "")),
    reason === "missing" && /^[\w.][^:]*\//.test(word) ? at(FOLDER_LESSON) : [],
  ];
  return choices.find(({ length }) => length > 0) ?? [];
}
