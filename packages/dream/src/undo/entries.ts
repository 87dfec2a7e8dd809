import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import { type EntryChange, nextWrite } from "../core/changes.ts";
import type { Effects, Run } from "../core/run.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { withoutSection } from "../report/reflection.ts";

type Effect = Effects["entries"][number];

const BETWEEN_SCOPES = /^Moved (?:to|from) the \w+'s memory$/;

/**
 * The paths that a run changed and that cannot be put back. A move is undone whole or not at all, and what was replaced
 * does not come back while its successor stands in some later form.
 */
export async function listStuck(
  { knowledge }: { knowledge: KnowledgeReader },
  { effects, stored }: Run,
  elsewhere: EntryChange[],
): Promise<Set<string>> {
  const stuck = new Set<string>();
  const scopeMoves = stored.filter(({ reason }) => BETWEEN_SCOPES.test(reason ?? ""));
  const moves = stored.flatMap(({ from, logical_path }) => (from === null ? [] : [[from, logical_path]]));
  const moved = new Set([...moves.flat(), ...scopeMoves.map(({ logical_path }) => logical_path)]);
  for (const { logical_path, before, after } of effects.entries) {
    const versions = await knowledge.versions(logical_path);
    const current = versions.at(-1);
    if (!current || current.kind === "reflection" || versionInForce(versions) === after) continue;
    const livesOn = /^(?:Replaced by|Moved to) /.test(current.change_note ?? "");
    const isRemoved = before === 0 && current.retired && current.author === "person" && !livesOn;
    if (!isRemoved || moved.has(logical_path)) stuck.add(logical_path);
  }
  for (const { logical_path, content } of scopeMoves)
    if (elsewhere.some((other) => other.content === content)) stuck.add(logical_path);
  for (const { logical_path, reason } of stored)
    if (elsewhere.some((other) => reason === `Replaced by ${other.logical_path}`)) stuck.add(logical_path);
  // A set's loop also visits what is added on the way.
  for (const path of stuck) {
    const replaced = stored.filter(({ reason }) => reason === `Replaced by ${path}`).map((each) => each.logical_path);
    for (const tied of [...replaced, ...moves.filter((ends) => ends.includes(path)).flat()]) stuck.add(tied);
  }
  return stuck;
}

/** Call it only for a path that is not stuck. */
export async function restoreEntry(staged: StagedProject, effect: Effect, id: string): Promise<void> {
  const { logical_path, before, after } = effect;
  const versions = await staged.knowledge.versions(logical_path);
  const current = versions.at(-1);
  if (!current || (before === 0 && current.retired && current.author === "person")) return;
  if (versionInForce(versions) !== after) {
    const write = withoutSection(current, id);
    return write ? staged.write(write) : undefined;
  }
  const earlier = versions.find((entry) => entry.version === before);
  const fields = { expected_version: current.version, restores: before, change_note: `Undid ${id}` };
  await staged.write(
    nextWrite(earlier ?? current, { ...fields, ...(earlier ? { author: earlier.author } : { retired: true }) }),
  );
}

/** The version in force: undoing later dreams adds versions, but leaves an entry as this one left it. */
function versionInForce(versions: Entry[]): number {
  let inForce = versions.at(-1)?.version ?? 0;
  for (const { version, restores } of versions.toReversed()) if (version === inForce) inForce = restores ?? version;
  return inForce;
}
