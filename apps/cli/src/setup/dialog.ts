import os from "node:os";
import path from "node:path";
import * as prompts from "@clack/prompts";
import type { SetupArgs } from "../commands/setup/args.ts";
import { CliError } from "../errors.ts";
import { printNote, safe, safeLine } from "../terminal/output.ts";

export interface Option<T> {
  value: T;
  label: string;
  hint?: string;
}

export interface ListedFile {
  path: string;
  why: string;
}

const ON_STDERR = { output: process.stderr };

/** Asks and tells, on standard error. With `--yes` or `--dry-run`, each question takes its first or default answer. */
export class Dialog {
  readonly asks: boolean;

  constructor({ yes, dryRun }: SetupArgs) {
    this.asks = !yes && !dryRun;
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

  async confirm(message: string, initialValue: boolean): Promise<boolean> {
    return answered(await prompts.confirm({ message, initialValue, ...ON_STDERR }));
  }

  async choose<T extends string>(message: string, options: Option<T>[], initial?: T): Promise<T> {
    const value = answered(await prompts.select<string>({ message, options, initialValue: initial, ...ON_STDERR }));
    return pick(options, [value])[0] ?? cancel();
  }

  async chooseAny<T extends string>(message: string, options: Option<T>[], initialValues: T[]): Promise<T[]> {
    const asked = { message, options, initialValues, required: false, ...ON_STDERR };
    return pick(options, answered(await prompts.multiselect<string>(asked)));
  }

  /** Returns only if the person agrees. */
  async approve(files: ListedFile[], dir?: string, isUsual: boolean = true): Promise<void> {
    const rows = files.map((file) => [safeLine(shorten(file.path, dir)), file.why] as const);
    const width = Math.min(32, Math.max(0, ...rows.map(([name]) => name.length)));
    const list = rows.map(([name, why]) => `  ${name.padEnd(width)}  ${why}`).join("\n");
    this.tell(files.length > 0 ? `These will change, and nothing else:\n${list}` : "No file needs to change.");
    if (this.asks && files.length > 0 && !(await this.confirm("Go ahead?", isUsual))) cancel();
  }

  close(): void {
    if (this.asks) prompts.outro("Done.", ON_STDERR);
  }
}

function shorten(file: string, dir?: string): string {
  if (dir && file.startsWith(dir + path.sep)) return file.slice(dir.length + 1);
  return file.startsWith(os.homedir() + path.sep) ? `~${file.slice(os.homedir().length)}` : file;
}

function pick<T extends string>(options: Option<T>[], values: string[]): T[] {
  return options.map(({ value }) => value).filter((value) => values.includes(value));
}

function answered<T>(answer: T | typeof prompts.CANCEL_SYMBOL): T {
  return prompts.isCancel(answer) ? cancel() : answer;
}

function cancel(): never {
  throw new CliError("cancelled", "Cancelled.", { hint: "`botholomew setup` can be run again at any time." });
}
