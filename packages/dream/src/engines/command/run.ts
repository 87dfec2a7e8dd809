import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { redact } from "@botholomew/threads/redact";
import { execa } from "execa";
import { onExit } from "signal-exit";
import { DreamError } from "../../core/errors.ts";
import type { Environment } from "./environment.ts";

export interface Command {
  program: string;
  args: string[];
  timeoutMs: number;
  env: Environment;
}

export interface Output {
  stdout: string;
  stderr: string;
  /** Set unless it exited 0. */
  failure: DreamError | null;
}

/** Characters, for stdout and stderr each. */
const MAX_OUTPUT = 4_000_000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

/** In an empty folder, an agent finds no project instructions to load and no files to change. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(path.join(tmpdir(), "botholomew-dream-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const release = onExit(remove, { alwaysLast: true });
  try {
    return await work(folder);
  } finally {
    release();
    remove();
  }
}

/** Runs a program to its end. Whatever it started ends with it, or with this process if that ends first. */
export async function runCommand(command: Command, cwd: string, input: string, signal: AbortSignal): Promise<Output> {
  const { program, args, env, timeoutMs } = command;
  signal.throwIfAborted();
  const subprocess = execa(program, args, {
    ...{ cwd, input, env, extendEnv: false, reject: false },
    ...{ timeout: timeoutMs, maxBuffer: MAX_OUTPUT, cancelSignal: signal, detached: HAS_PROCESS_GROUPS },
  });
  const stop = (): void => killGroup(subprocess.pid);
  const release = onExit(stop);
  subprocess.once("exit", stop);
  signal.addEventListener("abort", stop);
  const result = await subprocess;
  signal.removeEventListener("abort", stop);
  release();
  signal.throwIfAborted();

  const { stdout = "", stderr = "" } = result;
  if (result.timedOut) {
    throw new DreamError("command_timeout", `${program} did not finish within ${timeoutMs / 1000} s.`, {
      hint: "Check that it is not waiting for a login or a confirmation, or allow it more time.",
      cause: result,
    });
  }
  if (result.isMaxBuffer) {
    throw new DreamError("command_output_too_large", `${program} printed more than ${MAX_OUTPUT} characters.`, {
      hint: "Have it print only its final answer.",
      cause: result,
    });
  }
  if (result.code === "ENOENT") {
    throw new DreamError("command_not_found", `There is no program named ${program}.`, {
      hint: "Give its absolute path: it runs in an empty folder, and a scheduler's PATH is shorter than a shell's.",
      cause: result,
    });
  }
  if (!result.failed) return { stdout, stderr, failure: null };
  const ending =
    result.exitCode === undefined ? `failed (${result.signal ?? result.code})` : `exited ${result.exitCode}`;
  const failure = new DreamError("command_failed", `${program} ${ending}${lastWords(stderr || stdout)}`, {
    hint: "Run it yourself on the output of `botholomew dream brief` to see why.",
    cause: result,
  });
  return { stdout, stderr, failure };
}

/** Ends a sentence about a program with the last that it printed. */
export function lastWords(output: string): string {
  const words = redact(output).replace(/\s+/g, " ").trim();
  return words === "" ? "." : `. It said: ${words.length > 300 ? `…${words.slice(-300)}` : words}`;
}

/** An agent behind a wrapper script would outlive it, still spending and still holding the output open. */
function killGroup(pid: number | undefined): void {
  try {
    if (HAS_PROCESS_GROUPS && pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // The group was already empty.
  }
}
