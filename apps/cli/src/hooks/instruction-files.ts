import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { foldersUpFrom, realPathOf } from "@botholomew/base";
import { findCheckout } from "@botholomew/threads/checkout";
import { expandHome } from "../config/read.ts";
import { AGENTS, type AgentName } from "./agents.ts";

const CODEX_BYTES = 32_768;
const MOST_BYTES = 200_000;

/** The instructions that an agent working in `cwd` reads by itself. */
export function readInstructions(agent: AgentName, cwd: string): string {
  const above = foldersUpFrom(realPathOf(cwd));
  const inRepository = above.slice(0, above.indexOf(findCheckout(cwd)?.root ?? "") + 1 || 1).reverse();
  const { home, userInstructions } = AGENTS[agent];
  const own = path.join(home(), userInstructions);
  if (agent === "codex") {
    const texts = inRepository.map(
      (dir) => read(path.join(dir, "AGENTS.override.md")) || read(path.join(dir, "AGENTS.md")),
    );
    return `${read(own)}\n\n${Buffer.from(texts.join("\n\n")).subarray(0, CODEX_BYTES)}`;
  }
  const files =
    agent === "gemini" ? inRepository.map((dir) => path.join(dir, "GEMINI.md")) : above.flatMap(claudeFiles);
  // Each file starts afresh, so that one's last heading does not stand over the next.
  return [own, ...files].flatMap(withImports).filter(Boolean).join("\n\n# Next\n\n");
}

function claudeFiles(dir: string): string[] {
  const named = ["CLAUDE.md", ".claude/CLAUDE.md"].map((name) => path.join(dir, name)).filter(isFile);
  const folder = path.join(dir, ".claude", "rules");
  const rules = (statOf(folder)?.isDirectory() ? readdirSync(folder) : [])
    .map((name) => path.join(folder, name))
    // A rule with `paths` is read only once a matching file is.
    .filter((file) => file.endsWith(".md") && !/^---\r?\n(?:.*\r?\n)*?paths:/.test(read(file)));
  return [...(named.length > 0 ? named : [path.join(dir, "AGENTS.md")]), path.join(dir, "CLAUDE.local.md"), ...rules];
}

function withImports(file: string): string[] {
  const text = read(file);
  const imported = [...text.matchAll(/(?:^|\s)@(\S+\.md)\b/g)].map(([, name = ""]) =>
    read(path.resolve(path.dirname(file), expandHome(name))),
  );
  return [text, ...imported];
}

/** A file that cannot be read tells the agent nothing either. */
function read(file: string): string {
  try {
    return isFile(file) ? new TextDecoder().decode(readFileSync(file).subarray(0, MOST_BYTES)) : "";
  } catch {
    return "";
  }
}

function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false;
}

function statOf(file: string): ReturnType<typeof statSync> {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
