import { type GuardSummary, type Project, type Remembered, remember, type Scope } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { CliError } from "../errors.ts";
import { withProject } from "../project.ts";
import { describeSummary } from "../status/guards.ts";
import { joinParts, printAsides, printResult, renderList, safeLine } from "../terminal/output.ts";
import type { GlobalArgs, SpareWords } from "./command.ts";
import { parseGuardText, readGuards } from "./guard.ts";
import { withProjectOrUser } from "./knowledge/scope.ts";

interface RememberArgs extends GlobalArgs, SpareWords {
  text?: string;
  path?: string;
  scope?: Scope;
  replaces?: string;
  guard?: string;
}

type Report = Remembered & { guard?: GuardSummary; expires?: string };

export async function rememberCommand(args: RememberArgs): Promise<void> {
  const { text, path, scope, replaces } = args;
  const guard = args.guard === undefined ? undefined : parseGuardText(args.guard);
  const content = [text, ...args._.slice(1)].join(" ");
  if (content.trim() === "")
    throw new CliError("usage", "There is no text to remember.", {
      hint: 'Give it in quotes, as in: botholomew remember "Use pnpm."',
    });
  const write = async (project: Project): Promise<Report> => {
    const fact = { content, logical_path: path, scope, replaces, guard };
    const report = await remember(project, fact, { timeZone: "system" });
    const guarded = report.stored.find(({ action }) => action === "guarded");
    const first = report.stored.find(({ action }) => action !== "retired");
    const entry = first && (await scopedKnowledge(project).read(first.logical_path));
    return {
      ...report,
      expires: entry?.expires ?? undefined,
      guard: guarded && (await readGuards(project, guarded.logical_path))[0],
    };
  };
  const report = await (scope === "user" ? withProjectOrUser : withProject)(args, write);
  const [rejection] = report.rejected;
  if (rejection)
    throw new CliError(rejection.reason, `That was not remembered. ${rejection.detail}`, {
      hint: "Nothing was changed.",
    });
  printAsides(report);
  printResult(args, report, renderRemembered);
}

function renderRemembered({ id, status, stored, nearest, guard, expires }: Report): string {
  if (status === "suggested") return "That waits for `botholomew dream review`, and no agent sees it yet.";
  const fact = stored.find(({ action }) => action !== "retired");
  if (!fact) return `That is already remembered${stored.length > 0 ? ", and the other entry is retired" : ""}.`;
  const replaced = fact.previous_content ?? stored.find(({ action }) => action === "retired")?.content;
  const alike = nearest.map(({ logical_path, content }) => `${safeLine(logical_path)}  ${safeLine(content, 100)}`);
  return joinParts("\n", [
    `Remembered at ${safeLine(fact.logical_path)}${fact.scope === "user" ? ", for all of your projects" : ""}.`,
    expires && `It holds until ${expires}: ${safeLine(fact.content, 200)}`,
    guard && describeSummary(guard).map((line) => safeLine(line)),
    replaced && `It replaces: ${safeLine(replaced, 200)}`,
    renderList("These are like it. `botholomew knowledge rm PATH` retires one that no longer holds:", alike),
    `To take it back: botholomew dream undo ${id}`,
  ]);
}
