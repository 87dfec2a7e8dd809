import type { Entry } from "@botholomew/knowledge";
import { patchPrompt } from "@botholomew/prompts";
import { type EntryItem, entryItems, type Item, isCurrent, type PromptItem, type Theme } from "../core/changes.ts";
import type { ThreadReader } from "../core/engine.ts";
import { citeSame } from "../core/evidence.ts";
import { handWritten, renderPromptDiff } from "../core/prompt-lines.ts";
import { type Citation, mustWait, type Proposal, type ProposedFact } from "../core/proposal.ts";
import type { Rejection } from "../core/rejection.ts";
import type { Contradiction } from "../core/report.ts";
import type { Scope } from "../core/scope.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import type { VerifiedSuggestion } from "../core/suggestions.ts";
import { fingerprint } from "../core/text.ts";
import type { StagedProject } from "../project/staged-project.ts";
import {
  type Claim,
  claimFact,
  claimMove,
  claimRetirement,
  inOrderSaid,
  pathsOf,
  verifyTheme,
} from "../verify/claims.ts";
import { takesFromStore, weighClaim } from "../verify/entry-rules.ts";
import { type Basis, isBuiltInRule } from "../verify/evidence-rules.ts";
import { type Fault, isFault, rejectionOf } from "../verify/fault.ts";
import { type AcceptedEdit, type PromptBasis, weighPromptEdit } from "../verify/prompt-rules.ts";
import { canonicalPath } from "../verify/text-rules.ts";
import { besideItsRule, besideUsersGuard } from "./beside.ts";
import { findContradiction } from "./contradictions.ts";
import type { DroppedStatements } from "./dropped.ts";
import { gatherMessages } from "./gather.ts";
import { stageGuards } from "./guards.ts";
import { isHeldClaim, isHeldEdit, isHeldEntry } from "./held.ts";
import { stagePromptItems } from "./plan/restage.ts";
import { weighSuggestions } from "./suggest.ts";
import { suggestForRivals, weighForTeam } from "./team.ts";
import { UserDraft } from "./user-draft.ts";
import { holdRetirement, type RetirementBasis } from "./withdrawals.ts";

type Place = Pick<Rejection, "type" | "index" | "target">;

export interface DraftSetting extends Omit<RetirementBasis, "messages">, Pick<PromptBasis, "promptsSeen"> {
  source: ThreadReader;
  dropped: DroppedStatements;
  /** What awaits review. Only a review may apply it. */
  held: Item[];
  /** How many entries the dream may take from the store. */
  retirementLimit: number;
}

class Accepted {
  readonly items: Item[] = [];
  readonly themes = new Map<string, Theme>();
  readonly edits: AcceptedEdit[] = [];
  readonly stale: ProposedFact[] = [];
  readonly contradictions: Contradiction[] = [];
  readonly suggestions: VerifiedSuggestion[] = [];
  /** Paths that this dream created, or made expire. Retiring one takes nothing from the store. */
  readonly free = new Set<string>();
  retired = 0;
}

/** Puts items before the verifier one by one, and stages those that pass, so that each is judged after those before it. */
export class Draft {
  readonly staged: StagedProject;
  readonly accepted = new Accepted();
  readonly user: UserDraft;
  readonly #setting: DraftSetting;
  /** The evidence of the claims that were left to a review. */
  readonly #withheld: Citation[] = [];

  constructor(staged: StagedProject, setting: DraftSetting, below?: Draft) {
    this.staged = staged;
    this.user = new UserDraft(staged, below?.user);
    this.#setting = setting;
  }

  /** A draft for an engine to try things in. The caller closes its `staged`. */
  fork(): Draft {
    const { edits, free, retired } = this.accepted;
    const copy = new Draft(this.staged.fork(), this.#setting, this);
    Object.assign(copy.accepted, { edits: [...edits], free: new Set(free), retired });
    return copy;
  }

  /** Returns what was refused. Prompts stay as they are until `stageEdits`, since every patch counts the same lines. */
  async add(
    proposal: Proposal,
    batch: SnapshotThread[],
    from: Pick<RetirementBasis, "counted" | "matched"> = {},
  ): Promise<Rejection[]> {
    const { facts = [], retire = [], moves = [], prompt_edits = [], themes = [] } = proposal;
    const messages = await gatherMessages(proposal, batch, this.#setting.source);
    const basis = { ...this.#setting, ...from, batch, messages };
    const rejected: Rejection[] = [];
    const passed = <T extends object>(place: Place, result: T | Fault | null): T[] => {
      if (isFault(result)) rejected.push(rejectionOf(place, result, basis));
      return result === null || isFault(result) ? [] : [result];
    };
    const sound = (place: Place, result: Claim | Fault): [Place, Claim][] =>
      passed<Claim>(place, result).map((claim) => [place, claim]);

    const waiting = new Set(facts.filter((fact) => mustWait(fact) || isBuiltInRule(fact, basis)));
    const claims = [
      ...facts.flatMap((fact, index) => {
        if (waiting.has(fact)) return [];
        const claim = claimFact(fact, basis);
        const doubt = isFault(claim) ? undefined : claim.doubt;
        // An agent in a conversation is told, since it can mend its wording at once.
        if (!doubt || basis.dictated) return sound({ type: "fact", index, target: fact.logical_path }, doubt ?? claim);
        waiting.add(fact);
        return [];
      }),
      ...retire.flatMap((item, index) =>
        sound({ type: "retire", index, target: item.logical_path }, claimRetirement(item, basis)),
      ),
    ].sort(([, a], [, b]) => inOrderSaid(a, b));
    const before = this.accepted.items.length;
    for (const [place, claim] of claims) {
      const fault = await this.#addClaim(claim, basis);
      if (fault) passed(place, fault);
      else this.accepted.contradictions.push(...(await findContradiction(this.staged.project.dir, claim)));
    }
    this.accepted.suggestions.push(...(await suggestForRivals(this.staged, this.accepted.items.slice(before))));
    for (const [index, move] of moves.entries()) {
      for (const [place, claim] of sound({ type: "move", index, target: move.from }, claimMove(move, basis)))
        passed(place, await this.#addClaim(claim, basis));
    }

    const guarded = await stageGuards(this, proposal, basis);
    this.accepted.items.push(...guarded.items);
    rejected.push(...guarded.rejected);

    const suggested = await weighSuggestions(proposal, waiting, this, basis);
    this.accepted.suggestions.push(...suggested.verified);
    rejected.push(...suggested.rejected);

    const { edits, stale } = this.accepted;
    for (const [index, edit] of prompt_edits.entries()) {
      if (this.user.restsOnSame(edit) || isHeldEdit(edit, basis.held, this.#withheld)) continue;
      const result = weighPromptEdit(edit, { ...basis, prompts: this.staged.prompts, edits, stale });
      edits.push(...passed<AcceptedEdit>({ type: "prompt_edit", index, target: edit.name }, result));
    }
    for (const [index, proposed] of themes.entries()) {
      for (const theme of passed<Theme>({ type: "theme", index, target: proposed.title }, verifyTheme(proposed, basis)))
        this.accepted.themes.set(theme.title, theme);
    }
    for (const each of rejected) if (await this.user.owns(canonicalPath(each.target) ?? "-.md")) each.scope = "user";
    return rejected;
  }

  /** Ends a batch, whose entries begin at `items[from]`. */
  async stageEdits(from: number): Promise<void> {
    const { items, edits, stale } = this.accepted;
    const siblings = entryItems(items.slice(from));
    const fresh = edits.filter(({ prompt }) => this.staged.prompts.includes(prompt));
    const made = await Promise.all(fresh.map((edit) => this.#itemFor(edit, siblings)));
    items.push(...(await stagePromptItems(this.staged, made)));
    stale.length = 0;
  }

  async #addClaim(proposed: Claim, basis: Basis & DraftSetting): Promise<Fault | null> {
    if (isHeldClaim(proposed, basis.held)) {
      this.#withheld.push(...proposed.grounds.evidence);
      return null;
    }
    const given = await besideItsRule(proposed, this, basis);
    const forTeam = await weighForTeam(given, this.staged, basis);
    if (forTeam !== undefined) return this.#ask(forTeam);
    const dropped = await basis.dropped.refuse(given, this.staged);
    if (dropped) return dropped;
    const forUser = await this.user.adopt(given, basis);
    const { accepted } = this;
    if (given.type === "move" && (await this.user.guards(given.item.to)))
      return { reason: "path_taken", detail: "A rule for all projects is at that path, and its guard would be lost." };
    // A person's write goes where they say, and an agent's is held as a whole if it lifts a block.
    const placed = forUser || basis.author ? given : await besideUsersGuard(given, this);
    const claim = forUser ?? (placed.type === "fact" ? { ...placed, item: await this.#atHome(placed.item) } : placed);
    const entries = await this.#readEntries(claim, forUser ? "user" : "project", basis);
    const refusals = forUser ? [...basis.refusals, ...(await this.user.readRefusals())] : basis.refusals;
    const item = weighClaim(claim, entries, { ...basis, refusals });
    if (isFault(item) && item.reason === "stale" && given.type === "fact") accepted.stale.push(given.item);
    if (item === null || isFault(item)) return item;
    const entry = entries.get(item.change.logical_path) ?? null;
    if (claim.type === "retire" && entry) {
      const held = await holdRetirement(entry, forUser ? "user" : "project", claim.grounds, this.staged, basis);
      if (held) return this.#ask(held);
    }
    if (takesFromStore(item, accepted.free, basis.now)) {
      if (accepted.retired >= basis.retirementLimit)
        return { reason: "too_many_retired", detail: "One dream may retire only a small share of the store." };
      accepted.retired++;
      if (item.change.action === "updated") accepted.free.add(item.change.logical_path);
    }
    if (forUser) {
      this.user.stage(item, entry);
      return null;
    }
    const { action, logical_path, from } = item.change;
    if (action === "added" || (action === "moved" && accepted.free.has(from ?? ""))) accepted.free.add(logical_path);
    else if (action === "moved") accepted.free.delete(logical_path);
    accepted.items.push(item);
    await this.staged.write(...item.writes);
    return null;
  }

  /** Leaves a change to a person, and with it any prompt edit that rests on the same words. */
  #ask(verdict: VerifiedSuggestion | Fault | null): Fault | null {
    if (verdict === null || isFault(verdict)) return verdict;
    this.accepted.suggestions.push(verdict);
    this.#withheld.push(...verdict.evidence);
    return null;
  }

  async #readEntries(claim: Claim, scope: Scope, { author, held }: DraftSetting): Promise<Map<string, Entry>> {
    if (scope === "user") {
      const entry = await this.user.read(pathsOf(claim)[0] ?? "");
      return new Map(entry ? [[entry.logical_path, entry]] : []);
    }
    const entries = await this.staged.readEntries(pathsOf(claim));
    // What is held may yet be rejected, so it outranks no fact. Like an entry that was undone, anything may replace it.
    for (const [path, entry] of claim.type === "fact" ? entries : [])
      if (isHeldEntry(entry, held)) entries.set(path, { ...entry, restores: 0 });
    // A person may want for themselves what they once shared, and the team has since deleted.
    for (const [path, entry] of author === "person" ? entries : [])
      if ((await this.staged.team).overrules(entry)) entries.set(path, { ...entry, retired: true });
    return entries;
  }

  /** A fact belongs at its own path, unless that is new and another entry says the very same. */
  async #atHome(fact: ProposedFact): Promise<ProposedFact> {
    if (isCurrent(await this.staged.knowledge.read(fact.logical_path))) return fact;
    return { ...fact, logical_path: ((await this.staged.findTwin(fact.content)) ?? fact).logical_path };
  }

  async #itemFor({ prompt, edit, grounds }: AcceptedEdit, siblings: EntryItem[]): Promise<PromptItem> {
    const { patches, reason } = edit;
    const sharing = siblings.filter(({ change }) => citeSame(change.evidence, grounds.evidence));
    // The fact may have been stored at another path than the engine gave it.
    const added =
      sharing.length === 1 && sharing[0]?.change.action === "added" ? sharing[0].change.logical_path : undefined;
    const path = canonicalPath(
      added ?? edit.logical_path ?? (sharing.length === 1 ? (sharing[0]?.change.logical_path ?? "") : ""),
    );
    const entry = path === null ? null : await this.staged.knowledge.read(path);
    const fact = isCurrent(entry) ? entry : null;
    const diff = await renderPromptDiff(prompt.text, patchPrompt(prompt, patches).text);
    return {
      type: "prompt",
      change: { name: prompt.name, reason, diff, logical_path: fact?.logical_path ?? null, evidence: grounds.evidence },
      patches,
      base: fingerprint(prompt.text),
      hand_written: handWritten(prompt, this.staged.lines),
      fact_content: fact?.content ?? null,
    };
  }
}
