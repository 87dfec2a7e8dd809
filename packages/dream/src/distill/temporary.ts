import { hasExpired, isCurrent } from "../core/changes.ts";
import { fingerprint, wording } from "../core/text.ts";
import type { Claim } from "../verify/claims.ts";
import { lastDayOf } from "../verify/conditions.ts";
import type { Basis } from "../verify/evidence-rules.ts";
import { suspends } from "../verify/retirement-rules.ts";
import type { Drafts } from "./user-draft.ts";

/** Gives a temporary order a path of its own, if its rule is at the one proposed. A person's own write goes where they say. */
export async function besideItsRule(claim: Claim, { staged, user }: Drafts, { author }: Basis): Promise<Claim> {
  if (claim.type !== "fact" || author === "person" || claim.item.kind === "goal") return claim;
  const { logical_path, content } = claim.item;
  const own = await staged.withTeam.read(logical_path);
  const rule = isCurrent(own) ? own : await user.read(logical_path);
  if (!isCurrent(rule) || wording(rule.content) === wording(content)) return claim;
  const expires = claim.item.expires ?? lastDayOf(content, new Date(claim.grounds.asOf));
  const tellsOfEnd = rule.kind === "fact" && hasExpired({ expires: expires ?? null }, claim.grounds.asOf);
  if (tellsOfEnd || !suspends({ content, expires }, rule)) return claim;
  const beside = logical_path.replace(/(\.\w+)?$/, `-${fingerprint(wording(content)).slice(0, 6)}$1`);
  return { ...claim, item: { ...claim.item, logical_path: beside, expires } };
}
