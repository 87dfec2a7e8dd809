import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { shortHash, writePrivate } from "@botholomew/base";
import { type GuardedRule, plainGuard } from "./list.ts";

/** One thing that happened at a guard. It has hashes only, so forgetting has nothing to find in it. */
export interface Hold {
  at: string;
  /**
   * `held`: the call was denied. `repeated`: the agent made it again unchanged. `asked`: it went to the person, who
   * then `overruled` or `upheld` the guard. `complied`: the turn ended, and the agent had not made it again.
   */
  event: "held" | "repeated" | "asked" | "overruled" | "upheld" | "complied";
  guard: string;
  conversation: string;
  /** Shared by a conversation and its subagents. */
  session: string;
  /** Of what the call does, and of the agent's id for it. */
  call: string;
  id: string;
  /** How many edits the conversation had made. */
  edits: number;
}

export type Attempt = Omit<Hold, "event" | "guard">;

export interface GuardActivity {
  held: number;
  /** The holds after which the agent ended its turn without making the call again, and those after which it made it. */
  complied: number;
  repeated: number;
  overruled: number;
  paused: boolean;
}

const FORMAT = 1;
const MOST_HOLDS = 4000;
const [OVERRULED_TO_PAUSE, REPEATED_TO_PAUSE] = [2, 5];

/** Oldest first. A line that is damaged, or in a later format, is passed over. */
export function readHolds(filesDir: string): Hold[] {
  const lines = existsSync(fileOf(filesDir)) ? readFileSync(fileOf(filesDir), "utf8").split("\n") : [];
  return lines.filter(Boolean).flatMap((line) => {
    try {
      const { format, ...hold } = JSON.parse(line);
      return format === FORMAT ? hold : [];
    } catch {
      return [];
    }
  });
}

/** Hooks run side by side, so this only appends, until the file is so long that its older half is dropped. */
export function saveHolds(filesDir: string, earlier: Hold[], added: Hold[]): void {
  const render = (holds: Hold[]): string =>
    holds.map((hold) => `${JSON.stringify({ format: FORMAT, ...hold })}\n`).join("");
  if (earlier.length > MOST_HOLDS) writePrivate(fileOf(filesDir), render(earlier.slice(-MOST_HOLDS / 2)));
  if (added.length > 0) appendFileSync(fileOf(filesDir), render(added), { mode: 0o600 });
}

/** What a guard does about a call that it matches. With `repeated` or null, it lets the call through. */
export function nextHold(rule: GuardedRule, holds: Hold[], attempt: Attempt, canAsk: boolean): Hold | null {
  const guard = keyOf(rule);
  const hold = (event: Hold["event"]): Hold => ({ ...attempt, event, guard });
  const earlier = holds.filter(
    (each) => each.guard === guard && each.event !== "complied" && isSameCall(each, attempt),
  );
  const last = earlier.at(-1);
  // The plugin and the settings may both name the hook, and then it is called twice for one call.
  const isEcho = attempt.id !== "" && last?.id === attempt.id;
  if (blocks(rule) && !rule.guard.stop)
    return hold(last && canAsk && !(isEcho && last.event === "held") ? "asked" : "held");
  if (last?.edits !== attempt.edits) return hold("held");
  return last.event === "held" && !isEcho ? hold("repeated") : null;
}

/** The end of a turn settles each hold that was the last word on its call, a subagent's too. */
export function settleHolds(holds: Hold[], { at, session }: Attempt): Hold[] {
  const own = holds.filter((hold) => hold.session === session);
  const last = new Map(own.map((hold) => [hold.guard + hold.conversation + hold.call, hold]));
  return [...last.values()].flatMap((hold) =>
    hold.event === "held" ? { ...hold, at, event: "complied" as const } : [],
  );
}

export function blocks({ guard }: Pick<GuardedRule, "guard">): boolean {
  return guard.action === "block" && !guard.until_reviewed;
}

export function activityOf(rule: GuardedRule, holds: Hold[]): GuardActivity {
  const key = keyOf(rule);
  const own = holds.filter(({ guard }) => guard === key);
  const answers: { at: string; again: boolean; settled?: true }[] = [];
  const open = new Map<string, (typeof answers)[number]>();
  for (const { at, event, conversation, call } of own) {
    const answer = open.get(conversation + call);
    // After an edit, a check holds the same call afresh. A block that holds it twice was not obeyed.
    if (answer && event === "complied") answer.settled = true;
    else if (answer && (event !== "held" || blocks(rule))) answer.again = true;
    if (event !== "held") continue;
    const next = { at, again: answer !== undefined && blocks(rule) };
    open.set(conversation + call, next);
    answers.push(next);
  }
  const decisions = own.filter(({ event }) => event === "overruled" || event === "upheld");
  const running = <T extends { at: string }>(all: T[], times: number, test: (each: T) => boolean): boolean =>
    all.slice(-times).filter((each) => each.at > rule.as_of && test(each)).length === times;
  const isUnwanted = blocks(rule)
    ? running(decisions, OVERRULED_TO_PAUSE, ({ event }) => event === "overruled")
    : running(answers, REPEATED_TO_PAUSE, ({ again }) => again);
  return {
    held: answers.length,
    complied: answers.filter(({ again, settled }) => settled && !again).length,
    repeated: answers.filter(({ again }) => again).length,
    overruled: decisions.filter(({ event }) => event === "overruled").length,
    // A team's guard is changed only in its file, so one person's review could not end its pause.
    paused: !rule.team && isUnwanted,
  };
}

function isSameCall(first: Attempt, second: Attempt): boolean {
  return first.conversation === second.conversation && first.call === second.call;
}

/** A guard that is changed starts afresh. */
function keyOf({ scope, logical_path, guard }: GuardedRule): string {
  return shortHash(JSON.stringify([scope, logical_path, plainGuard(guard)]));
}

function fileOf(filesDir: string): string {
  return path.join(filesDir, "dreams", "holds.jsonl");
}
