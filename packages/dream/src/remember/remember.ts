import { isGrammarWord, splitWords } from "@botholomew/base";
import { KnowledgeError } from "@botholomew/knowledge";
import { isCurrent } from "../core/changes.ts";
import { findConflicts } from "../core/conflicts.ts";
import { DreamError } from "../core/errors.ts";
import { FACT_KINDS, type Proposal, type ProposedFact } from "../core/proposal.ts";
import { isSaidOfHere, type ScopedEntry } from "../core/scope.ts";
import type { Suggestion } from "../core/suggestions.ts";
import { fingerprint, wording } from "../core/text.ts";
import { isSameDraw } from "../distill/plan/remembered.ts";
import { termsOf, weightOf } from "../memories/terms.ts";
import type { Project } from "../project/open.ts";
import { scopedKnowledge } from "../project/scoped-knowledge.ts";
import { listAdded, listDropped } from "../verify/departures.ts";
import { suspends } from "../verify/retirement-rules.ts";
import { isAgainst } from "../verify/stance.ts";
import { sharedWords } from "../verify/stems.ts";
import { sayAgain } from "./again.ts";
import { type Cited, citeQuote } from "./cite.ts";
import { dateStatement } from "./dating.ts";
import { findRepeated, listWaitingLike, proposeUnsure } from "./unsure.ts";
import { applyWrite, type WriteOptions, type WriteReport } from "./write.ts";

/** Without a `kind`, the path's folder or the replaced entry decides, and otherwise it is an instruction. */
export interface ToRemember extends Pick<ProposedFact, "content">, Partial<Omit<ProposedFact, "content" | "evidence">> {
  /** The path of an entry that this one takes the place of. */
  replaces?: string;
  /** It may be for the task at hand only, so it waits as a suggestion. `replaces` may then name one that it repeats. */
  unsure?: boolean;
}

/** A person's own words, and the thread in which they said them. */
export interface Said {
  threadId: string;
  quote: string;
}

export interface RememberOptions extends WriteOptions {
  /** What an agent's write rests on. Without it, the write is a person's own. */
  said?: Said;
  /** Whose calendar gives "today" and "Friday" their dates. `UTC` by default. */
  timeZone?: "UTC" | "system";
}

export interface Remembered extends WriteReport {
  /** The other entries that are most like it, which may now be out of date. */
  nearest: ScopedEntry[];
  /** For one that now waits, the other suggestions that are most like it. */
  waiting: Suggestion[];
}

const [HITS, NEAREST] = [30, 3];
const NAME_WORDS = 4;
const IF_OUTDATED = "If it is outdated, ask 'Shall I forget PATH?', and call `forget` on a yes.";

/** Stores one fact at once, even while a dream runs. A refusal by the verifier is a result, and no error. */
export async function remember(project: Project, fact: ToRemember, options: RememberOptions = {}): Promise<Remembered> {
  if (/<private>.*<\/private>/is.test(fact.content))
    throw new DreamError("invalid_option", "That was not remembered, since a part of it is marked <private>.", {
      hint: "Leave that part out. Whatever is remembered is given to agents.",
    });
  const dated = await dateStatement(fact.content, project.now(), options.timeZone ?? "UTC");
  // An agent's words are checked against the person's, so they stay as they are.
  const wanted = options.said ? fact.content : dated.text;
  const expires = fact.expires ?? (fact.kind === "decision" ? undefined : dated.lastDay);
  const warnings: string[] = [];
  const written = await writeSaid(project, options, (cited, content = wanted) =>
    proposeFact(project, { ...fact, content, expires }, cited, warnings),
  );
  const hits = await scopedKnowledge(project).search(wanted, { anyWord: true, limit: HITS });
  const inScope = hits.filter(({ scope }) => scope === (fact.scope ?? scope));
  const repeated = inScope.find(({ content }) => wording(content) === wording(wanted));
  const isRepeat = repeated && written.status === "unchanged" && !options.said;
  const report = { ...written, ...(isRepeat && (await sayAgain(project, repeated, options))) };
  const others = hits.filter(
    (entry) =>
      !["reflection", "lesson"].includes(entry.kind) &&
      !report.stored.some(({ content }) => content === entry.content) &&
      sharesSubject(entry, fact.content),
  );
  const waiting = report.status === "suggested" ? await listWaitingLike(project, fact.content) : [];
  return {
    ...report,
    warnings: [...new Set([...report.warnings, ...warnings])],
    nearest: others.slice(0, NEAREST),
    waiting: waiting.filter(({ content }) => content !== fact.content.trim()).slice(0, NEAREST),
  };
}

/** A word such as "never" or "run" makes no two rules alike. "Use npm" and "Use pnpm" are, with no other word in common. */
function sharesSubject(entry: ScopedEntry, content: string): boolean {
  if (wording(entry.content) === wording(content)) return false;
  const [own, other] = [[...termsOf(content).keys()], [...termsOf(entry.content).keys()]];
  const shared = own.filter((term) => other.includes(term));
  if (shared.length > 1 || shared.some((term) => weightOf(term) === 1)) return true;
  return findConflicts([entry, { ...entry, content }]).length > 0;
}

/** Retires an entry because a person told an agent to forget it. Its history stays, and it can be undone. */
export function retire(project: Project, path: string, options: WriteOptions & { said: Said }): Promise<WriteReport> {
  return writeSaid(project, options, async ({ evidence, sentence }) => {
    const { logical_path, scope } = await readCurrent(project, path);
    if (scope === "user" && isSaidOfHere(sentence)) {
      const message = `${logical_path} is for all projects, and the user spoke only of this one.`;
      const hint = "Call `remember` with what holds here instead, and with that path as `replaces`.";
      throw new DreamError("invalid_option", message, { hint });
    }
    return { retire: [{ logical_path, scope, reason: "You asked to forget it.", evidence }] };
  });
}

async function writeSaid(
  project: Project,
  { said, ...options }: RememberOptions,
  propose: (cited: Cited, ownWords?: string) => Promise<Proposal>,
): Promise<WriteReport> {
  const cited = said ? await citeQuote(project, said.threadId, said.quote) : { evidence: [], sentence: "" };
  const writer = { author: said ? "agent" : "person", dictated: said !== undefined } as const;
  return applyWrite(project, (ownWords) => propose(cited, ownWords), { engineName: writer.author, ...options }, writer);
}

async function proposeFact(
  project: Project,
  { replaces, unsure, ...fact }: ToRemember,
  { evidence, sentence, around = "" }: Cited,
  warnings: string[],
): Promise<Proposal> {
  const repeated = unsure || replaces ? await findRepeated(project, fact.content, replaces) : undefined;
  const isOfEntry =
    replaces !== undefined &&
    !unsure &&
    (replaces !== repeated?.logical_path || isCurrent(await scopedKnowledge(project).read(replaces)));
  const named = isOfEntry ? await readCurrent(project, replaces) : undefined;
  const isByAgent = named !== undefined && evidence.length > 0;
  const isUnrelated = isByAgent && !bearsOn(named, fact.content, around);
  if (isUnrelated) warnings.push(`${replaces} still stands, since it seems to be about something else. ${IF_OUTDATED}`);
  const old = isUnrelated || (isByAgent && isException(fact, named)) ? undefined : named;
  const kind =
    fact.kind ??
    FACT_KINDS.find((each) => fact.logical_path?.startsWith(`${each}s/`) || each === old?.kind) ??
    "instruction";
  // What a person limits to one project must not reach the others, whatever the agent asks for or it replaces.
  const isForHere = isSaidOfHere(sentence) || (!fact.scope && isSaidOfHere(fact.content));
  const scope = isForHere ? "project" : (fact.scope ?? old?.scope);
  if (unsure && evidence.length > 0) {
    const isFree = repeated && !(await scopedKnowledge(project).read(repeated.logical_path));
    const logical_path = isFree ? repeated.logical_path : await freePath(project, kind, fact.content);
    return proposeUnsure({ ...fact, ...(isForHere && { scope }), logical_path, kind, evidence }, repeated);
  }
  const sought = { ...fact, scope, evidence };
  if (isForHere && old?.scope === "user") {
    // At its path, this hides the user's entry in this project and nowhere else.
    const to = old.logical_path;
    const stored = await findStored(project, sought);
    return stored
      ? { moves: [{ from: stored, to, reason: "It is this project's exception.", evidence }] }
      : { facts: [{ ...fact, logical_path: to, kind, scope, evidence }] };
  }
  const logical_path =
    fact.logical_path ??
    (await findStored(project, sought)) ??
    (old && (scope !== old.scope || keepsPath(old, fact.content)) ? old.logical_path : undefined) ??
    (await freePath(project, kind, fact.content));
  const facts = [{ ...fact, logical_path, kind, scope, evidence }];
  // At the same path it is the next version or, in a project, hides the user's entry there and nowhere else.
  if (!old || (logical_path === old.logical_path && (scope === old.scope || scope === "project"))) return { facts };
  return {
    facts,
    retire: [{ logical_path: old.logical_path, scope: old.scope, reason: `Replaced by ${logical_path}`, evidence }],
  };
}

/** Whether a new statement, or the talk around it, has to do with an entry's words or with the subject that its path names. */
function bearsOn(entry: ScopedEntry, content: string, talk: string): boolean {
  const named = { ...entry, content: `${entry.content} ${entry.logical_path.replace(/^.*\/|\.md$/g, "")}` };
  return sharesSubject(entry, content) || sharesSubject(named, `${content}\n${talk}`);
}

/** What a person allows for a while, or in one place, stands beside a rule, so that the rule still holds otherwise. */
function isException({ content, expires }: ToRemember, rule: ScopedEntry): boolean {
  const isOpposite = isAgainst(content) !== isAgainst(rule.content) && sharedWords(rule.content, content) >= 1 / 2;
  return expires
    ? suspends({ content, expires }, rule)
    : isOpposite && listDropped(rule.content, content, "limits").length > 0;
}

/** A path that was named after the old entry's words would mislead, if the new one is about something else. */
function keepsPath(old: ScopedEntry, content: string): boolean {
  const [own, replaced] = [termsOf(content), termsOf(old.content)];
  const name = [...termsOf(old.logical_path.replace(/^.*\/|\.md$/g, "")).keys()];
  return (
    Boolean(old.team) ||
    !name.some((term) => replaced.has(term)) ||
    name.some((term) => own.has(term)) ||
    sharesSubject(old, content)
  );
}

async function readCurrent(project: Project, path: string): Promise<ScopedEntry> {
  const entry = await scopedKnowledge(project).read(path);
  if (isCurrent(entry) && entry.kind !== "reflection") return entry;
  const hint = "See what there is with `botholomew knowledge list`.";
  throw new KnowledgeError("not_found", `There is no current entry at ${path}.`, { hint });
}

/** The path of an entry that says the same, or was drawn from the same words. */
async function findStored(
  project: Project,
  fact: Pick<ProposedFact, "content" | "scope" | "evidence">,
): Promise<string | undefined> {
  const hits = await scopedKnowledge(project, fact.scope ?? "project").search(fact.content, { anyWord: true });
  // A person's whole sentence may hold a second rule, which a wording of the first would overwrite.
  const isSame = (entry: ScopedEntry): boolean =>
    wording(entry.content) === wording(fact.content) ||
    (isSameDraw(entry, fact) && listAdded(entry.content, fact.content).length === 0);
  return hits.find((entry) => entry.kind !== "reflection" && isSame(entry))?.logical_path;
}

/** Named after its first telling words. A path that holds anything else is passed over, since nothing says that this replaces it. */
async function freePath(project: Project, kind: string, content: string): Promise<string> {
  // Without its "not", a ban's name would say the opposite.
  const words = splitWords(content.replace(/\bdon['’]t\b/gi, "not")).filter(
    (word) => word === "not" || word === "no" || !isGrammarWord(word, "en"),
  );
  const name = `${kind}s/${[...words.slice(0, NAME_WORDS).join("-")].slice(0, 60).join("") || "note"}`;
  const taken = await scopedKnowledge(project).read(`${name}.md`);
  const isFree = !taken || wording(taken.content) === wording(content);
  return isFree ? `${name}.md` : `${name}-${fingerprint(wording(content)).slice(0, 6)}.md`;
}
