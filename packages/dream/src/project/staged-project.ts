import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import type { Prompt, PromptProblem } from "@botholomew/prompts";
import { type ExactWrite, isCurrent, type PromptItem } from "../core/changes.ts";
import { changeFile } from "../core/file-change.ts";
import { type Plan, planOf } from "../core/plan.ts";
import { addedLines, type WrittenLine } from "../core/prompt-lines.ts";
import { blankRun, type Effects, type Run, type RunHead } from "../core/run.ts";
import type { ProjectReader } from "./open.ts";
import type { Operation } from "./operation.ts";
import { RUNS, WRITTEN_LINES } from "./records.ts";
import { StagedFiles } from "./staged-files.ts";
import { type StagedKnowledge, stageKnowledge } from "./staged-knowledge.ts";
import { StagedState } from "./staged-state.ts";
import { readTeam, type Team } from "./team/team.ts";
import { withTeam } from "./team/with-team.ts";

interface Texts<T> {
  before: T;
  after: T;
}

/** Gives `use` a staged copy of the project with nothing changed yet. */
export async function withStaged<T>(operation: Operation, use: (staged: StagedProject) => Promise<T>): Promise<T> {
  const { project, observer } = operation;
  const lines = (await WRITTEN_LINES.read(project.knowledge)) ?? [];
  // A broken prompt concerns a run, whose engine would see it, and otherwise only if a dream wrote in it.
  const onProblem = ({ name, message }: PromptProblem): void => {
    if ("startedAt" in operation || lines.some((line) => line.prompt === name))
      observer.warn(`The prompt ${name} was skipped: ${message}`);
  };
  const staged = new StagedProject(operation, await project.prompts.list({ onProblem }), lines);
  return use(staged).finally(() => staged.close());
}

/**
 * The project as it would be after some writes. It only ever reads the real one, which is why a dry run is safe.
 * What was changed in it becomes a plan.
 */
export class StagedProject {
  readonly operation: Operation;
  readonly project: ProjectReader;
  readonly now: string;
  readonly writes: ExactWrite[] = [];
  readonly knowledge: KnowledgeReader;
  readonly files: StagedFiles;
  readonly state: StagedState;
  /** The prompt lines that dreams have written. */
  lines: WrittenLine[];
  /** What the next run to be recorded has done. */
  #unrecorded: { from: number; lines: WrittenLine[] } = { from: 0, lines: [] };
  readonly #entries: StagedKnowledge;
  #team?: Promise<Team>;
  #withTeam?: KnowledgeReader;
  readonly #prompts: Map<string, Texts<Prompt>>;

  constructor(operation: Operation, prompts: Prompt[], lines: WrittenLine[], below?: StagedKnowledge) {
    this.operation = operation;
    this.project = operation.project;
    this.now = this.project.now().toISOString();
    this.lines = lines;
    this.files = new StagedFiles(operation);
    this.state = new StagedState(this.project.knowledge);
    this.#entries = stageKnowledge(this.project, this.now, below);
    this.knowledge = this.#entries.reader;
    this.#prompts = new Map(prompts.map((prompt) => [prompt.name, { before: prompt, after: prompt }]));
  }

  /** As it was when first asked for. */
  get team(): Promise<Team> {
    this.#team ??= readTeam(this.project);
    return this.#team;
  }

  /** What is known: the staged entries, and the team's. */
  get withTeam(): KnowledgeReader {
    this.#withTeam ??= withTeam(this.knowledge, this.team);
    return this.#withTeam;
  }

  /** Those that are not broken. */
  get prompts(): Prompt[] {
    return [...this.#prompts.values()].map(({ after }) => after);
  }

  /** A copy whose changes do not reach this one. The caller closes it. */
  fork(): StagedProject {
    return new StagedProject(this.operation, this.prompts, [...this.lines], this.#entries);
  }

  findTwin(content: string): Promise<Entry | undefined> {
    return this.#entries.findTwin(content);
  }

  /** The latest version at each of the paths that has one. */
  async readEntries(paths: string[]): Promise<Map<string, Entry>> {
    const entries = await Promise.all(paths.map((path) => this.knowledge.read(path)));
    return new Map(entries.flatMap((entry) => (entry ? [[entry.logical_path, entry]] : [])));
  }

  async write(...writes: ExactWrite[]): Promise<void> {
    this.writes.push(...writes);
    for (const write of writes) await this.#entries.stage(write);
  }

  prompt(name: string, when: keyof Texts<Prompt> = "after"): Prompt | undefined {
    return this.#prompts.get(name)?.[when];
  }

  setPrompt(prompt: Prompt): void {
    const known = this.#prompts.get(prompt.name);
    if (known) known.after = prompt;
  }

  /** Records the lines that an edit adds. A line follows its fact only if it is the only one, and that fact was stored. */
  async addLines({ change, patches, fact_content }: PromptItem): Promise<void> {
    const texts = addedLines(patches).filter((line) => !line.startsWith("#"));
    const versions =
      change.logical_path && texts.length === 1 ? await this.knowledge.versions(change.logical_path) : [];
    const entry = versions.find((version) => isCurrent(version) && version.content === fact_content);
    const fact = entry ? { logical_path: entry.logical_path, content: entry.content } : null;
    const sources = change.evidence.map(({ thread_id, sequence }) => ({ thread_id, sequence }));
    const added = texts.map((text) => ({ prompt: change.name, text, fact, sources }));
    this.lines = [...this.lines, ...added];
    this.#unrecorded.lines.push(...added);
  }

  /** Records all that was staged since the last call as one run, which can be undone. */
  recordRun(
    head: RunHead,
    changes: Pick<Run, "stored" | "prompt_edits"> & Partial<Run>,
    more: Partial<Effects> = {},
  ): void {
    const { from, lines } = this.#unrecorded;
    this.#unrecorded = { from: this.writes.length, lines: [] };
    const entries = new Map<string, Effects["entries"][number]>();
    for (const { logical_path, expected_version } of this.writes.slice(from)) {
      const before = entries.get(logical_path)?.before ?? expected_version;
      entries.set(logical_path, { logical_path, before, after: expected_version + 1 });
    }
    // A change with no evidence only makes a line follow its fact, which rendering puts back.
    const edited = new Set(changes.prompt_edits.flatMap(({ name, evidence }) => (evidence.length > 0 ? name : [])));
    const files = [...[...edited].map((target) => ({ role: "prompt" as const, target })), ...this.files.listChanged()];
    const run = blankRun(head, { stored: changes.stored.length, prompt_edits: changes.prompt_edits.length });
    const effects = { ...run.effects, entries: [...entries.values()], files, lines, ...more };
    this.state.put(RUNS.put({ ...run, ...changes, applied_at: this.now, effects }, head.id));
  }

  /** Whether any entry or file would change. */
  get hasChanges(): boolean {
    const isEdited = [...this.#prompts.values()].some(({ before, after }) => before.text !== after.text);
    return isEdited || this.writes.length + this.files.listChanged().length > 0;
  }

  async toPlan(more: Partial<Plan> = {}): Promise<Plan> {
    const kept = await this.files.toChanges();
    const prompts = await Promise.all(
      [...this.#prompts].map(([name, { before, after }]) => changeFile("prompt", name, before.text, after.text)),
    );
    const state = { ...WRITTEN_LINES.put(this.lines), ...kept.state, ...this.state.changes, ...more.state };
    return planOf({ writes: this.writes, files: [...prompts.flat(), ...kept.files], ...more, state });
  }

  close(): Promise<void> {
    return this.#entries.close();
  }
}
