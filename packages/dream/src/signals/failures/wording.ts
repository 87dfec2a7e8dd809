import { groupBy } from "@botholomew/base";
import type { FailureExample, FailureForm, Fix } from "../../core/counts.ts";
import { compareText } from "../../core/text.ts";
import { SHELL } from "./form.ts";
import { isPlain, plainEnd } from "./plain.ts";

export interface Pitfall extends FailureForm {
  examples: FailureExample[];
  /** What worked in two conversations or more. */
  fix: Fix | null;
  /** The call seldom or never succeeded while it was failing. */
  always: boolean;
}

export interface Wording {
  /** What fails, and the fix if it is safe to advise. */
  text: string;
  /** Whether an agent may be given `text`. */
  plain: boolean;
  /** With the fix whatever it is, for a person to decide on. */
  withAdvice: string;
}

const LOST =
  "Relative paths often fail here because the shell is not in the folder expected; `cd` to the right one, or use absolute paths.";

/** A lesson has only our own words, and between backticks those of the agent's calls. */
export function wordLesson(pitfall: Pitfall, isAboutFolder: boolean): Wording {
  if (isAboutFolder) return { text: LOST, plain: true, withAdvice: LOST };
  const failing = whatFails(pitfall);
  const { fix } = pitfall;
  const advice = fix && whatWorked(fix, pitfall);
  const withAdvice = advice ? `${failing}; ${advice}.` : `${failing}.`;
  return { text: fix?.safe && arePlain(withAdvice) ? withAdvice : `${failing}.`, plain: arePlain(failing), withAdvice };
}

/** The advice alone, or null if an agent may not be given it. */
export function wordFix(fix: Fix, form: FailureForm): string | null {
  const advice = whatWorked(fix, form);
  return fix.safe && fix.text !== "" && arePlain(advice) ? advice : null;
}

function whatFails({ action, subject: path, reason, always, examples }: Pitfall): string {
  const subject = plainEnd(path) || path;
  if (action === SHELL) {
    if (/^\w/.test(subject)) return `The shell here often stops at a variable named ${code(subject)}`;
    const what =
      subject === "=" ? "a word that begins with an equals sign" : `a glob or path with ${code(subject)} in it`;
    return `The shell here often stops at ${what}, unless it is quoted`;
  }
  if (reason === "large") return `${code(action)} often fails here on what is too large for it${commonPlace(examples)}`;
  if (subject === action && reason === "missing") return `${code(action)} is not found here`;
  if (subject !== "" && reason === "unknown" && always) return `${code(action)} has no ${code(subject)}`;
  if (subject !== "" && reason === "missing" && always) return `${code(action)} often does not find ${code(subject)}`;
  const shared = (examples[0]?.flags ?? []).filter(
    (flag) => flag.startsWith("-") && examples.every(({ flags }) => flags.includes(flag)),
  );
  const call = code([action, ...(subject === "" && reason !== "refused" ? shared : [])].join(" "));
  const on = subject === "" || subject === action ? "" : ` on ${code(subject)}`;
  if (reason === "refused") return `A hook or rule here ${always ? "refuses" : "refuses some uses of"} ${call}${on}`;
  return `${call} often ${reason === "slow" ? "times out" : "fails"} here${on}`;
}

function whatWorked({ how, text }: Fix, { subject }: FailureForm): string {
  if (how === "with") return `it worked with ${text.split(" ").map(code).join(" and ")}`;
  if (how === "after") return `it worked after ${code(text)}`;
  if (how === "folder") return `it worked in ${code(text)}`;
  return `${code(subject.includes("/") && !text.includes(" ") ? plainEnd(text) || text : text)} worked`;
}

/** Names the folder and the kind of file that two examples or more have in common. */
function commonPlace(examples: FailureExample[]): string {
  const kindOf = (path: string): string => path.replace(/[^/]+?(?=\.\w+$|$)/, "*");
  const paths = examples.map(({ subject }) => subject);
  const [same, alike] = [commonest(paths, String), commonest(paths, kindOf)];
  const place = plainEnd(same.length === alike.length ? (same[0] ?? "") : kindOf(alike[0] ?? ""));
  return alike.length > 1 && /\w/.test(place) ? `, such as ${code(place)}` : "";
}

/** A backtick of the call's own would end the span, and let the rest pass for our words. */
function code(text: string): string {
  return `\`${text.replaceAll("`", "'").slice(0, 120)}\``;
}

function arePlain(text: string): boolean {
  return text.split("`").every((part, at) => at % 2 === 0 || isPlain(part));
}

/** The largest group of items that have one key. */
export function commonest<T>(items: T[], keyOf: (item: T) => string): T[] {
  const groups = [...groupBy(items, keyOf)];
  return groups.sort(([a, first], [b, second]) => second.length - first.length || compareText(a, b))[0]?.[1] ?? [];
}
