import { isReadOnly } from "@botholomew/base";
import { PromptError } from "./errors.ts";
import type { Prompt } from "./store.ts";

const MAX_PROMPT_BYTES = 1024 * 1024;

export function validateSize(name: string, bytes: number): void {
  if (bytes <= MAX_PROMPT_BYTES) return;
  throw new PromptError("too_large", `${name}.md is over the 1 MiB limit for a prompt, at ${bytes} bytes.`, {
    hint: "Shorten it, or split it into several prompts.",
  });
}

export function validateUnlocked(prompt: Prompt, file?: string): void {
  if (!prompt.locked) return;
  if (file && isReadOnly(file)) {
    const hint = "A person can allow edits by making the file writable.";
    throw new PromptError("locked", `${prompt.name}.md is read-only.`, { hint });
  }
  throw new PromptError("locked", `${prompt.name}.md is locked.`, {
    hint: "A person can allow edits by setting `agent-modification: true` in its frontmatter.",
  });
}

export function validateUnchanged(prompt: Prompt, expected: string): void {
  if (prompt.text === expected) return;
  throw new PromptError("changed", `${prompt.name}.md has changed since this edit was made.`, {
    hint: "Read it again, and make the edit against its present text.",
  });
}

export function validateSameFrontmatter(before: Prompt, after: Prompt): void {
  if (frontmatterOf(before) === frontmatterOf(after)) return;
  throw new PromptError("invalid_patch", `The new text of ${before.name}.md changes its frontmatter.`, {
    hint: `Keep lines 1 to ${before.body_line - 1} as they are.`,
  });
}

/** Without the line break after the closing `---`, which a file with no body may lack. */
function frontmatterOf({ text, body }: Prompt): string {
  return text.slice(0, text.length - body.length).trimEnd();
}
