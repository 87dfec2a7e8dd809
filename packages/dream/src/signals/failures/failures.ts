import type { Example, FailureCount, FailureExample, FailureForm } from "../../core/counts.ts";
import { type Conversation, countSeen, lastSeen, noneSeen, withoutSeen } from "../../core/seen.ts";
import { type Attempt, cite, citeCall, isEdit, isIdle } from "../calls.ts";
import { CountTable, withExample } from "../count-table.ts";
import { LESSON_CONVERSATIONS } from "../lesson.ts";
import { findFix, workedNext } from "./fix.ts";
import { FOLDER_LESSON, lessonPath, SHELL, showsFailure } from "./form.ts";
import { signatureOf } from "./signature.ts";

const KEPT_EXAMPLES = 6;
const [NEXT_CHARACTERS, PASS_CHARACTERS] = [160, 60];

type Found = Pick<FailureCount, "level" | "parent"> & { example: FailureExample };

export const isRepeated = ({ seen }: FailureCount): boolean => countSeen(seen) >= LESSON_CONVERSATIONS;

/** Each failure is counted twice: for its action on the subject that the error names, and for its action on any. */
export class Failures {
  readonly table: CountTable<FailureCount>;
  readonly #isForgotten: (key: string) => boolean;

  constructor(counts: FailureCount[], isForgotten: (key: string) => boolean) {
    const score = ({ seen }: FailureCount): number => Math.min(5, countSeen(seen));
    this.table = new CountTable(counts, { counts: 400, examples: KEPT_EXAMPLES, score });
    this.#isForgotten = isForgotten;
  }

  /** Returns the keys that the conversation bears on. */
  count(attempts: Attempt[], conversation: Conversation): string[] {
    const found = failuresIn(attempts, conversation, this.#isForgotten);
    for (const [key, { example, ...place }] of found)
      this.table.add(this.table.counts.get(key) ?? this.#begin(key, place, example), example);
    this.table.trim();
    const successes = attempts.filter(({ failed }) => !failed);
    const actions = new Set(
      successes.flatMap(({ tool, commands }) => [tool, ...commands.map(({ program }) => program)]),
    );
    const touched = [...found.keys()];
    for (const count of actions.size > 0 ? this.table.counts.values() : []) {
      const form = count.examples.at(-1);
      if (!form || !actions.has(form.action.replace(/ .*/, "")) || !/subject|action/.test(count.level)) continue;
      const wanted = { ...form, subject: count.level === "subject" ? form.subject : "" };
      const success = successes.findLast((attempt) => hasForm(attempt, wanted, form.error.quote));
      if (!success) continue;
      notePass(count, { conversation, citation: citeCall(success, form.action, PASS_CHARACTERS) });
      if (isRepeated(count)) touched.push(count.key);
    }
    return touched;
  }

  /** A count goes on from a migrated one of the same failure. */
  #begin(key: string, place: Omit<Found, "example">, example: FailureExample): FailureCount {
    const isSame = ({ level, examples }: FailureCount): boolean => {
      if (level !== "earlier" || (place.level === "subject") !== (example.subject !== "")) return false;
      const calls = examples.map(({ citation }) => citation.quote);
      const errors = examples.map(({ error }) => error.quote);
      return showsFailure({ calls, errors }, { ...example, reason: "missing" }, example.error.quote);
    };
    const { seen = noneSeen(), examples: earlier = [] } =
      structuredClone([...this.table.counts.values()].find(isSame)) ?? {};
    const form = { ...example, fix: null, next: [] };
    const examples = earlier.map(({ conversation, citation, error }) => ({ ...form, conversation, citation, error }));
    return { key, ...place, seen: withoutSeen(seen, example.conversation[0]), examples, passes: [] };
  }
}

/** The failures of one conversation by their keys, each by the first time that a fix was found for it. */
export function failuresIn(
  attempts: Attempt[],
  conversation: Conversation,
  isForgotten: (key: string) => boolean,
): Map<string, Found> {
  const found = new Map<string, Found>();
  for (const attempt of attempts) {
    const signature = attempt.failed ? signatureOf(attempt, attempt.result.content) : null;
    if (!signature) continue;
    const { action, subject, flags, reason, command, line, word } = signature;
    const worked = workedNext(attempt, attempts);
    const fix = findFix(attempt, signature, worked);
    // An edit that does not fit its file says nothing of the next one.
    if (isEdit(attempt) && reason !== "refused" && fix?.how !== "after") continue;
    const edits = worked.filter(isEdit);
    // Nor does looking whether a file is there before making it.
    if (reason === "missing" && edits.some(({ path }) => path === word)) continue;
    const check = signature.check || (subject === "" && reason === null && !fix && edits.length > 0);
    const citations = { citation: citeCall(attempt, command?.text ?? word), error: cite(attempt.result, line) };
    const telling = worked.filter(
      (each) => each.tool === attempt.tool || each.line !== "" || !(isIdle(each) || isEdit(each)),
    );
    const next = worked
      .filter((each) => telling.slice(0, 2).includes(each) || fix?.citations[0]?.sequence === each.use.sequence)
      .map((each) => ({ ...citeCall(each, each.line || each.path, NEXT_CHARACTERS), tool: each.tool }));
    const example = structuredClone({ conversation, action, subject, flags, reason, check, ...citations, fix, next });
    const parent = lessonPath(signature, "");
    const places: [string, Omit<Found, "example">][] = [[parent, { level: "action" }]];
    if (subject !== "") places.push([lessonPath(signature, subject), { level: "subject", parent }]);
    if (fix?.how === "folder" && fix.text === "") places.push([FOLDER_LESSON, { level: "folder" }]);
    for (const [key, place] of places.some(([key]) => isForgotten(key)) ? [] : places) {
      const known = found.get(key);
      if (!known || (fix && !known.example.fix)) found.set(key, { ...place, example });
    }
  }
  return found;
}

/** Passes from before the last failure are kept apart, since they show whether succeeding again means anything. */
function notePass(count: FailureCount, pass: Example): void {
  const passes = withExample(count.passes, pass, Number.POSITIVE_INFINITY);
  const during = passes.filter(({ conversation }) => conversation[1] <= lastSeen(count.seen));
  count.passes = [...during.slice(-KEPT_EXAMPLES), ...passes.slice(during.length).slice(-LESSON_CONVERSATIONS)];
}

/** Whether a call that succeeded is the one that failed, with nothing added that could have made the difference. */
function hasForm(success: Attempt, { action, subject, flags }: FailureForm, error: string): boolean {
  const { tool, path, commands, arguments: given, result } = success;
  const isKnown = (flag: string): boolean => flags.includes(flag);
  if (commands.length === 0) {
    const values = [path, ...Object.values(given)].map((value) => `/${value}`.replace(/^\/https?:(\/\/[^/]+).*/, "$1"));
    const hasSubject = subject === "" || values.some((value) => value.endsWith(`/${subject}`));
    return tool === action && Object.keys(given).every(isKnown) && hasSubject;
  }
  return commands.some(
    (command) =>
      action !== SHELL &&
      !command.masked &&
      `${command.action} `.startsWith(`${action.replace(/ -.*/, "")} `) &&
      command.assignments.length === 0 &&
      command.flags.every(isKnown) &&
      (subject === "" || command.words.some((word) => `/${word.replaceAll(/[,=]/g, "/")}/`.includes(`/${subject}/`))) &&
      !result.content.includes(error),
  );
}
