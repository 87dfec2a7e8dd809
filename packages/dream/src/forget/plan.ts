import { isDeepStrictEqual } from "node:util";
import { isAuditThread } from "@botholomew/threads";
import { nextWrite } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import { type FileChange, nameOf } from "../core/file-change.ts";
import type { Plan } from "../core/plan.ts";
import { FORGOTTEN, type Refusal } from "../core/refusal.ts";
import { fingerprint, words } from "../core/text.ts";
import type { ProjectReader } from "../project/open.ts";
import { keptFiles, type Observer, type Operation, parseTarget } from "../project/operation.ts";
import { FILES } from "../project/staged-files.ts";
import { type StagedProject, withStaged } from "../project/staged-project.ts";
import { withoutBlockLines, withoutLines } from "../publish/erase-lines.ts";
import { withoutHermesEntries } from "../publish/hermes.ts";
import { adoptBlocks, readOwner } from "../publish/own-blocks.ts";
import { renderFiles } from "../publish/render-files.ts";
import { dropWithdrawnLines, withdrawLines } from "../publish/withdrawn.ts";
import { keepCopies } from "../publish/worktrees.ts";
import { parseQuotes } from "../report/audit.ts";
import { stateWithout } from "./state.ts";
import { eraseLines, type Traces } from "./traces.ts";

/** Takes a fact out of every place that a dream put it, and erases its entries last. */
export function planForget(operation: Operation, traces: Traces, refusal?: Refusal): Promise<Plan> {
  const { project, observer } = operation;
  return withStaged(operation, async (staged) => {
    await erasePromptLines(staged, traces);
    // A block that a person has edited is not rendered again, so the fact's lines are taken out first.
    const files = await eraseFromFiles(staged, traces);
    for (const entry of (await staged.readEntries(traces.paths)).values())
      await staged.write(nextWrite(entry, { retired: true }));
    await renderFiles(staged);
    await warnOfRemains(staged, files, traces);
    await warnOfOtherQuotes(project, traces, observer);
    return staged.toPlan({
      writes: [],
      audits: await eraseFromAudits(project, traces),
      erase: traces.paths,
      // A fact of the user's has no entry here to erase, and its words were in the records all the same.
      scrub: true,
      amend: await amendReflections(project, traces),
      closing: await stateWithout(project, traces, refusal),
    });
  });
}

type OurFile = Pick<FileChange, "role" | "target">;

/** Returns the files that it could read: those that are kept now, and all that ever were. */
async function eraseFromFiles(staged: StagedProject, { isLine }: Traces): Promise<OurFile[]> {
  const { diaries, formerFiles = [], observer } = staged.operation;
  const published = await keepCopies(staged.operation, "all");
  const kept = keptFiles(staged.operation);
  const files: OurFile[] = [];
  for (const target of new Set([...kept, ...formerFiles])) {
    const [isFormer, known] = [!kept.includes(target), published.find(({ path }) => path === target)];
    const isDiary = isFormer ? (await FILES.read(staged.state, target))?.role === "diary" : diaries.includes(target);
    const role = isDiary ? "diary" : "published";
    const owner = await readOwner(staged, known ?? parseTarget(target));
    const isOwnLine = (line: string, label: string): boolean => label === owner.label && isLine(line);
    // How a former file was written is not known, and each of these touches only what has our marks.
    const erase = (text: string): string => {
      const rest = withoutBlockLines(withoutBlockLines(adoptBlocks(text, owner), "memory", isOwnLine), "diary", isLine);
      return known?.format === "markdown" ? rest : withoutHermesEntries(rest, isLine);
    };
    try {
      if (isFormer && (await staged.files.read(role, target)) === null) continue;
      await staged.files.edit(role, target, (text) => text && erase(text));
      files.push({ role, target });
    } catch (error) {
      if (!isFormer || !(error instanceof DreamError)) throw error;
      observer.warn(`${target} may still hold the fact. ${error.message}`);
    }
  }
  return files;
}

async function erasePromptLines(staged: StagedProject, { lines }: Traces): Promise<void> {
  staged.lines = staged.lines.filter((line) => !lines.some((gone) => isDeepStrictEqual(line, gone)));
  await withdrawLines(staged, lines);
  await dropWithdrawnLines(staged);
  for (const { prompt } of lines.filter((line) => !staged.prompt(line.prompt)))
    staged.operation.observer.warn(`The prompt ${prompt} cannot be edited. Remove the line about this fact by hand.`);
}

/** A person's own lines, a broken block and a read-only file are not ours to change, but their owner should know. */
async function warnOfRemains(staged: StagedProject, files: OurFile[], traces: Traces): Promise<void> {
  const { observer } = staged.operation;
  const texts = new Map(staged.prompts.map(({ name, body }) => [nameOf({ role: "prompt", target: name }), body]));
  for (const { role, target } of files) texts.set(target, (await staged.files.read(role, target)) ?? "");
  const wordings = traces.contents.map((content) => words(content).join(" ")).filter((each) => each.length >= 8);
  for (const [file, text] of texts) {
    const said = ` ${words(text).join(" ")} `;
    if (wordings.some((each) => said.includes(` ${each} `)))
      observer.warn(`${file} still holds the fact's words. Remove them by hand if they must go.`);
  }
}

async function eraseFromAudits({ threads }: ProjectReader, traces: Traces): Promise<Plan["audits"]> {
  const namesPath = (text: string): boolean =>
    traces.paths.some((path) => ` ${text.split("\n", 1)[0]} `.includes(` ${path} `));
  const audits: Plan["audits"] = [];
  for (const { id } of (await threads.list({ type: "worker_tick" })).filter(isAuditThread)) {
    const texts = (await threads.read(id)).messages.flatMap(({ content }) => {
      const erased =
        namesPath(content) || traces.cites({ evidence: parseQuotes(content) })
          ? FORGOTTEN
          : eraseLines(content, traces);
      return erased === content ? [] : [[fingerprint(content), erased]];
    });
    if (texts.length > 0) audits.push({ id, texts: Object.fromEntries(texts) });
  }
  return audits;
}

async function amendReflections({ knowledge }: ProjectReader, traces: Traces): Promise<Plan["amend"]> {
  const amendments: Plan["amend"] = [];
  for (const { logical_path } of await knowledge.list({ prefix: "reflections/", includeRetired: true })) {
    if (traces.paths.includes(logical_path)) continue;
    for (const { version, content } of await knowledge.versions(logical_path)) {
      const rest = withoutLines(content, traces.isLine);
      if (rest !== content) amendments.push({ logical_path, version, content: rest || FORGOTTEN });
    }
  }
  return amendments;
}

/** One sentence can ground two facts. The other is not ours to erase, but its owner should know. */
async function warnOfOtherQuotes({ knowledge }: ProjectReader, traces: Traces, observer: Observer): Promise<void> {
  for (const entry of await knowledge.list({ includeRetired: true })) {
    if (traces.paths.includes(entry.logical_path) || !traces.cites(entry)) continue;
    observer.warn(`${entry.logical_path} quotes the same words. Forget it too if they must go.`);
  }
}
