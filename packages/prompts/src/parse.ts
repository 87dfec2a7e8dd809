import { messageOf, objectOf } from "@botholomew/base";
import { PromptError } from "./errors.ts";
import { validateSize } from "./guards.ts";
import { loadYaml } from "./on-demand.cjs";
import type { Prompt } from "./store.ts";

/** Throws `invalid_prompt`, naming the cause, unless `text` starts with valid frontmatter. */
export function parsePrompt(name: string, text: string): Prompt {
  validateSize(name, Buffer.byteLength(text));
  const lines = splitLines(text);
  if (!isFence(lines[0]?.replace(/^\uFEFF/, "") ?? "")) throw invalid(name, "its first line is not `---`");
  const closing = lines.findIndex((line: string, index: number): boolean => index > 0 && isFence(line));
  if (closing === -1) throw invalid(name, "no `---` line closes its frontmatter");
  const frontmatter = objectOf(parseYaml(name, lines.slice(1, closing).join("")));
  const [title, loading] = [frontmatter.title ?? name, frontmatter.loading];
  if (loading !== "always" && loading !== "contextual")
    throw invalid(name, "`loading` must be `always` or `contextual`");
  if (typeof title !== "string" && typeof title !== "number") throw invalid(name, "`title` must be text");
  return {
    name,
    title: String(title),
    loading,
    locked: frontmatter["agent-modification"] !== true,
    text,
    body: lines.slice(closing + 1).join(""),
    body_line: closing + 2,
  };
}

function isFence(line: string): boolean {
  return line.trimEnd() === "---";
}

function parseYaml(name: string, source: string): unknown {
  try {
    // The blank line stands for the opening fence, so that an error's line number is the file's.
    return loadYaml().parse(`\n${source}`, { logLevel: "error" });
  } catch (cause) {
    const reason = messageOf(cause).replace(/:?\n.*/s, "");
    throw invalid(name, `its frontmatter is not YAML (${reason})`, cause);
  }
}

function invalid(name: string, reason: string, cause?: unknown): PromptError {
  return new PromptError("invalid_prompt", `${name}.md is not a valid prompt: ${reason}.`, {
    hint: "Start the file with `title`, `loading` and `agent-modification`, between two `---` lines.",
    cause,
  });
}

/** Each line keeps its own ending, so joining them gives the text back. A final line break starts no new line. */
export function splitLines(text: string): string[] {
  return text === "" ? [] : text.split(/(?<=\n)/);
}
