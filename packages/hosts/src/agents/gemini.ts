import os from "node:os";
import path from "node:path";
import { isObject, type Json, stringOf } from "@botholomew/base";
import { renderCommonAnswer } from "../hook-answer.ts";
import type { ConnectableHost } from "../host.ts";
import { foldersDownTo, listFiles, readInstructionFile, readWithImports } from "../instruction-files.ts";
import { readGeminiCalls } from "../logged-calls.ts";

export const gemini: ConnectableHost<"gemini"> = {
  name: "gemini",
  title: "Gemini CLI",
  program: "gemini",
  home: () => path.resolve(process.env.GEMINI_CLI_HOME || os.homedir(), ".gemini"),
  hooksFile: "settings.json",
  userInstructions: "GEMINI.md",
  listNotes: (root) =>
    listFiles(path.join(gemini.home(), "tmp"))
      .filter((folder) => readInstructionFile(path.join(folder, ".project_root")).trim() === root)
      .flatMap((folder) => listFiles(path.join(folder, "memory"))),
  events: {
    SessionStart: { occasion: "start", timeout: 5000 },
    BeforeAgent: { occasion: "prompt", timeout: 5000 },
    BeforeTool: { occasion: "call", timeout: 5000 },
    AfterAgent: { occasion: "stop", timeout: 5000 },
    AfterTool: { occasion: "failure", matcher: "run_shell_command|replace|write_file|read_file", timeout: 5000 },
    SessionEnd: { occasion: "end", timeout: 5000 },
  },
  context: { most: 10_000, sizeOf: (text) => text.length },
  readInstructions: ({ cwd }) =>
    [gemini.home(), ...foldersDownTo(cwd)].flatMap((dir) => readWithImports(path.join(dir, "GEMINI.md"))),
  errorOf,
  log: { list: (transcript) => [transcript], read: readGeminiCalls },
  renderAnswer: renderCommonAnswer,
};

/** It has no event for failures, and tells them in a tool's result. */
function errorOf({ tool_response: response }: Json): string {
  if (!isObject(response)) return "";
  const output = stringOf(response.llmContent);
  if (isObject(response.error)) return stringOf(response.error.message) || output;
  return /^Exit Code: [1-9]/m.test(output) ? output : "";
}
