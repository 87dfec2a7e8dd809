import type { Entry } from "@botholomew/knowledge";
import { type EntryItem, entryAfter, isCurrent } from "../core/changes.ts";
import { citeSame, quotedText } from "../core/evidence.ts";
import type { Citation } from "../core/proposal.ts";
import { isSaidOfHere, isUsers } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import { readRefusals } from "../project/records.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { isAnothers } from "../project/user-memory.ts";
import type { Claim } from "../verify/claims.ts";
import { weighClaim } from "../verify/entry-rules.ts";
import type { Basis } from "../verify/evidence-rules.ts";
import { type Fault, isFault } from "../verify/fault.ts";

type UserClaim = Exclude<Claim, { type: "move" }>;

/** The facts of a dream that are for the user's memory. They are judged against it, and never staged in the project. */
export class UserDraft {
  readonly items: EntryItem[] = [];
  readonly #staged: StagedProject;
  readonly #entries = new Map<string, Entry>();

  constructor(staged: StagedProject) {
    this.#staged = staged;
  }

  /**
   * The claim as the user's memory takes it: one that the person made for all their projects, or that says again what
   * that memory holds. Null if it is the project's, as all are when the project was opened with no user.
   */
  async adopt(claim: Claim): Promise<UserClaim | null> {
    const { user } = this.#staged.project;
    if (claim.type === "move" || !user) return null;
    if (claim.type === "retire") return isUsers(claim.item) ? claim : null;
    const { item, grounds } = claim;
    if (grounds.trusted.length > 0 && grounds.trusted.map(quotedText).every(isSaidOfHere)) return null;
    const twin = await this.findTwin(item.content);
    if (!isUsers(item) && (!twin || isCurrent(await this.#staged.knowledge.read(item.logical_path)))) return null;
    if (await isAnothers({ user }, { scope: "user", evidence: grounds.evidence })) return null;
    return { ...claim, item: { ...item, logical_path: (twin ?? item).logical_path } };
  }

  async add(claim: UserClaim, basis: Basis): Promise<Fault | null> {
    const { project } = this.#staged;
    const user = await project.user?.find();
    const path = claim.item.logical_path;
    const entry = this.#entries.get(path) ?? (await user?.knowledge.read(path)) ?? null;
    const refusals = [...basis.refusals, ...(user ? await readRefusals(user.knowledge) : [])];
    const item = weighClaim(claim, new Map(entry ? [[path, entry]] : []), { ...basis, refusals });
    if (item === null || isFault(item)) return item;
    this.stage(item, entry);
    return null;
  }

  stage(item: EntryItem, before: Entry | null): void {
    const { project, now } = this.#staged;
    for (const write of item.writes) this.#entries.set(write.logical_path, entryAfter(before, write, project, now));
    this.items.push({ ...item, change: { ...item.change, scope: "user" } });
  }

  /** Whether an edit rests on the same words as a fact here. A project's prompts may be committed, so it is not made. */
  restsOnSame({ evidence }: { evidence: Citation[] }): boolean {
    return this.items.some(({ change }) => citeSame(change.evidence, evidence));
  }

  async findTwin(content: string): Promise<Entry | undefined> {
    const stored =
      (await (await this.#staged.project.user?.find())?.knowledge.search(content, { limit: 6, anyWord: true })) ?? [];
    return [...this.#entries.values(), ...stored].find((entry) => wording(entry.content) === wording(content));
  }
}
