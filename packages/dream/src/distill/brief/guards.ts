import type { Entry } from "@botholomew/knowledge";
import type { Snapshot } from "../../core/snapshot.ts";
import { oneLine } from "../../core/text.ts";
import { parseGuardedCall } from "../../guards/call.ts";
import type { InstructionFile } from "../../guards/instruction-files.ts";
import { onlyLooks, parseCommands } from "../../signals/command.ts";
import { fitLines, opening } from "./text.ts";

/** In bytes, however much room there is. */
const MOST = { commands: 4000, files: 1500, rules: 5000 };
const STATES_RULE = /\b(?:never|always|must|do not|don['’]t|avoid|before|instead|only)\b/i;

/** What the agent ran and edited, the commonest first, so that a guard names things as they really are. */
export function renderCalls({ threads }: Snapshot, room: number): string {
  const [commands, files] = [new Map<string, number>(), new Map<string, number>()];
  const add = (counts: Map<string, number>, name: string): unknown => counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const { kind, tool_name: tool, tool_input: input } of threads.flatMap(({ messages }) => messages)) {
    if (kind !== "tool_use" || !tool) continue;
    const { line, edits } = parseGuardedCall({ tool, input });
    const run = line ? parseCommands(line.replace(/(?<=^|[;&|]\s*)rtk /g, "")) : [];
    for (const command of run) if (!onlyLooks(command)) add(commands, command.action);
    for (const { file } of edits) add(files, file.slice(file.lastIndexOf("/") + 1));
    if (tool.startsWith("mcp__")) add(commands, tool);
  }
  const list = (label: string, counts: Map<string, number>, most: number): string => {
    const names = [...counts].sort(([, a], [, b]) => b - a).map(([name, times]) => `${opening(name, 60)} (${times})`);
    return names.length > 0 ? `${label}: ${fitLines(names, Math.min(room / 2, most)).join(", ")}` : "";
  };
  return [list("Ran", commands, MOST.commands), list("Edited", files, MOST.files)].filter(Boolean).join("\n");
}

/** The lines of the project's instruction files that have no guard yet, those that read most like rules first. */
export function renderRules(files: readonly InstructionFile[], entries: Entry[], room: number): string {
  const guarded = entries.flatMap(({ guard, content }) => (guard?.file ? content : []));
  const rank = (line: string): number => 2 * Number(STATES_RULE.test(line)) + Number(/\w.*`.+`/.test(line));
  const lines = [...new Set(files.flatMap(({ text }) => text.split("\n").map(oneLine)))]
    .filter((line) => /^[^#]\S* \S+ \S|`.+`/.test(line) && !guarded.some((rule) => line.includes(rule)))
    .sort((a, b) => rank(b) - rank(a));
  return fitLines(
    lines.map((line) => opening(line, 400)),
    Math.min(room, MOST.rules),
  ).join("\n");
}
