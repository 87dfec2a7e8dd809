import { DreamError } from "../../../core/errors.ts";
import type { Project } from "../../../project/open.ts";
import { type LocalEngineOptions, resolveSettings } from "../options.ts";
import type { Explanation } from "./explanation.ts";

export interface ExplainOptions extends LocalEngineOptions {
  patternDays?: number;
}

/**
 * Says why the local engine keeps a statement or does not. Text that occurs in a thread, or among the waiting
 * candidates, is explained as it was said there; any other as if a person said it now. Nothing is changed.
 */
export async function explain(project: Project, text: string, options: ExplainOptions = {}): Promise<Explanation> {
  if (text.trim() === "") {
    throw new DreamError("invalid_option", "There is no text to explain.", {
      hint: 'Give a statement, such as "Always use pnpm".',
    });
  }
  const settings = resolveSettings(options);
  const { explainText } = await import("./explain.ts");
  return explainText(project, text, settings, options.patternDays);
}
