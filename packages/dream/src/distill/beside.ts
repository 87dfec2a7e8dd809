import { hasExpired, isCurrent } from "../core/changes.ts";
import type { ProposedFact } from "../core/proposal.ts";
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
  return { ...claim, item: { ...claim.item, logical_path: pathBeside(claim.item), expires } };
}

/** Gives a project's fact a path of its own, if at the one proposed it would hide a guard of the user's. */
export async function besideUsersGuard(claim: Claim, { user }: Drafts): Promise<Claim> {
  if (claim.type !== "fact" || !(await user.guards(claim.item.logical_path))) return claim;
  return { ...claim, item: { ...claim.item, logical_path: pathBeside(claim.item) } };
}

function pathBeside({ logical_path, content }: ProposedFact): string {
  return logical_path.replace(/(\.\w+)?$/, `-${fingerprint(wording(content)).slice(0, 6)}$1`);
}
