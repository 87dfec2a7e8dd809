import { randomInt } from "node:crypto";
import path from "node:path";
import type { Target } from "../project/copies.ts";
import { type RecordKind, recordKind } from "../project/record-kind.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { markOfFact, type Rendering, renderingOf } from "./block-edits.ts";
import { type Block, closeBlocks, findBlocks } from "./blocks.ts";
import type { Publishable } from "./select.ts";

/** Oldest first. */
export const RENDERINGS: RecordKind<Rendering[]> = recordKind<Rendering[]>("renderings");
/** Names the store in its blocks. The project's id cannot, since teammates' stores may have the same one. */
export const LABEL: RecordKind<string> = recordKind<string>("block-label");
/** An edit of a block that is older than this many cannot be read. */
const KEPT_RENDERINGS = 100;

/** What tells this store's part of a file from those of other stores. */
export interface Owner {
  label: string;
  /** Whether the file's other blocks are about other projects, so that what they say does not stand for this one. */
  isAmongProjects: boolean;
  /** The blocks written before, and the way to add one. */
  renderings: Rendering[];
  remember(rendering: Rendering): void;
  /** The marks of lines that a release which recorded no renderings may have written. */
  unrecorded: string[];
}

export async function readOwner(staged: StagedProject, target: Target): Promise<Owner> {
  const { project, state } = staged;
  const renderings = (await RENDERINGS.read(state)) ?? [];
  const label = (await LABEL.read(state)) ?? String(randomInt(1e7, 1e8));
  state.put(LABEL.put(label));
  const earlier = (await LABEL.read(state.stored)) ? [] : await project.knowledge.list({ includeRetired: true });
  // A file outside the project is one person's, and may serve several of their projects.
  const isAmongProjects = path.isAbsolute(target.path) && !target.worktree;
  return {
    label: isAmongProjects ? project.id : label,
    isAmongProjects,
    renderings,
    remember(rendering) {
      if (renderings.some(({ sum }) => sum === rendering.sum)) return;
      renderings.push(rendering);
      state.put(RENDERINGS.put(renderings.slice(-KEPT_RENDERINGS)));
    },
    unrecorded: earlier.map(({ content }) => markOfFact(content)),
  };
}

/** The text with this store's label on each block of its own that has none. A block without one may be a teammate's. */
export function adoptBlocks(given: string, { label, renderings, unrecorded }: Owner): string {
  const text = closeBlocks(given);
  const isOwn = ({ sum, body }: Block): boolean =>
    renderings.some((rendering) => rendering.sum === sum) ||
    (unrecorded.length > 0 && renderingOf(body).marks.every((mark) => unrecorded.includes(mark)));
  return findBlocks(text, "memory")
    .filter((block) => block.label === "" && isOwn(block))
    .reduceRight((next, { start }) => next.slice(0, start) + next.slice(start).replace(" -->", ` ${label} -->`), text);
}

/** A copy of the store writes the same label, so an unedited block with a line that this one never wrote is the copy's. */
export function findOwnBlocks(text: string, { label, renderings, unrecorded }: Owner, facts: Publishable[]): Block[] {
  const current = facts.map((fact) => markOfFact(fact.text));
  const written = new Set([...renderings.flatMap(({ marks }) => marks), ...unrecorded, ...current]);
  return findBlocks(text, "memory").filter(
    (block) =>
      block.label === label && (block.edited || renderingOf(block.body).marks.every((mark) => written.has(mark))),
  );
}
