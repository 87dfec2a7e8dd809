import { oldestFirst } from "../core/conflicts.ts";
import { fingerprint, oneLine } from "../core/text.ts";
import { markOfFact } from "./block-edits.ts";
import { newlineOf } from "./blocks.ts";
import { datesFor, NEWER_WINS, withoutDate } from "./dates.ts";
import type { PublishFormat } from "./format.ts";
import { plainLine } from "./markdown-text.ts";
import { describeLeftOut, fitFacts, type Publishable } from "./select.ts";

const SEPARATOR = /(\r?\n§\r?\n(?!§\r?\n))/;
/** Hermes has no comments, so each of our entries ends in a tag: whose it is, and a checksum that shows a hand edit. */
const TAGGED = /^(.*) \[botholomew (\w+) (\w+)\]$/;

export const hermesFormat: PublishFormat = {
  maxCharacters: 2200,
  update(given, facts, { label, unrecorded, maxCharacters, isCopy, warn }, isOurs) {
    const text = given ?? "";
    const owner = fingerprint(label).slice(0, 4);
    const separator = "\n§\n".replaceAll("\n", newlineOf(text));
    const tag = (fact: string): string => {
      const line = plainLine(fact.replaceAll("§", "section"));
      return `${line} [botholomew ${owner} ${checksum(line)}]`;
    };
    const isOwn = (entry: string): boolean => {
      const [, content = "", by, sum] = TAGGED.exec(entry) ?? [];
      if (by === owner && sum !== checksum(content))
        warn("one of our entries was edited by hand, and is kept. Remove its tag to make it yours");
      // Earlier releases gave every store the same tag in a file inside the project.
      const wasOurs = by === fingerprint("").slice(0, 4) && unrecorded.includes(markOfFact(content));
      return (by === owner || wasOurs) && sum === checksum(content);
    };
    const theirs = withoutEntries(text, isOwn);
    if (isCopy && theirs === text) return given;
    if (theirs.includes(`[botholomew ${owner} `) && /^[<=>]{7}/m.test(theirs))
      warn("it holds a merge conflict, in which our entries cannot be kept current");
    const cost = (line: string): number => tag(line).length + separator.length;
    const heading = facts.length > 1 ? [NEWER_WINS] : [];
    const room = maxCharacters - theirs.length - heading.length * cost(NEWER_WINS);
    const dateOf = datesFor(facts);
    const lineOf = (fact: Publishable): string => fact.text + dateOf(fact);
    const noteCost = cost(describeLeftOut(facts.length));
    const whole = fitFacts(facts, room, (fact) => cost(lineOf(fact)));
    const shown =
      whole.length === facts.length ? whole : fitFacts(facts, room - noteCost, (fact) => cost(lineOf(fact)));
    const ours = [...(shown.length > 1 ? heading : []), ...shown.toSorted(oldestFirst).map(lineOf)];
    if (shown.length < facts.length && room >= noteCost) ours.push(describeLeftOut(facts.length - shown.length));
    else if (shown.length < facts.length)
      warn(`it is full, and ${facts.length === 1 ? "1 fact" : `${facts.length} facts`} did not fit`);

    // Entries that stay keep their places, so that Hermes's own are never part of a change.
    const missing = new Set(ours.map(tag));
    const kept = withoutEntries(text, (entry) => isOwn(entry) && !missing.delete(entry));
    const next = [...(kept === "" ? [] : [kept]), ...missing].join(separator);
    if (next === text) return given;
    return next === "" && isOurs ? null : next;
  },
};

/** Drops those of our entries whose text, without its tag, matches. */
export function withoutHermesEntries(text: string, matches: (content: string) => boolean): string {
  return withoutEntries(text, (entry) => {
    const content = TAGGED.exec(entry)?.[1];
    return content !== undefined && matches(withoutDate(content));
  });
}

/** `drops` sees each entry on one line. One that goes takes the separator before it, and every other byte stays. */
function withoutEntries(text: string, drops: (entry: string) => boolean): string {
  const parts = text.split(SEPARATOR);
  return parts
    .flatMap((entry, index) => (index % 2 === 1 || drops(oneLine(entry)) ? [] : [parts[index - 1] ?? "", entry]))
    .slice(1)
    .join("");
}

function checksum(text: string): string {
  return fingerprint(text).slice(0, 3);
}
