import { existsSync } from "node:fs";
import path from "node:path";
import { type FileEdit, JsonText } from "@botholomew/hosts/settings";
import { findCheckout } from "@botholomew/threads/checkout";
import { LAYOUT } from "../commands/init/layout.ts";
import type { ConfigFile } from "../config/file.ts";

/** Ours, inside a folder of that name which the team already has. */
const INSIDE: Record<string, string[]> = {
  dreams: ["project.json", ".gitignore"],
  threads: ["????-??-??/"],
  logs: ["botholomew.log*"],
};

/** Hides a new project's files from git in this clone alone, so that nothing committed need change. */
export function hideFromGit(dir: string, diary: string): FileEdit[] {
  const privateThreads: FileEdit = {
    path: path.join(dir, "threads", ".gitignore"),
    why: "keep conversations private",
    edit: (text) => text ?? LAYOUT["threads/.gitignore"] ?? "",
  };
  const edits = existsSync(path.join(dir, "threads")) ? [] : [privateThreads];
  const checkout = findCheckout(dir);
  if (!checkout) return edits;
  const literal = (name: string): string => name.replace(/[\\*?[\]]/g, "\\$&");
  const base = ["", ...path.relative(checkout.root, dir).split(path.sep).filter(Boolean)].map(literal).join("/");
  const folders = Object.entries(INSIDE).flatMap(([folder, ours]) =>
    existsSync(path.join(dir, folder)) ? ours.map((name) => `${folder}/${name}`) : [`${folder}/`],
  );
  const diaries = [diary, diary.replace(/\.\w+$/, ".archive$&")].map(literal);
  const patterns = [...folders, ...(path.isAbsolute(diary) ? [] : diaries)].map((name) => `${base}/${name}`);
  const edit = (text: string | null): string | null => {
    const missing = patterns.filter((pattern) => !text?.split(/\r?\n/).includes(pattern));
    if (missing.length === 0) return text;
    return `${text ?? ""}${text && !text.endsWith("\n") ? "\n" : ""}# Botholomew\n${missing.join("\n")}\n`;
  };
  return [{ path: path.join(checkout.commonDir, "info", "exclude"), why: "keep our files out of git", edit }, ...edits];
}

/** Sets keys in one of our config files, and removes those given as `undefined`. */
export function setConfig(file: string, why: string, changes: ConfigFile): FileEdit {
  return {
    path: file,
    why,
    edit(text) {
      const config = new JsonText(file, text);
      const changed = Object.entries(changes).filter(
        ([key, value]) => JSON.stringify(config.value[key]) !== JSON.stringify(value),
      );
      for (const [key, value] of changed) value === undefined ? config.remove([key]) : config.set([key], value);
      return changed.length > 0 ? config.text : text;
    },
  };
}
