import { findSecrets } from "../redact/find.ts";
import { MARK } from "../redact/span.ts";
import type { Entry } from "./conversation.ts";

/** A plain word may be a false alarm, or a password such as "postgres", and is too common to remove everywhere. */
const DISTINCT = /^(?=.*\d)(?=.*\p{L})\S{8,200}$/u;
const MOST_SECRETS = 200;

/**
 * An agent repeats a password with nothing beside it to show what it is. So what was recognised anywhere in a
 * conversation is removed from all of it. `cleaned` are the `entries` once each has been redacted by itself.
 */
export function echoRemover(entries: Entry[], cleaned: Entry[]): <T extends Entry>(entry: T) => T {
  const found = entries.flatMap((entry, at) =>
    (["content", "tool_input"] as const).flatMap((key) =>
      entry[key] === cleaned[at]?.[key] ? [] : listSecrets(entry[key] ?? ""),
    ),
  );
  const secrets = [...new Set(found.filter((each) => DISTINCT.test(each)))].slice(0, MOST_SECRETS);
  if (secrets.length === 0) return (entry) => entry;
  const longestFirst = secrets.sort((a, b) => b.length - a.length);
  const remove = (text: string): string => longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MARK), text);
  return (entry) => ({
    ...entry,
    content: remove(entry.content),
    tool_input: entry.tool_input && remove(entry.tool_input),
  });
}

function listSecrets(text: string): string[] {
  return findSecrets(text).map(([start, end]) => text.slice(start, end));
}
