import type { Project, ScopedEntry } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { CliError } from "../../errors.ts";
import { type Given, KEPT_DAYS, listGiven, markOf, sessionOf } from "../../hooks/given.ts";
import { withProject } from "../../project.ts";
import { describeTime } from "../../report/wording.ts";
import { joinParts, printResult, renderList, safeLine, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

type Memory = Given["memories"][number];

/** An entry is null once it has been forgotten. */
type Answer = Pick<Given, "at" | "occasion" | "subagent" | "left_out" | "passages"> & {
  entries: (ScopedEntry | null)[];
};

const WHY: Partial<Record<Given["occasion"], string>> = {
  start: "At the start, as standing rules, lessons and what you had just asked to keep",
  prompt: "With a prompt, for words that they share",
  failure: "After a call failed as it had before",
};

export async function givenCommand(args: GlobalArgs & { id?: string }): Promise<void> {
  await withProject(args, async (project) => {
    const all = listGiven(project.id);
    const latest = all.findLast((each) => sessionOf(each).startsWith(args.id ?? ""));
    if (!latest && args.id !== undefined)
      throw new CliError("not_found", `No conversation ${args.id} was given anything in the last ${KEPT_DAYS} days.`, {
        hint: "Give the start of the agent's own session id, or leave it out for the latest.",
      });
    const session = latest ? sessionOf(latest) : null;
    const given = all.filter((each) => sessionOf(each) === session);
    const answers = await readAnswers(project, given);
    const others = [...new Set(all.map(sessionOf).reverse())].filter((id) => id !== session).slice(0, 5);
    const words = joinParts("\n\n", [
      session === null
        ? `No conversation was given anything in the last ${KEPT_DAYS} days.`
        : `Conversation ${safeLine(session)}`,
      answers.map(renderAnswer),
      others.length > 0 && `Others: ${safeLine(others.join(", "))}`,
    ]);
    printResult(args, { conversation: session, answers, others }, words);
  });
}

/** Each entry as it was when it was given. */
async function readAnswers(project: Project, given: Given[]): Promise<Answer[]> {
  const stores = { project: scopedKnowledge(project, "project"), user: scopedKnowledge(project, "user") };
  const entries = await Promise.all(Object.values(stores).map((store) => store.list({ includeRetired: true })));
  const paths = new Map(entries.flat().map(({ logical_path }) => [markOf(logical_path), logical_path]));
  const read = async ({ path_mark, scope, version }: Memory, at: string): Promise<ScopedEntry | null> => {
    const path = paths.get(path_mark);
    const entry = path === undefined ? null : await stores[scope].read(path, { version });
    // Another entry may since have taken a forgotten one's path.
    return entry && entry.created_at <= at ? entry : null;
  };
  return Promise.all(
    given.map(async ({ at, occasion, subagent, left_out, passages, memories }) => ({
      ...{ at, occasion, subagent, left_out, passages },
      entries: await Promise.all(memories.map((memory) => read(memory, at))),
    })),
  );
}

function renderAnswer({ at, occasion, subagent, left_out, entries, passages = [] }: Answer): string {
  const heading = `${describeTime(at)}  ${WHY[occasion]}${subagent && `, to the subagent ${safeLine(subagent)}`}`;
  const lines = entries.map((entry) =>
    entry
      ? `${safeLine(entry.content)}  ${style("dim", `${safeLine(entry.logical_path)}, ${entry.as_of.slice(0, 10)}`)}`
      : "[forgotten]",
  );
  for (const { thread_id, sequence, created_at } of passages)
    lines.push(
      `A passage of ${created_at.slice(0, 10)}, from message ${sequence}: botholomew thread view ${safeLine(thread_id)}`,
    );
  if (left_out > 0)
    lines.push(`${left_out} more did not fit in hook_max_characters. \`botholomew knowledge list\` shows all.`);
  return renderList(style("bold", heading), lines.length > 0 ? lines : ["nothing"]);
}
