import type { ReviewChoice, ReviewItem } from "@botholomew/dream";
import { CliError } from "../errors.ts";

export interface ChoiceFlags {
  keep?: string[];
  drop?: string[];
  move?: string[];
  share?: string[];
  edit?: string;
  text?: string;
}

const UNCHANGED = "Nothing was changed.";

/** Throws unless every name means exactly one of `items`, so that a mistyped one changes nothing. */
export function parseChoices(flags: ChoiceFlags, items: ReviewItem[]): ReviewChoice[] {
  const { keep, drop, move, share, edit, text } = flags;
  if ((edit === undefined) !== (text === undefined) || text?.trim() === "")
    throw new CliError("usage", "--edit and --text go together.", { hint: 'Write: --edit ID --text "The new words."' });
  const named = (names: string[] = []): ReviewItem[] => names.flatMap((name) => findItems(name, items));
  const [edited, moved, dropped] = [named(edit === undefined ? [] : [edit]), named(move), new Set(named(drop))];
  const kept = new Set([...named(keep), ...edited, ...moved, ...named(share)]);
  const both = [...kept].find((item) => dropped.has(item));
  if (both) throw new CliError("usage", `Item ${both.id} cannot be both kept and dropped.`, { hint: UNCHANGED });
  return [...kept, ...dropped].map((item): ReviewChoice => {
    if (dropped.has(item)) return { id: item.id, verdict: "drop" };
    const content = edited.includes(item) ? text?.replace(/\r\n?/g, "\n") : undefined;
    const scope = moved.includes(item) ? otherScope(item) : undefined;
    return { id: item.id, verdict: "keep", content, scope, share: named(share).includes(item) };
  });
}

export function otherScope({ scope }: Pick<ReviewItem, "scope">): ReviewItem["scope"] {
  return scope === "user" ? "project" : "user";
}

/** By a path, an id or the start of one, or several ids with commas between. */
function findItems(name: string, items: ReviewItem[]): ReviewItem[] {
  const atPath = items.filter((item) => item.logical_path === name);
  if (atPath.length === 0 && name.includes(",")) return name.split(",").flatMap((id) => findItems(id.trim(), items));
  const found = atPath.length > 0 ? atPath : items.filter(({ id }) => name !== "" && id.startsWith(name));
  if (found.length === 1) return found;
  const ids = found.slice(0, 5).map(({ id }) => id);
  const message = found.length > 1 ? `"${name}" could be any of ${ids.join(", ")}.` : `No item "${name}" is waiting.`;
  throw new CliError("unknown_item", message, {
    hint: `${UNCHANGED} \`botholomew dream review --list\` gives the ids.`,
  });
}
