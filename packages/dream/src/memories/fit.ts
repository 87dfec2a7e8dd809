import { redact } from "@botholomew/threads/redact";
import { restsOnPerson } from "../core/changes.ts";
import { findConflicts, oldestFirst, rivalsFirst } from "../core/conflicts.ts";
import type { ScopedEntry } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import { datesFor, NEWER_WINS } from "../publish/dates.ts";
import { CLOSING, OPENING } from "../publish/headings.ts";
import { inline } from "../publish/markdown-text.ts";
import { saidIn } from "../publish/said.ts";
import { restsOnFailures } from "../signals/lesson.ts";

const INTRODUCTIONS = {
  start:
    "Remembered from earlier conversations. Follow these unless the user now says otherwise. `botholomew knowledge search WORDS` finds more.",
  prompt: "Remembered from earlier conversations, and perhaps relevant here.",
  failure: "This has gone wrong in earlier conversations.",
};
const USERS = "The user's own, for all their projects. Where this project says otherwise, the project wins:";

/** One entry may be a whole document. It is named, and left for the agent to read. */
const LONGEST = 700;

interface Shown {
  entry: ScopedEntry;
  content: string;
}

interface Setting {
  occasion: keyof typeof INTRODUCTIONS;
  maxCharacters: number;
  /** Set where all should be given: how many more there are than the entries. What is left out is then counted. */
  unlisted?: number;
  now: string;
  /** It takes its room, as when it was given, and is not shown again. */
  isGiven(entry: ScopedEntry): boolean;
  /** What the agent is told anyway, as Markdown. */
  instructions: string;
}

/** The first entries that fit, as text for an agent, oldest first. One that is too long does not keep shorter ones out. */
export function fitMemories(
  entries: ScopedEntry[],
  setting: Setting,
  isCut: boolean = Boolean(setting.unlisted),
): { shown: Shown[]; text: string; left_out: number } {
  const introduction = `${INTRODUCTIONS[setting.occasion]} ${NEWER_WINS}`;
  const dateOf = datesFor(entries, setting.now);
  const lineOf = (item: Shown): string => `- ${textOf(item)}${dateOf(item.entry)}`;
  const conflicts = ["project", "user"].flatMap((scope) =>
    findConflicts(entries.filter((each) => each.scope === scope)),
  );
  const isSaid = saidIn(setting.instructions);
  // The instructions may state two that disagree, and not say which is the newer.
  const needsDate = (entry: ScopedEntry): boolean =>
    conflicts.some(({ older, newer }) => entry === older || entry === newer) &&
    !setting.instructions.includes(`(${entry.as_of.slice(0, 10)}`);
  const hasUsers = entries.some(({ scope }) => scope === "user");
  const frame = [
    OPENING,
    introduction,
    hasUsers ? USERS : "",
    ...describeMore(isCut ? entries.length + (setting.unlisted ?? 0) : 0),
    CLOSING,
  ];
  let left = setting.maxCharacters - frame.join("\n").length;
  let cut = 0;
  const shown: Shown[] = [];
  const seen = new Set<string>();
  for (const entry of rivalsFirst(entries, conflicts)) {
    if (seen.has(wording(entry.content)) || (isSaid(entry.content) && !needsDate(entry))) continue;
    seen.add(wording(entry.content));
    const item = Math.min(entry.content.length, LONGEST) + 3 <= left && { entry, content: redact(entry.content) };
    const cost = item ? lineOf(item).length + 1 : Number.POSITIVE_INFINITY;
    if (!item || cost > left) {
      cut += Number(!setting.isGiven(entry));
      continue;
    }
    left -= cost;
    if (!setting.isGiven(entry)) shown.push(item);
  }
  // The line that counts the rest needs room too.
  if (cut > 0 && setting.unlisted === 0 && !isCut) return fitMemories(entries, setting, true);
  const left_out = setting.unlisted === undefined ? 0 : cut + setting.unlisted;
  if (shown.length === 0) return { shown, text: "", left_out };
  shown.sort((a, b) => oldestFirst(a.entry, b.entry));
  const [own = [], users = []] = ["project", "user"].map((scope) =>
    shown.filter(({ entry }) => entry.scope === scope).map(lineOf),
  );
  return {
    shown,
    left_out,
    text: [
      OPENING,
      introduction,
      ...own,
      ...(users.length > 0 ? [USERS] : []),
      ...users,
      ...describeMore(left_out),
      CLOSING,
    ].join("\n"),
  };
}

function describeMore(amount: number | undefined): string[] {
  return amount ? [`${amount} more did not fit; that search finds them.`] : [];
}

function textOf({ entry, content }: Shown): string {
  const text =
    content.length > LONGEST
      ? `${content.slice(0, LONGEST).replace(/\s+\S*$|\p{Cs}$/u, "")} … (the rest is in memory, at ${entry.logical_path})`
      : content;
  const isSure = restsOnPerson(entry) || restsOnFailures(entry);
  return `${inline(text)}${entry.team ? " (the team's)" : ""}${isSure ? "" : " (noted by an agent; the user has not said so)"}`;
}
