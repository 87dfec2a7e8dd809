import { readFileSync, statSync } from "node:fs";
import { shortHash } from "@botholomew/base";
import type { GuardContext, GuardedRule } from "@botholomew/dream/guards";
import {
  activityOf,
  blocks,
  type Call,
  expandHome,
  guardInForce,
  type Hold,
  isProjectFolder,
  matchCall,
  nextHold,
  readHolds,
  saveHolds,
  settleHolds,
} from "@botholomew/dream/internal";
import type { HookCall } from "@botholomew/hosts";
import { readBranch } from "@botholomew/threads/checkout";
import { listChangedOnBranch } from "./branch.ts";
import { sessionOf } from "./given.ts";
import type { HookContext, HookResult } from "./handler.ts";
import { followLog } from "./history.ts";
import { tellAgent, tellPerson } from "./hold-wording.ts";

const MOST_FILE_BYTES = 4_000_000;

/** Decides on a call that the guards in `near` may match, and records what each did. */
export async function holdCall(
  context: HookContext,
  made: Call,
  { near, all, isOwn }: { near: GuardedRule[]; all: GuardedRule[]; isOwn: boolean },
): Promise<HookResult> {
  const { call, project } = context;
  const earlier = readHolds(project.filesDir);
  const { history, decided } = await followLog(context, { near, all }, earlier);
  const holds = [...earlier, ...decided];
  let onBranch: string[] | undefined;
  // A worktree that the line adds may be the project's own.
  const makesFolders =
    made.edits.length > 0 || (/\b(?:mkdir|clone)\b/.test(made.line) && !made.line.includes("worktree"));
  const now: GuardContext = {
    ...{ ...history, root: project.worktreeDir, cwd: call.cwd, readFile },
    branchIn: (folder) => readBranch(expandHome(folder) || call.cwd) ?? undefined,
    // With `--dir`, a conversation has a project that its own folder is not in.
    covers: (folder) =>
      (isOwn && isProjectFolder(call.cwd, folder)) || isProjectFolder(project.worktreeDir, folder, makesFolders),
    changedOnBranch: () => {
      onBranch ??= listChangedOnBranch(project.worktreeDir);
      return onBranch;
    },
  };
  const attempt = { at: new Date().toISOString(), edits: history.edits, ...identify(call, made) };
  const canAsk = call.host.canAsk?.(call.input) ?? false;
  const verdicts = near
    .filter((rule) => !activityOf(rule, holds).paused && matchCall(guardInForce(rule), made, now))
    .map((rule) => (call.input.transcript_path || !rule.guard.unless_ran ? rule : asCheck(rule)))
    .flatMap((rule) => {
      const hold = nextHold(rule, holds, attempt, canAsk);
      // A turn that a hook has already made go on is never held, whatever was edited since.
      return hold && !(hold.event === "held" && call.input.stop_hook_active) ? { rule, hold } : [];
    });
  const having = (event: Hold["event"]): typeof verdicts => verdicts.filter(({ hold }) => hold.event === event);
  const stopping = having("held").length > 0 ? having("held") : having("asked");
  const added = [...having("repeated"), ...stopping].map(({ hold }) => hold);
  const isOver = call.occasion === "stop" && stopping.length === 0;
  const settled = isOver ? settleHolds([...holds, ...added], attempt) : [];
  saveHolds(project.filesDir, earlier, [...decided, ...added, ...settled]);

  const rules = stopping.map(({ rule }) => rule);
  if (having("held").length > 0)
    return { hold: { reason: tellAgent(rules, canAsk) }, message: tellPerson("held", rules), note: "Held the call." };
  if (rules.length > 0) return { hold: { reason: tellPerson("asked", rules), ask: true }, note: "Asked the person." };
  const repeated = having("repeated").map(({ rule }) => rule);
  const paused = repeated.filter((rule) => activityOf(rule, [...holds, ...added]).paused);
  const unmet = repeated.filter(blocks);
  const message =
    paused.length > 0 ? tellPerson("paused", paused) : unmet.length > 0 ? tellPerson("unmet", unmet) : undefined;
  return { message, note: repeated.length > 0 ? "Let a repeated call through." : "" };
}

/** A call is the same one if it runs the same line or replaces the same text, whatever description the agent gives it. */
function identify(
  { conversation, input }: HookCall,
  { tool, line, edits }: Call,
): Pick<Hold, "conversation" | "session" | "call" | "id"> {
  const does =
    line ||
    edits.map(({ file, removed }) => file + (removed ?? "")).join("\n") ||
    JSON.stringify([tool, input.tool_input]);
  const id = typeof input.tool_use_id === "string" ? shortHash(input.tool_use_id) : "";
  const session = shortHash(sessionOf({ conversation }));
  return { conversation: shortHash(conversation), session, call: shortHash(does), id };
}

/** With no log, nothing would ever show that the command has run. */
function asCheck(rule: GuardedRule): GuardedRule {
  return { ...rule, guard: { ...rule.guard, until_reviewed: "check" } };
}

function readFile(file: string): string {
  const found = statSync(file, { throwIfNoEntry: false });
  return found?.isFile() && found.size < MOST_FILE_BYTES ? readFileSync(file, "utf8") : "";
}
