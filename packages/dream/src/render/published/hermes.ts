import { fingerprint, oneLine } from "../../domain/text.ts";
import { describeLeftOut, fitFacts, type PublishFormat } from "./select.ts";

const SEPARATOR = "\n§\n";
/** Hermes has no comments, so each of our entries ends in a tag: whose it is, and a checksum that shows a hand edit. */
const TAGGED = /^([\s\S]*) \[botholomew (\w+) (\w+)\]$/;

export const hermesFormat: PublishFormat = {
  maxCharacters: 2200,
  update(text, facts, { label, maxCharacters, warn }) {
    const owner = fingerprint(label).slice(0, 4);
    const tag = (fact: string): string => {
      const line = oneLine(fact.replaceAll("§", "section"));
      return `${line} [botholomew ${owner} ${checksum(line)}]`;
    };
    const entries = splitEntries(text ?? "");
    const theirs = entries.filter((entry) => {
      const [, content = "", by, sum] = TAGGED.exec(entry) ?? [];
      if (by === owner && sum !== checksum(content))
        warn("one of our entries was edited by hand, and is kept. Remove its tag to make it yours");
      return by !== owner || sum !== checksum(content);
    });
    const room = maxCharacters - theirs.join(SEPARATOR).length;
    const cost = (line: string): number => tag(line).length + SEPARATOR.length;
    const noteCost = cost(describeLeftOut(facts.length));
    const whole = fitFacts(facts, room, (fact) => cost(fact.text));
    const shown = whole.length === facts.length ? whole : fitFacts(facts, room - noteCost, (fact) => cost(fact.text));
    const ours = shown.map((fact) => fact.text);
    if (shown.length < facts.length && room >= noteCost) ours.push(describeLeftOut(facts.length - shown.length));
    else if (shown.length < facts.length) warn(`it is full, and ${facts.length} facts did not fit`);

    // Entries that stay keep their places, so that Hermes's own are never part of a change.
    const tagged = ours.map(tag);
    const kept = entries.filter((entry) => theirs.includes(entry) || tagged.includes(entry));
    const added = tagged.filter((entry) => !entries.includes(entry));
    return kept.length === entries.length && added.length === 0 ? text : [...kept, ...added].join(SEPARATOR) || null;
  },
};

/** Drops those of our entries whose text, without its tag, matches. */
export function withoutHermesEntries(text: string, matches: (content: string) => boolean): string {
  const entries = splitEntries(text);
  const kept = entries.filter((entry) => {
    const content = TAGGED.exec(entry)?.[1];
    return content === undefined || !matches(content);
  });
  return kept.length === entries.length ? text : kept.join(SEPARATOR);
}

function splitEntries(text: string): string[] {
  return text
    .split(/\r?\n§\r?\n/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

function checksum(text: string): string {
  return fingerprint(text).slice(0, 3);
}
