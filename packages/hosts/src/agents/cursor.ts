import path from "node:path";
import type { Host } from "../host.ts";
import { readInstructionFile } from "../instruction-files.ts";

/**
 * Cursor runs the hooks in Claude Code's settings, under its own names for the events. We serve the start and the end:
 * its prompt hook can add no context, so a memory given there would be used up unseen.
 */
export const cursor: Host<"cursor"> = {
  name: "cursor",
  title: "Cursor",
  events: { sessionStart: { occasion: "start" }, sessionEnd: { occasion: "end" } },
  context: { most: 10_000, sizeOf: (text) => text.length },
  readInstructions: ({ cwd }) => [readInstructionFile(path.join(cwd, "AGENTS.md"))],
  errorOf: () => "",
  renderAnswer: (_call, { context }) => (context ? { additional_context: context } : {}),
};
