import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isReadOnly } from "@botholomew/base";
import { PromptError } from "./errors.ts";
import { validateSize } from "./guards.ts";
import { parsePrompt } from "./parse.ts";
import type { Prompt } from "./store.ts";

const EXTENSION = ".md";

/** Takes `beliefs` or `beliefs.md`, and refuses anything that could name a file outside the folder. */
export function parseName(text: string): string {
  const name = text.endsWith(EXTENSION) ? text.slice(0, -EXTENSION.length) : text;
  if (/^[^./\\\p{Cc}][^/\\\p{Cc}]*$/u.test(name) && Buffer.byteLength(name) <= 250) return name;
  throw new PromptError("invalid_name", `${JSON.stringify(text)} is not the name of a prompt.`, {
    hint: "Give the name of a file in prompts/, such as `beliefs`, with no folder.",
  });
}

export function fileOf(folder: string, name: string): string {
  return path.join(folder, name + EXTENSION);
}

export function listNames(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  return readdirSync(folder)
    .filter((file: string): boolean => file.endsWith(EXTENSION) && !file.startsWith("."))
    .map((file: string): string => file.slice(0, -EXTENSION.length))
    .sort();
}

export function readPrompt(folder: string, name: string): Prompt {
  const file = fileOf(folder, name);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    const names = listNames(folder).join(", ");
    throw new PromptError("not_found", `There is no prompt file ${name}.md in ${folder}.`, {
      hint: names ? `The prompts are: ${names}.` : "`botholomew init` makes the first ones.",
    });
  }
  validateSize(name, stats.size);
  const prompt = parsePrompt(name, decode(name, readFileSync(file)));
  return { ...prompt, locked: prompt.locked || isReadOnly(file) };
}

/** Strict, because an edit writes the text back, and would destroy any byte that was not understood. */
function decode(name: string, bytes: Buffer): string {
  try {
    if (bytes.includes(0)) throw new Error("It holds NUL bytes, as UTF-16 does.");
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new PromptError("invalid_prompt", `${name}.md is not UTF-8 text.`, { hint: "Save it as UTF-8.", cause });
  }
}
