import path from "node:path";
import { messageOf, updateFile } from "@botholomew/base";
import { fileOf, listNames, parseName, readPrompt } from "./files.ts";
import { validateSameFrontmatter, validateUnchanged, validateUnlocked } from "./guards.ts";
import { sharesKeywords } from "./keywords.ts";
import { parsePrompt } from "./parse.ts";
import { patchPrompt } from "./patch.ts";
import type { Patch, Prompt, PromptListOptions, PromptStore } from "./store.ts";

/** The prompts in `<projectDir>/prompts/`. Opening reads and creates nothing. */
export function openPrompts(projectDir: string): PromptStore {
  const folder = path.resolve(projectDir, "prompts");
  return {
    list: async (options?: PromptListOptions): Promise<Prompt[]> => listPrompts(folder, options),
    read: async (name: string): Promise<Prompt> => readPrompt(folder, parseName(name)),
    load: async (context: string = "", options?: PromptListOptions): Promise<Prompt[]> =>
      listPrompts(folder, options).filter(
        (prompt: Prompt): boolean => prompt.loading === "always" || sharesKeywords(prompt, context),
      ),
    edit: (name: string, { patches, expected }: { patches: Patch[]; expected: string }): Promise<Prompt> =>
      writePrompt(folder, name, expected, (current: Prompt): Prompt => patchPrompt(current, patches)),
    replace: (name: string, { text, expected }: { text: string; expected: string }): Promise<Prompt> =>
      writePrompt(folder, name, expected, (current: Prompt): Prompt => parsePrompt(current.name, text)),
  };
}

function listPrompts(folder: string, options: PromptListOptions = {}): Prompt[] {
  return listNames(folder).flatMap((name: string): Prompt[] => {
    try {
      return [readPrompt(folder, name)];
    } catch (error) {
      const message = messageOf(error);
      options.onProblem?.({ name, file: fileOf(folder, name), message });
      return [];
    }
  });
}

/** The only path that writes. The guards run again in the file's turn, so two edits cannot both pass them. */
async function writePrompt(
  folder: string,
  name: string,
  expected: string,
  change: (current: Prompt) => Prompt,
): Promise<Prompt> {
  const file = fileOf(folder, parseName(name));
  const checked = (): Prompt => {
    const current = readPrompt(folder, parseName(name));
    validateUnlocked(current, file);
    validateUnchanged(current, expected);
    const next = change(current);
    validateSameFrontmatter(current, next);
    return next;
  };
  const next = checked();
  await updateFile(file, (): string => checked().text);
  return next;
}
