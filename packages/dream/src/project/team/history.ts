import { askGit } from "@botholomew/base";
import { wording } from "../../core/text.ts";
import { FRONTMATTER, MAX_BYTES, TEAM_FOLDER } from "./files.ts";

/** One change to one of the team's files. */
export interface Revision {
  /** When its author made it, to the second. Infinite if it is not committed yet. */
  at: number;
  /** The logical path, unless the file was deleted. */
  path?: string;
  /** The `wording` of its fact, or "" where there was no file. */
  before: string;
  after: string;
}

const DAY_MS = 86_400_000;
/** Each patch holds the whole file, whatever the user's settings say of diffs. */
const AS_PATCHES = [`-U${MAX_BYTES}`, "-M", "--text", "--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix"];
/** A partial clone would fetch what it lacks. */
const OFFLINE = ["-c", "protocol.allow=never"];
const NAMED = new RegExp(`^\\+{3} ${TEAM_FOLDER}/([^\\t\\n]+)`, "m");

/** What this branch has done to the team's files from about `since`, newest first. It starts git, and is empty without it. */
export function readRevisions(dir: string, since: string): Revision[] {
  const from = `--since=${new Date(Date.parse(since) - DAY_MS).toISOString()}`;
  const log = ["log", "--full-history", "-c", "--root", "--no-follow", "--no-show-signature", "--format=at %at", from];
  const lines = [["diff-index", "HEAD"], log].flatMap((command) =>
    askGit(dir, [...OFFLINE, ...command, ...AS_PATCHES, "--relative", "--", TEAM_FOLDER], 1500),
  );
  let at = Number.POSITIVE_INFINITY;
  return lines
    .join("\n")
    .split(/\n(?=at \d|diff --)/)
    .flatMap((part): Revision[] => {
      if (part.startsWith("at ")) at = Number.parseInt(part.slice(3), 10) * 1000;
      return part.startsWith("diff --") ? [{ at, ...parsePatch(part) }] : [];
    });
}

/** A merge's patch has one column of signs for each parent, and is read against the first. */
function parsePatch(patch: string): Omit<Revision, "at"> {
  const [head = "", signs = "@", hunk = ""] = patch.split(/\n@(@+) .*\n/);
  const wordsOf = (side: RegExp): string => {
    const lines = hunk.split("\n").filter((line) => side.test(line.slice(0, signs.length)));
    const text = lines.map((line) => line.slice(signs.length).trimEnd()).join("\n");
    return wording(text.replace(FRONTMATTER, ""));
  };
  return { path: NAMED.exec(head)?.[1], before: wordsOf(/^(?:-| [ +]*$)/), after: wordsOf(/^[ +]+$/) };
}
