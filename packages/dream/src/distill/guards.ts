import { isDeepStrictEqual } from "node:util";
import { splitWords } from "@botholomew/base";
import type { Entry, StoredGuard } from "@botholomew/knowledge";
import { type EntryItem, entryAfter, freshWrite, type Item, isCurrent } from "../core/changes.ts";
import { quotedText } from "../core/evidence.ts";
import type { Proposal, ProposedGuard } from "../core/proposal.ts";
import type { Rejection } from "../core/rejection.ts";
import { fingerprint, oneLine, wording } from "../core/text.ts";
import { guardItem } from "../guards/change.ts";
import { readInstructionFiles } from "../guards/instruction-files.ts";
import { guardInForce } from "../guards/list.ts";
import { replayGuards } from "../guards/replay.ts";
import type { StagedProject } from "../project/staged-project.ts";
import type { Basis } from "../verify/evidence-rules.ts";
import { type Fault, faultIf, isFault, rejectionOf } from "../verify/fault.ts";
import { findQuote } from "../verify/find-quote.ts";
import { holdsTooMuch, relatedGuard, soundGuard } from "../verify/guard-rules.ts";
import { notRefused } from "../verify/refusal-rule.ts";
import { canonicalPath, safeContent } from "../verify/text-rules.ts";
import { isHeldEntry } from "./held.ts";
import type { Drafts } from "./user-draft.ts";

/** The rule that a guard is for. One from an instruction file is not stored yet. */
interface Target {
  entry: Entry;
  isUsers?: boolean;
  file?: string;
}

/**
 * Verifies a proposal's guards once its facts are staged, so that a bad guard costs no fact. It stages those that pass,
 * and returns the project's.
 */
export async function stageGuards(
  drafts: Drafts,
  { facts = [], guards = [] }: Proposal,
  basis: Basis & { held: Item[] },
): Promise<{ items: EntryItem[]; rejected: Rejection[] }> {
  const rejected: Rejection[] = [];
  const sound = new Map<string, Target & { guard: StoredGuard }>();
  const weigh = async (index: number, name: string, target: Target | Fault | null, value: unknown): Promise<void> => {
    if (!target || (!isFault(target) && isHeldEntry(target.entry, basis.held))) return;
    const result = isFault(target) ? target : await weighGuard(drafts, target, value, basis);
    if (isFault(result)) rejected.push(rejectionOf({ type: "guard", index, target: name }, result));
    else if (result) sound.set(result.entry.logical_path, result);
  };
  for (const [index, item] of guards.entries())
    await weigh(index, item.logical_path ?? item.quote ?? "", await findRule(drafts.staged, item, basis), item.guard);
  for (const [index, { guard, content, logical_path }] of facts.entries())
    if (guard != null)
      await weigh(guards.length + index, logical_path, await findFact(drafts, logical_path, content), guard);

  const { staged, user } = drafts;
  const all = [...sound.values()];
  const matched = all.map(({ entry, guard }) => guardInForce({ content: entry.content, guard }));
  const replay = await replayGuards(staged.project, basis.author === "person" ? [] : matched);
  const items: EntryItem[] = [];
  for (const [index, { entry, isUsers, file, guard: given }] of all.entries()) {
    const isOff = holdsTooMuch(replay.held[index]?.length ?? 0, replay.calls);
    const until_reviewed = isOff ? "off" : given.action === "block" && !basis.author ? "check" : undefined;
    const guard: StoredGuard = { ...given, ...(until_reviewed && { until_reviewed }), ...(file && { file }) };
    if (isDeepStrictEqual(guard, entry.guard)) continue;
    const item = guardItem(entry, guard, basis.author === "person" ? basis.now : undefined);
    if (isUsers) user.stage(item, entry);
    else {
      items.push(item);
      await staged.write(...item.writes);
    }
  }
  return { items, rejected };
}

/** An accepted guard, set against its entry as that now is. Undefined if the rule is no longer the same. */
export function restageGuard(item: EntryItem, entry: Entry | null): EntryItem | undefined {
  const [write] = item.writes;
  if (!write) return undefined;
  if (isCurrent(entry) && entry.content === write.content)
    return guardItem(
      entry,
      write.guard,
      write.author === "person" && write.as_of > entry.as_of ? write.as_of : undefined,
    );
  return write.guard?.file && write.expected_version === (entry?.version ?? 0) ? item : undefined;
}

async function weighGuard(
  { staged }: Drafts,
  target: Target,
  value: unknown,
  { author, dictated }: Basis,
): Promise<(Target & { guard: StoredGuard }) | Fault | null> {
  const guard = soundGuard(value);
  if (isFault(guard)) return guard;
  const { entry, isUsers, file } = target;
  if (author === "person") return { ...target, guard };
  const store = isUsers ? (await staged.project.user?.find())?.knowledge : staged.knowledge;
  const versions = file || dictated ? [] : ((await store?.versions(entry.logical_path)) ?? []);
  // A guard that is there may be a person's, and one that is gone was removed, dropped or undone by them.
  const isSettled = versions.some(({ guard, content }) => guard && content === entry.content);
  if (isSettled && entry.guard?.until_reviewed !== "off") return null;
  const said = entry.evidence.filter(({ origin }) => origin === "human");
  return (
    faultIf(
      !file && said.length === 0 && entry.author !== "person",
      "untrusted_origin",
      "Only a person's rule is guarded.",
    ) ??
    relatedGuard(guard, [entry.content, ...said.map(quotedText)].join("\n")) ?? { ...target, guard }
  );
}

/** Null if the fact was refused, or waits. */
async function findFact({ staged, user }: Drafts, path: string, content: string): Promise<Target | null> {
  const own = await staged.knowledge.read(canonicalPath(path) ?? "-.md");
  const entry = isCurrent(own) && wording(own.content) === wording(content) ? own : await staged.findTwin(content);
  const users = await user.findTwin(content);
  return entry ? { entry } : users ? { entry: users, isUsers: true } : null;
}

async function findRule(staged: StagedProject, item: ProposedGuard, basis: Basis): Promise<Target | Fault | null> {
  const path = canonicalPath(item.logical_path ?? "");
  const stored = path === null ? null : await staged.knowledge.read(path);
  if (isCurrent(stored) && stored.kind !== "reflection") return { entry: stored };
  if (item.quote === undefined) return { reason: "unknown_entry", detail: "There is no entry at that path." };
  for (const { file, text } of await readInstructionFiles(staged.project.dir)) {
    const span = findQuote(item.quote, text);
    if (span) return ruleInFile(staged, file, oneLine(text.slice(span.start, span.end)), basis);
  }
  const mend = "Copy one rule letter for letter.";
  return { reason: "quote_not_found", detail: "No instruction file of the project has that quote.", mend };
}

/** Its path comes from its words, so that a rule which a person took away is known when it is proposed again. */
async function ruleInFile(
  staged: StagedProject,
  file: string,
  content: string,
  basis: Basis,
): Promise<Target | Fault | null> {
  const twin = await staged.findTwin(content);
  if (twin) return twin.guard ? null : { entry: twin };
  const name = [...splitWords(content).slice(0, 4).join("-")].slice(0, 50).join("");
  const logical_path = `instructions/${name}-${fingerprint(wording(content)).slice(0, 6)}.md`;
  const gone = await staged.knowledge.read(logical_path);
  if (gone && (gone.author !== "dream" || gone.restores !== null || !gone.retired)) return null;
  const rule = { logical_path, content, kind: "instruction", as_of: basis.now } as const;
  const entry = { ...entryAfter(null, freshWrite(gone, rule), staged.project, basis.now), version: gone?.version ?? 0 };
  return (
    safeContent(rule) ??
    notRefused(basis.refusals, { act: "fact", texts: [logical_path, content], evidence: [], humanAsOf: "" }) ?? {
      entry,
      file,
    }
  );
}
