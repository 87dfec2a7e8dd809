import { openThreads, type Thread } from "@botholomew/threads";
import { findProjectDir } from "../../project-dir.ts";
import { printResult, safeLine, style } from "../../terminal/output.ts";
import type { FilterArgs } from "./args.ts";
import { parseFilter } from "./filter.ts";
import { renderTime } from "./labels.ts";

const NONE = "No threads yet. `botholomew thread import --help` lists the histories that can be brought in.";

export async function list(args: FilterArgs): Promise<void> {
  const filter = parseFilter(args);
  const threads = await openThreads(findProjectDir(args)).list(filter);
  const none = args.type || args.since || args.until ? "No threads match." : NONE;
  printResult(args, threads, (): string => threads.map(renderThread).join("\n") || none);
}

function renderThread({ id, type, title, started_at, ended_at }: Thread): string {
  const state = ended_at ? style("dim", "ended") : style("green", "open ");
  return `${style("dim", safeLine(id))}  ${renderTime(started_at)}  ${type.padEnd(12)}  ${state}  ${safeLine(title, 60)}`.trimEnd();
}
