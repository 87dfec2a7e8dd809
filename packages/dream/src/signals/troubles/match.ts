import type { Entry } from "@botholomew/knowledge";
import { restsOnPerson } from "../../core/changes.ts";
import { parseCall } from "../calls.ts";
import { restsOnFailures } from "../lesson.ts";
import { diagnose, lessonPath } from "./diagnose.ts";

interface FailedCall {
  tool: string;
  /** The tool's arguments, as an object or as JSON. */
  input: unknown;
  error: string;
}

/**
 * The lessons that fit a call which has just failed, best first. It is pure and loads no library, so a hook can use it:
 * pass it the current entries under `lessons/`, and give the agent the `content` of what comes back.
 */
export function matchLessons<T extends Entry>(call: FailedCall, lessons: T[]): T[] {
  const trouble = diagnose(parseCall(call.tool, call.input), call.error);
  if (!trouble) return [];
  const entries = lessons.filter((entry) => restsOnPerson(entry) || restsOnFailures(entry));
  const { kind, name, action, missing } = trouble;
  const path = lessonPath(kind === "check" ? { kind: "fails", name } : trouble);
  const exact = entries.filter((entry) => entry.logical_path === path);
  const naming = (prefix: string, word: string): T[] =>
    entries.filter(
      (entry) => entry.logical_path.startsWith(`lessons/${prefix}-`) && entry.content.includes(`${word}\``),
    );
  const isRelative = missing !== undefined && !/^(?:[/~$]|\w:)/.test(missing);
  // These were told apart by what the agent did next, which is not known yet.
  const likely = [
    ...(kind === "missing-path" ? naming(kind, name) : []),
    ...(isRelative
      ? entries.filter((entry) => entry.logical_path === lessonPath({ kind: "wrong-folder", name: "" }))
      : []),
    ...naming("needs", action),
    ...naming("sandbox", action),
  ];
  return exact.length > 0 ? exact : likely;
}
