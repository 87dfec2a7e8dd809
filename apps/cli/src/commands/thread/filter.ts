import { parseTime, type ThreadFilter } from "@botholomew/threads";
import { CliError } from "../../errors.ts";
import { printWarning } from "../../terminal/output.ts";
import type { FilterArgs } from "./args.ts";

/** The filter that the flags ask for. Unreadable files are named on stderr. */
export function parseFilter(args: FilterArgs): ThreadFilter {
  const since = args.since === undefined ? undefined : parseTime(args.since);
  const until = args.until === undefined ? undefined : parseTime(args.until, { endOfDay: true });
  if (since && until && since > until)
    throw new CliError("usage", `--since ${args.since} is later than --until ${args.until}.`, { hint: "Swap them." });
  return { type: args.type, since, until, limit: args.limit, onProblem: ({ message }) => printWarning(message) };
}
