import os from "node:os";
import path from "node:path";
import { stringOf } from "@botholomew/base";
import { renderCommonAnswer } from "../hook-answer.ts";
import type { ConnectableHost, HookCall } from "../host.ts";
import { foldersDownTo, listFiles, readInstructionFile } from "../instruction-files.ts";
import { readCodexCalls } from "../logged-calls.ts";
import { WRITING_TOOLS } from "../own-tools.ts";

const INSTRUCTION_BYTES = 32_768;
const LOOKS_FAILED =
  /\b(?:error|fatal|failed|failure|not found|no such|denied|unknown|unrecognized|invalid|cannot|can't|missing|refus|traceback|usage:|no matches)|ERR[!_]/i;

export const codex: ConnectableHost<"codex"> = {
  name: "codex",
  title: "Codex",
  program: "codex",
  home: () => path.resolve(process.env.CODEX_HOME || path.join(os.homedir(), ".codex")),
  hooksFile: "hooks.json",
  userInstructions: "AGENTS.md",
  listNotes: () => listFiles(path.join(codex.home(), "memories")),
  afterSetup: "Codex skips new hooks until you trust them: start it, and run /hooks.",
  // It asks before no tool that says that it is neither destructive nor open to the world.
  servers: { file: () => path.join(codex.home(), "config.toml"), needsPermission: false },
  events: {
    SessionStart: { occasion: "start", timeout: 5 },
    SubagentStart: { occasion: "start", timeout: 5 },
    UserPromptSubmit: { occasion: "prompt", timeout: 5 },
    PreToolUse: { occasion: "call", timeout: 5 },
    Stop: { occasion: "stop", timeout: 5 },
    PostToolUse: { occasion: "failure", matcher: `^(Bash|${WRITING_TOOLS})$`, timeout: 5 },
    // Codex allows this event three seconds at most.
    SessionEnd: { occasion: "end", timeout: 3 },
  },
  context: { most: 10_000, sizeOf: (text) => Buffer.byteLength(text) },
  readInstructions,
  // Codex gives a command's bare output, with no exit code.
  errorOf: ({ tool_response: output }) => (LOOKS_FAILED.test(stringOf(output)) ? stringOf(output) : ""),
  // It has no `canAsk`, since it runs a call that is answered with `ask`.
  log: { list: (transcript) => [transcript], read: readCodexCalls },
  renderAnswer: renderCommonAnswer,
};

function readInstructions({ cwd }: HookCall): string[] {
  const readIn = (dir: string): string =>
    readInstructionFile(path.join(dir, "AGENTS.override.md")) || readInstructionFile(path.join(dir, "AGENTS.md"));
  const projects = Buffer.from(foldersDownTo(cwd).map(readIn).join("\n\n"));
  return [readIn(codex.home()), projects.subarray(0, INSTRUCTION_BYTES).toString()];
}
