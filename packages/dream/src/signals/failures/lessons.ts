import { groupBy } from "@botholomew/base";
import type { FailureCount, FailureExample, Fix } from "../../core/counts.ts";
import { firstSeen, lastSeen } from "../../core/seen.ts";
import type { DatedCitation, FailureSignal } from "../../core/signal.ts";
import { compareText } from "../../core/text.ts";
import { figuresOf } from "../count-table.ts";
import { LESSON_CONVERSATIONS, type Lesson } from "../lesson.ts";
import { isRepeated } from "./failures.ts";
import { SHELL } from "./form.ts";
import { commonest, type Pitfall, wordLesson } from "./wording.ts";

/** In so many conversations a fix must have worked before it is advised. */
const FIX_CONVERSATIONS = 2;
/** Looking whether something is there is no mistake. */
const PROBES = /^(?:ls|find|test|which|stat|Glob)$/;

/** What the repeated failures teach that `keys` bear on. */
export function lessonsOf(counts: FailureCount[], keys: Set<string>): Lesson[] {
  const repeated = counts.filter((count) => isRepeated(count) && count.level !== "earlier");
  const oldestFirst = repeated.sort((a, b) => compareText(firstSeen(a.seen), firstSeen(b.seen)));
  const families = groupBy(oldestFirst, ({ parent, key }) => parent ?? key);
  const said = new Set<string>();
  return [...families.values()].flatMap((family) => {
    // Two errors of one call can come to the same words, which the older then has.
    const lessons = lessonsOfFamily(family).map((lesson) => {
      const isRepeat = lesson.signal?.actionable && said.size === said.add(lesson.signal.text).size;
      return isRepeat ? { ...lesson, signal: null, advice: null } : lesson;
    });
    return family.some(({ key }) => keys.has(key)) ? lessons : [];
  });
}

/** One action with one error is one lesson if the subject makes no difference, and otherwise one for each subject. */
function lessonsOfFamily(family: FailureCount[]): Lesson[] {
  const general = family.find(({ level }) => level !== "subject");
  const exact = family.filter((count) => count !== general);
  if (!general) return exact.map((count) => lessonOf(count, count.examples));
  const fix = agreedFix(general.examples);
  const fixed = general.examples.filter((example) => fix && example.fix?.text === fix.text);
  const isOneFix = fix?.how !== "instead" && new Set(fixed.map(({ subject }) => subject)).size > 1;
  if (isOneFix || general.examples[0]?.reason === "large")
    return [lessonOf(general, general.examples), ...exact.map((count) => lessonOf(count, []))];
  const named = new Set(exact.map(({ examples }) => examples[0]?.subject));
  const rest = general.examples.filter(({ subject }) => !named.has(subject));
  return [...exact.map((count) => lessonOf(count, count.examples)), lessonOf(general, rest)];
}

/** `examples` are those of the count that no other lesson covers. */
function lessonOf(count: FailureCount, examples: FailureExample[]): Lesson {
  const last = examples.at(-1) ?? count.examples.at(-1);
  const since = count.passes.filter(({ conversation }) => conversation[1] > lastSeen(count.seen));
  const from = count.examples[0]?.conversation[1] ?? "";
  const passes = count.passes.filter((pass) => pass.conversation[1] >= from && !since.includes(pass));
  const always = 2 * passes.length < count.examples.length;
  const fix = agreedFix(examples);
  // A call that also succeeded while it was failing shows nothing by succeeding again.
  const isOver = since.length >= LESSON_CONVERSATIONS && always && last?.reason !== "large";
  // Failures that a change of folder cured are one lesson, whatever their errors.
  const isLost = count.level !== "folder" && fix?.how === "folder" && fix.text === "";
  const form = last && { ...last, subject: count.level === "subject" ? last.subject : "" };
  const latest = [...count.examples.slice(isOver ? Infinity : -1), ...since].map(({ citation }) => citation);
  const lesson = { logical_path: count.key, form, isOver, latest, signal: null, advice: null };
  if (!form || isOver || isLost || examples.length < LESSON_CONVERSATIONS) return lesson;

  const pitfall: Pitfall = { ...form, examples, fix, always };
  const { text, plain, withAdvice } = wordLesson(pitfall, count.level === "folder");
  const failures = examples.flatMap(({ citation, error }) => [citation, error]);
  const fixes = (chosen: (each: Fix) => boolean): DatedCitation[] =>
    examples.flatMap(({ fix: each }) => (each && chosen(each) ? each.citations : []));
  const evidence = [...failures, ...fixes((each) => each.text === fix?.text)];
  const lasts = count.level === "folder" || isLasting(pitfall);
  // No wording could make one lesson of guesses at different paths.
  if (!lasts && form.reason === "missing" && examples.every(({ subject }) => subject.includes("/"))) return lesson;
  const signal: FailureSignal = {
    type: "failure",
    key: `failure:${count.key}`,
    logical_path: count.key,
    text: plain ? text : "A call whose name is too long to repeat often fails here.",
    actionable: lasts && plain,
    action: form.action,
    call: form.citation.quote,
    worked: fixes(() => true).at(-1)?.quote ?? null,
    examples: examples
      .slice(-LESSON_CONVERSATIONS)
      .map(({ citation, error, next }) => ({ call: citation, error, next })),
    ...figuresOf(count.seen, evidence),
  };
  const isWorthAsking =
    (lasts || (fix !== null && fix.how !== "instead")) && !(signal.actionable && withAdvice === text);
  return { ...lesson, signal, advice: isWorthAsking ? withAdvice : null };
}

/**
 * Whether the failure is the call's fault, and will be again. A check that finds fault with the code has done its job, and
 * a call that works as often as it fails teaches nothing unless the agent keeps getting past it in one way.
 */
function isLasting({ action, subject, reason, fix, always, examples }: Pitfall): boolean {
  const check = 2 * examples.filter((example) => example.check).length >= examples.length;
  const hasSafeStep = fix?.safe === true && fix.how !== "instead";
  if (check && (reason === null || (subject === "" && reason !== "refused" && reason !== "slow"))) return hasSafeStep;
  if (action === SHELL) return subject !== "";
  if (reason === "missing" && PROBES.test(action)) return fix?.how === "folder";
  // Different things that were not there are different slips.
  if (subject === "" && (reason === "missing" || reason === "unknown")) return hasSafeStep;
  const isShellLine = examples.every(({ flags }) => flags.every((flag) => flag.startsWith("-")));
  if (reason === "large" || (reason === "refused" && isShellLine)) return true;
  // A one-off script is named by nothing but its interpreter.
  if (subject === "" && /^(?:python[\d.]*|node|ruby|perl|(?:ba|z)?sh)$/.test(action)) return false;
  return always || fix !== null;
}

/** It is safe only if it was so every time. */
function agreedFix(examples: FailureExample[]): Fix | null {
  const fixes = examples.flatMap(({ fix }) => fix ?? []);
  const same = commonest(fixes, ({ how, text }) => `${how} ${text}`);
  return same[0] && same.length >= FIX_CONVERSATIONS ? { ...same[0], safe: same.every(({ safe }) => safe) } : null;
}
