import type { Entry } from "../conversation.ts";

/** One record of a log that is a tree, with the messages that it gave. */
export interface Branch {
  id: unknown;
  /** Null at a root, and undefined in a log that keeps no links. */
  parent: unknown;
  entries: Entry[];
}

/**
 * The messages in file order, less those that the person went back on: the ones that fork off the path to their last
 * prompt before it. A record that is not linked to that path at all is kept, since links are often missing.
 */
export function dropAbandoned(records: Branch[]): Entry[] {
  const last = records.findLastIndex(({ entries }: Branch): boolean => entries[0]?.role === "user");
  const byId = new Map(records.map((record: Branch): [unknown, Branch] => [record.id, record]));
  const path = new Set<unknown>();
  for (let step = records[last]; step?.id !== undefined && !path.has(step.id); step = byId.get(step.parent)) {
    path.add(step.id);
  }
  const abandoned = new Set<unknown>();
  return records.flatMap(({ id, parent, entries }: Branch, index: number): Entry[] => {
    if (index > last || path.has(id) || !(path.has(parent) || abandoned.has(parent))) return entries;
    abandoned.add(id);
    return [];
  });
}
