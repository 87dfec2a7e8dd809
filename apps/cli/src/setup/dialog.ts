import os from "node:os";
import path from "node:path";
import * as prompts from "@clack/prompts";
import type { SetupArgs } from "../commands/setup/args.ts";
import { CliError } from "../errors.ts";
import { printNote, printResult, safe, safeLine } from "../terminal/output.ts";
import type { Change } from "./file-edit.ts";

const ON_STDERR = { output: process.stderr };

/** Asks and tells, on standard error. With `--yes` or `--dry-run`, each question takes its first or default answer. */
export class Dialog {
  readonly asks: boolean;

  constructor(readonly args: SetupArgs) {
    this.asks = !args.yes && !args.dryRun;
    if (this.asks && !(process.stdin.isTTY && process.stderr.isTTY)) {
      throw new CliError("usage", "Setup asks questions, and there is no terminal to ask on.", {
        hint: "Add --yes to take the defaults, or --dry-run to see them. --help lists a flag for each question.",
      });
    }
    if (this.asks) prompts.intro("Botholomew", ON_STDERR);
  }

  tell(text: string): void {
    if (this.asks) prompts.log.step(safe(text), ON_STDERR);
    else printNote(safe(text));
  }

  /** Lists the changes, and makes them in order if the person agrees. False in a dry run, whose result is `planned`. */
  async apply(planned: { files: Change[]; dir?: string | null }): Promise<boolean> {
    const { files, dir } = planned;
    const rows = files.map((file) => [safeLine(shorten(file.path, dir)), file.why] as const);
    const width = Math.min(32, Math.max(0, ...rows.map(([name]) => name.length)));
    const list = rows.map(([name, why]) => `  ${name.padEnd(width)}  ${why}`).join("\n");
    this.tell(files.length > 0 ? `These will change, and nothing else:\n${list}` : "No file needs to change.");
    if (this.asks && files.length > 0 && !(await confirm("Go ahead?", !this.args.purge))) cancel();
    if (this.args.dryRun) this.finish({ ...planned, status: "dry_run" }, ["Nothing was changed."]);
    else for (const file of files) await file.apply?.();
    return !this.args.dryRun;
  }

  finish<T extends { status: string }>(result: T, lines: (string | false)[]): void {
    if (this.asks) prompts.outro("Done.", ON_STDERR);
    if (result.status === "failed") process.exitCode = 1;
    printResult(this.args, result, () => safe(lines.filter((line) => line !== false).join("\n")));
  }
}

/** Puts one of clack's questions. It returns only if the person answers. */
export async function ask<Question, Answer>(
  prompt: (question: Question) => Promise<Answer | typeof prompts.CANCEL_SYMBOL>,
  question: NoInfer<Question>,
): Promise<Answer> {
  const answer = await prompt({ ...question, ...ON_STDERR });
  return prompts.isCancel(answer) ? cancel() : answer;
}

export function confirm(message: string, initialValue: boolean = true): Promise<boolean> {
  return ask(prompts.confirm, { message, initialValue });
}

function shorten(file: string, dir?: string | null): string {
  if (dir && file.startsWith(dir + path.sep)) return file.slice(dir.length + 1);
  return file.startsWith(os.homedir() + path.sep) ? `~${file.slice(os.homedir().length)}` : file;
}

function cancel(): never {
  throw new CliError("cancelled", "Cancelled.", { hint: "`botholomew setup` can be run again at any time." });
}
