import { isDeepStrictEqual } from "node:util";
import { LISTS, type Proposal, type ProposedItem, proposalOf } from "../../core/proposal.ts";
import type { ReasonCode, Rejection } from "../../core/rejection.ts";
import type { RefusedItem } from "../../distill/brief/brief.ts";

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
    const item = type !== "suggestion" && CORRECTABLE.includes(reason) && proposal[LISTS[type]]?.[index];
    return item ? [{ list: LISTS[type], item, reason, detail }] : [];
  });
}

/** Corrections replace the refused items that they answer. One that was let go stays, so that the report lists it. */
export function withCorrections(proposal: Proposal, refused: RefusedItem[], corrections: Proposal): Proposal {
  return proposalOf((list) => {
    const [first, second]: [ProposedItem[], ProposedItem[]] = [proposal[list] ?? [], corrections[list] ?? []];
    const added = second.filter((item) => !first.some((old) => isDeepStrictEqual(old, item)));
    const isReplaced = (old: ProposedItem): boolean =>
      refused.some(({ item }) => item === old) && added.some((item) => isAbout(item, old));
    return [...first.filter((old) => !isReplaced(old)), ...added];
  });
}

export function joinProposals(proposals: Proposal[]): Proposal {
  return proposalOf((list) => proposals.flatMap<ProposedItem>((each) => each[list] ?? []));
}

function isAbout(item: ProposedItem, old: ProposedItem): boolean {
  const names = ["logical_path", "content", "from", "name", "title"];
  return Object.entries(item).some(([key, value]) => names.includes(key) && Reflect.get(old, key) === value);
}
