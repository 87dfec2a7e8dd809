import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import type { Prompt, PromptProblem } from "@botholomew/prompts";
import { type ExactWrite, isCurrent, type PromptItem } from "../domain/changes.ts";
import { changeFile, type FileChange } from "../domain/file-change.ts";
import { type Plan, planOf } from "../domain/plan.ts";
import { addedLines, type WrittenLine } from "../domain/prompt-lines.ts";
import type { ProjectReader } from "./open.ts";
import type { Operation } from "./operation.ts";
import { WRITTEN_LINES } from "./records.ts";
import { type StagedKnowledge, stageKnowledge } from "./staged-knowledge.ts";
import { readTarget } from "./targets.ts";

interface Texts<T> {
  before: T;
  after: T;
}

/** Gives `use` a staged copy of the project with nothing changed yet. */
export async function withStaged<T>(operation: Operation, use: (staged: StagedProject) => Promise<T>): Promise<T> {
  const { project, observer } = operation;
  const onProblem = ({ name, message }: PromptProblem): void =>
    observer.warn(`The prompt ${name} was skipped: ${message}`);
  const lines = (await WRITTEN_LINES.read(project.knowledge)) ?? [];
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
  /** The prompt lines that dreams have written. */
  lines: WrittenLine[];
  readonly #entries: StagedKnowledge;
  readonly #prompts: Map<string, Texts<Prompt>>;
  readonly #files = new Map<string, Texts<string | null> & Pick<FileChange, "role">>();

  constructor(operation: Operation, prompts: Prompt[], lines: WrittenLine[], below?: StagedKnowledge) {
    this.operation = operation;
    this.project = operation.project;
    this.now = this.project.now().toISOString();
    this.lines = lines;
    this.#entries = stageKnowledge(this.project, this.now, below);
    this.#prompts = new Map(prompts.map((prompt) => [prompt.name, { before: prompt, after: prompt }]));
  }

  get knowledge(): KnowledgeReader {
    return this.#entries.reader;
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
    this.lines = [...this.lines, ...texts.map((text) => ({ prompt: change.name, text, fact, sources }))];
  }

  /** Passes a file's text, or null if there is no file, through `edit`. */
  async editFile(
    role: "published" | "diary",
    target: string,
    edit: (text: string | null) => string | null,
  ): Promise<void> {
    const before = this.#files.has(target) ? null : await readTarget(this.project.dir, target);
    const file = this.#files.get(target) ?? { role, before, after: before };
    this.#files.set(target, { ...file, after: edit(file.after) });
  }

  async toPlan(more: Partial<Plan> = {}): Promise<Plan> {
    const files = await Promise.all([
      ...[...this.#prompts].map(([name, { before, after }]) => changeFile("prompt", name, before.text, after.text)),
      ...[...this.#files].map(([target, { role, before, after }]) => changeFile(role, target, before, after)),
    ]);
    const state = { ...WRITTEN_LINES.put(this.lines), ...more.state };
    return planOf({ writes: this.writes, files: files.flat(), ...more, state });
  }

  close(): Promise<void> {
    return this.#entries.close();
  }
}
