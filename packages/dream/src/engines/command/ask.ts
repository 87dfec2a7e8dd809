import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { redact } from "@botholomew/threads/redact";
import { ExecaError, execa } from "execa";
import type { EngineContext } from "../../domain/engine.ts";
import { DreamError } from "../../domain/errors.ts";
import { findAnswer } from "../../domain/find-answer.ts";
import { parseProposal } from "../../domain/parse-proposal.ts";
import type { Proposal } from "../../domain/proposal.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { renderBrief } from "../../render/brief/brief.ts";

interface Command {
  program: string;
  args: string[];
  timeoutMs: number;
  env: Record<string, string | undefined>;
}

/** Characters, for stdout and stderr each. */
const MAX_OUTPUT = 4_000_000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

export async function askCommand(command: Command, snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
  const brief = await renderBrief(snapshot, context, `${snapshot.dream_id}-${snapshot.batch}`);
  context.progress(`Asking ${command.program}`);
  // Some agents print their prompt back, and the examples in a brief must not pass for an answer.
  const output = (await run(command, brief, context.signal)).replaceAll(brief, "");
  const answer = findAnswer(output);
  if (answer === undefined) {
    throw new DreamError("no_proposal", `${command.program} printed no proposal${lastWords(output)}`, {
      hint: "The command must read a brief on stdin and print one JSON object. Try it on `botholomew dream brief`.",
    });
  }
  const { brief: _, ...proposal } = await parseProposal(answer);
  return proposal;
}

/** In an empty folder, an agent finds no project instructions to load and no files to change. */
async function run(command: Command, input: string, signal: AbortSignal): Promise<string> {
  const cwd = await mkdtemp(path.join(tmpdir(), "botholomew-dream-"));
  try {
    const subprocess = execa(command.program, command.args, {
      cwd,
      input,
      env: command.env,
      extendEnv: false,
      timeout: command.timeoutMs,
      maxBuffer: MAX_OUTPUT,
      cancelSignal: signal,
      detached: HAS_PROCESS_GROUPS,
    });
    subprocess.once("exit", (): void => killGroup(subprocess.pid));
    return (await subprocess).stdout;
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof ExecaError ? nameFailure(command, error) : error;
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** An agent behind a wrapper script would outlive it, still spending and still holding the output open. */
function killGroup(pid: number | undefined): void {
  try {
    if (HAS_PROCESS_GROUPS && pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // The group was already empty.
  }
}

function nameFailure({ program, timeoutMs }: Command, cause: ExecaError): DreamError {
  if (cause.timedOut) {
    return new DreamError("command_timeout", `${program} did not finish within ${timeoutMs / 1000} s.`, {
      hint: "Check that it is not waiting for a login or a confirmation, or allow it more time.",
      cause,
    });
  }
  if (cause.isMaxBuffer) {
    return new DreamError("command_output_too_large", `${program} printed more than ${MAX_OUTPUT} characters.`, {
      hint: "Have it print only its final answer.",
      cause,
    });
  }
  if (cause.code === "ENOENT") {
    return new DreamError("command_not_found", `There is no program named ${program}.`, {
      hint: "Give its absolute path: it runs in an empty folder, and a scheduler's PATH is shorter than a shell's.",
      cause,
    });
  }
  const ending = cause.exitCode === undefined ? `failed (${cause.signal ?? cause.code})` : `exited ${cause.exitCode}`;
  const hint = "Run it yourself on the output of `botholomew dream brief` to see why.";
  const message = `${program} ${ending}${lastWords(String(cause.stderr || cause.stdout || ""))}`;
  return new DreamError("command_failed", message, { hint, cause });
}

function lastWords(output: string): string {
  const words = redact(output).replace(/\s+/g, " ").trim();
  return words === "" ? "." : `. It said: ${words.length > 300 ? `…${words.slice(-300)}` : words}`;
}
