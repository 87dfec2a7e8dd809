import type { Place, Saved } from "./place.ts";
import type { Scenario } from "./scenarios.ts";

const UUID = /\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g;
/** Times, and the checksums of blocks that show them. */
const CLOCK =
  /\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?|\d\d:\d\d(?::\d\d)? UTC|(?<=:start v1 |"sum":")\w+|,\\?"stamp\\?":\d+|(?<=inode\W+)\d+/g;
/** A killed run and its retry each leave their own log lines, summary and audit thread. Caches may be built or not, and stores are compared by their exports. */
const PER_RUN_FILE = /\/logs\/|^home\/hooks\/|\/dreams\/(?:cache\/|\.gitignore$)|\/knowledge\.db/;
const PER_RUN_RECORD = /"key":"runs\//;

/** Every file, entry, version and state record, as lines that two runs should agree on. */
export async function describeEnd(place: Place, { start, erased }: Scenario): Promise<string[]> {
  const end = await place.save();
  const known = new Set([start.store, start.user, ...start.files.keys()].join().match(UUID));
  const masked = (text: string): string =>
    text.replace(UUID, (id: string): string => (known.has(id) ? id : "ID")).replace(CLOCK, "");
  const isNewAudit = (file: string, bytes: Buffer): boolean =>
    file.endsWith(".csv") && !start.files.has(file) && bytes.includes('""title"":""Dream — ');
  const files = [...end.files].filter(([file, bytes]) => !PER_RUN_FILE.test(file) && !isNewAudit(file, bytes));
  const records = (end.store + end.user).split("\n").filter((line: string): boolean => !PER_RUN_RECORD.test(line));
  return [
    ...files.map(([file, bytes]): string => masked(`${file}: ${JSON.stringify(bytes.toString())}`)),
    ...records.map(masked),
    ...(erased ? findRemains(end, erased) : []),
  ].sort();
}

function findRemains(end: Saved, erased: string): string[] {
  const isInput = (file: string, bytes: Buffer): boolean =>
    file === "project/package-manager.json" || (file.endsWith(".csv") && bytes.includes("chat_session"));
  return [...end.files, ["the store", Buffer.from(end.store)] as const]
    .filter(([file, bytes]) => bytes.includes(erased) && !isInput(file, bytes))
    .map(([file]): string => `${REMAINS} ${file}`);
}

export const REMAINS = "The forgotten fact is still in";
