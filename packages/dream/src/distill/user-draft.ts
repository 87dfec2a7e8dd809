import type { Entry } from "@botholomew/knowledge";
import { type EntryItem, entryAfter, isCurrent } from "../core/changes.ts";
import { citeSame, quotedText } from "../core/evidence.ts";
import type { Citation } from "../core/proposal.ts";
import type { Refusal } from "../core/refusal.ts";
import { isSaidOfAll, isSaidOfHere, isUsers } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import { readRefusals } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { isAnothers } from "../project/user-memory.ts";
import type { Claim } from "../verify/claims.ts";
import type { Basis } from "../verify/evidence-rules.ts";
import { languageOf } from "../verify/stems.ts";

type UserClaim = Exclude<Claim, { type: "move" }>;

export interface Drafts {
  staged: StagedProject;
  user: UserDraft;
}

/** The facts of a dream that are for the user's memory. They are judged against it, and never staged in the project. */
export class UserDraft {
  readonly items: EntryItem[] = [];
  readonly #staged: StagedProject;
  readonly #entries: Map<string, Entry>;

  constructor(staged: StagedProject, below?: UserDraft) {
    this.#staged = staged;
    this.#entries = new Map(below ? below.#entries : []);
  }

  async read(path: string): Promise<Entry | null> {
    return this.#entries.get(path) ?? (await (await this.#staged.project.user?.find())?.knowledge.read(path)) ?? null;
  }

  /** Whether a path means an entry of the user's, since the project has no current one there. */
  async owns(path: string): Promise<boolean> {
    return isCurrent(await this.read(path)) && !isCurrent(await this.#staged.withTeam.read(path));
  }

  /** Whether a guard of the user's is at a path, which an entry of the project's would turn off there. */
  async guards(path: string): Promise<boolean> {
    return (await this.read(path))?.guard !== undefined && this.owns(path);
  }

  /** The entries that hold in this project. */
  async list(): Promise<Entry[]> {
    const stored = (await (await this.#staged.project.user?.find())?.knowledge.list()) ?? [];
    const all = new Map([...stored, ...this.#entries.values()].map((entry) => [entry.logical_path, entry]));
    const entries: Entry[] = [];
    for (const [path, entry] of all) if (await this.owns(path)) entries.push(entry);
    return entries;
  }

  /**
   * The claim as the user's memory takes it: one that the person made for all their projects, or that says again or
   * withdraws what that memory holds. Null if it is the project's, as all are when the project was opened with no user.
   */
  async adopt(claim: Claim, { author }: Basis): Promise<UserClaim | null> {
    const { user } = this.#staged.project;
    if (claim.type === "move" || !user) return null;
    if (await isAnothers({ user }, { scope: "user", evidence: claim.grounds.evidence })) return null;
    const path = claim.item.logical_path;
    if (claim.type === "retire") {
      // The words that ended this project's exception do not, read again, end the rule that it hid.
      const isUsed = citeSame(claim.grounds.evidence, (await this.#staged.knowledge.read(path))?.evidence ?? []);
      return (claim.item.scope ? isUsers(claim.item) : !isUsed && (await this.owns(path))) ? claim : null;
    }
    const { item, grounds } = claim;
    const said = grounds.trusted.map(quotedText);
    if (said.length > 0 && said.every(isSaidOfHere)) return null;
    const twin = await this.findTwin(item.content);
    if (!isUsers(item) && (!twin || isCurrent(await this.#staged.knowledge.read(path)))) return null;
    // A dream changes a rule for all projects only if the person spoke of them all, which code can tell only in English.
    const isForHere = said.every((sentence) => languageOf(sentence) === "en" && !isSaidOfAll(sentence));
    if (!author && !twin && isForHere && isCurrent(await this.read(path))) return null;
    return { ...claim, item: { ...item, logical_path: (twin ?? item).logical_path } };
  }

  async readRefusals(): Promise<Refusal[]> {
    const user = await this.#staged.project.user?.find();
    return user ? readRefusals(user.knowledge) : [];
  }

  stage(item: EntryItem, before: Entry | null): void {
    const { project, now } = this.#staged;
    for (const write of item.writes) this.#entries.set(write.logical_path, entryAfter(before, write, project, now));
    this.items.push({ ...item, change: { ...item.change, scope: "user" } });
  }

  /** Shows a held item as if it were stored. The entry keeps its stored version, against which later writes are made. */
  async foresee({ change, writes: [write] }: EntryItem): Promise<void> {
    const { project, now } = this.#staged;
    if (!write || !project.user || (await isAnothers(project, change))) return;
    const before = await this.read(write.logical_path);
    if (before && before.as_of > write.as_of) return;
    this.#entries.set(write.logical_path, {
      ...entryAfter(before, write, project, now),
      version: before?.version ?? 0,
    });
  }

  /** Whether an edit rests on the same words as a fact here. A project's prompts may be committed, so it is not made. */
  restsOnSame({ evidence }: { evidence: Citation[] }): boolean {
    return this.items.some(({ change }) => citeSame(change.evidence, evidence));
  }

  async findTwin(content: string): Promise<Entry | undefined> {
    const stored =
      (await (await this.#staged.project.user?.find())?.knowledge.search(content, { limit: 6, anyWord: true })) ?? [];
    return [...this.#entries.values(), ...stored].find(
      (entry) => !entry.retired && wording(entry.content) === wording(content),
    );
  }
}
