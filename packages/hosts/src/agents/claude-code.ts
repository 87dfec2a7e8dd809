import os from "node:os";
import path from "node:path";
import { foldersUpFrom, stringOf } from "@botholomew/base";
import { dashedName } from "@botholomew/threads/sources";
import { renderCommonAnswer } from "../hook-answer.ts";
import type { ConnectableHost, HookCall } from "../host.ts";
import { isFile, listFiles, readInstructionFile, readWithImports } from "../instruction-files.ts";
import { listClaudeLogs, readClaudeCalls } from "../logged-calls.ts";
import { WRITING_TOOLS } from "../own-tools.ts";

const LOAD_NO_INSTRUCTIONS = ["Explore", "Plan"];
const OWN_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];

export const claudeCode: ConnectableHost<"claude-code"> = {
  name: "claude-code",
  title: "Claude Code",
  program: "claude",
  home: () => path.resolve(process.env.CLAUDE_CONFIG_DIR || path.join(os.homedir(), ".claude")),
  hooksFile: "settings.json",
  userInstructions: "CLAUDE.md",
  listNotes: (root) => listFiles(path.join(claudeCode.home(), "projects", dashedName(root), "memory")),
  servers: {
    file: () => path.resolve(process.env.CLAUDE_CONFIG_DIR || os.homedir(), ".claude.json"),
    needsPermission: true,
  },
  events: {
    SessionStart: { occasion: "start", timeout: 5 },
    SubagentStart: { occasion: "start", timeout: 5 },
    UserPromptSubmit: { occasion: "prompt", timeout: 5 },
    PreToolUse: { occasion: "call", timeout: 5 },
    Stop: { occasion: "stop", timeout: 5 },
    PostToolUseFailure: { occasion: "failure", timeout: 5 },
    PostToolUse: { occasion: "written", matcher: WRITING_TOOLS, timeout: 5 },
    SessionEnd: { occasion: "end", timeout: 5 },
  },
  context: { most: 10_000, sizeOf: (text) => text.length },
  readInstructions,
  errorOf: ({ error, is_interrupt }) => (is_interrupt === true ? "" : stringOf(error)),
  log: { list: listClaudeLogs, read: readClaudeCalls },
  // In these modes the person has said that they are not to be asked.
  canAsk: ({ permission_mode: mode }) => mode !== "bypassPermissions" && mode !== "dontAsk",
  renderAnswer: renderCommonAnswer,
};

function readInstructions({ cwd, subagent }: HookCall): string[] {
  if (LOAD_NO_INSTRUCTIONS.includes(subagent)) return [];
  const folders = foldersUpFrom(cwd);
  const users = path.join(claudeCode.home(), claudeCode.userInstructions);
  const named = (names: string[]): string[] =>
    folders.flatMap((dir) => names.map((name) => path.join(dir, name))).filter((file) => file !== users);
  const own = named(OWN_FILES).filter(isFile);
  const rules = named([".claude/rules"])
    .flatMap(listFiles)
    // A rule with `paths` is read only once a matching file is.
    .filter((file) => file.endsWith(".md") && !/^---\r?\n(?:.*\r?\n)*?paths:/.test(readInstructionFile(file)));
  // One file of its own, here or in any folder above, keeps every AGENTS.md unread.
  return [users, ...(own.length > 0 ? own : named(["AGENTS.md"])), ...rules].flatMap(readWithImports);
}
