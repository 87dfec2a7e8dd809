import type { Prompt } from "@botholomew/prompts";
import { findPrompt } from "../core/prompt-lines.ts";
import { numberLines } from "../distill/brief/text.ts";
import { text } from "../distill/schema.ts";
import type { ToolResult } from "./model.ts";
import { data, defineTool, failure, type Tool } from "./tool.ts";

export function promptReadTool(list: () => Prompt[] | Promise<Prompt[]>, onRead?: (prompt: Prompt) => void): Tool {
  return defineTool({
    name: "prompt_read",
    description: "Read one of the agent's prompt files, with the line numbers that prompt_edit takes.",
    properties: { name: text("Such as beliefs or goals.") },
    required: ["name"],
    async run({ name }: { name: string }): Promise<ToolResult> {
      const prompts = await list();
      const prompt = findPrompt(prompts, name);
      if (!prompt) {
        const names = prompts.map((other: Prompt): string => other.name).join(", ");
        return failure(`There is no prompt named ${name}. The prompts are: ${names || "none"}.`);
      }
      onRead?.(prompt);
      const { locked, body_line } = prompt;
      return data({ name: prompt.name, locked, body_line, lines: numberLines(prompt.text) });
    },
  });
}
