export const DEFAULT_HITS = 10;

/** Joins the hits of several stores. Their scores do not compare, so they take turns. */
export function takeTurns<T>(lists: T[][]): T[] {
  const ranked = lists.flatMap((hits) => hits.map((hit, rank) => ({ hit, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ hit }) => hit);
}
