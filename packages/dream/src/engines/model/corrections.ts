import { isDeepStrictEqual } from "node:util";
import type { Proposal } from "../../core/proposal.ts";
import type { ReasonCode, Rejection } from "../../core/rejection.ts";
import type { RefusedItem } from "../../distill/brief/brief.ts";

const LISTS = {
  fact: "facts",
  guard: "guards",
  retire: "retire",
  move: "moves",
  prompt_edit: "prompt_edits",
  theme: "themes",
} as const;

type Item = RefusedItem["item"];

/** A better quote or wording mends these. No second try changes what is stale, locked, secret or refused by a person. */
const CORRECTABLE: ReasonCode[] = [
  ...(["no_evidence", "unknown_message", "quote_not_found", "quote_too_short", "quote_denied"] as const),
  ...(["unrelated_evidence", "untrusted_origin", "single_thread", "control_characters", "too_large"] as const),
  ...([
    "invalid_path",
    "reserved_path",
    "invalid_content",
    "invalid_guard",
    "invalid_patch",
    "edit_too_large",
  ] as const),
];

export function listCorrectable(proposal: Proposal, rejections: Rejection[]): RefusedItem[] {
  return rejections.flatMap(({ type, index, reason, detail }): RefusedItem[] => {
    const list = Object.entries(LISTS).find(([name]) => name === type)?.[1];
    const item = list && proposal[list]?.[index];
    return list && item && CORRECTABLE.includes(reason) ? [{ list, item, reason, detail }] : [];
  });
}

/** Corrections replace the refused items that they answer. One that was let go stays, so that the report lists it. */
export function withCorrections(proposal: Proposal, refused: RefusedItem[], corrections: Proposal): Proposal {
  const lists = Object.values(LISTS).map((list): [string, Item[]] => {
    const [first, second]: [Item[], Item[]] = [proposal[list] ?? [], corrections[list] ?? []];
    const added = second.filter((item) => !first.some((old) => isDeepStrictEqual(old, item)));
    const isReplaced = (old: Item): boolean =>
      refused.some(({ item }) => item === old) && added.some((item) => isAbout(item, old));
    return [list, [...first.filter((old) => !isReplaced(old)), ...added]];
  });
  return { ...proposal, ...Object.fromEntries(lists) };
}

export function joinProposals(proposals: Proposal[]): Proposal {
  const lists = [...Object.values(LISTS), "suggestions" as const];
  return Object.fromEntries(lists.map((list) => [list, proposals.flatMap<object>((each) => each[list] ?? [])]));
}

function isAbout(item: Item, old: Item): boolean {
  const names = ["logical_path", "content", "from", "name", "title"];
  return Object.entries(item).some(([key, value]) => names.includes(key) && Reflect.get(old, key) === value);
}
