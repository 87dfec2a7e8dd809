import fs from "node:fs";
import path from "node:path";
import { removeDrafts, withDraft } from "@botholomew/base";
import { LAYOUT } from "../commands/init/layout.ts";
import { readConfig } from "../config/read.ts";
import { DIARIES, OWN_FILE } from "./format.ts";

/** The path of each of a project's files, by its name in a backup. */
export function listFiles(filesDir: string, diary?: string): Map<string, string> {
  const names = ["threads", "prompts"].flatMap((folder) =>
    (fs.existsSync(path.join(filesDir, folder, path.sep))
      ? fs.readdirSync(path.join(filesDir, folder), { recursive: true, encoding: "utf8" })
      : []
    ).map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`),
  );
  const own = [...names, "dreams/holds.jsonl"].filter((name) => OWN_FILE.test(name)).sort();
  const all = [...own.map((name) => [name, path.join(filesDir, name)] as const), ...diariesOf(filesDir, diary)];
  return new Map(all.filter(([, file]) => fs.statSync(file, { throwIfNoEntry: false })?.isFile()));
}

export const isThread = (name: string): boolean => /\.csv$/i.test(name);

/**
 * Moves in the files that a project lacks, and returns how many threads that was. A file that it has is replaced only
 * if it is the start of the backup's thread, or a prompt as `init` wrote it.
 */
export function copyMissing(copyDir: string, filesDir: string, isWanted?: (name: string) => boolean): number {
  const keyOf = (name: string): string => (isThread(name) ? path.basename(name) : name);
  const present = new Map([...listFiles(filesDir)].map(([name, file]) => [keyOf(name), file]));
  const diaries = diariesOf(filesDir);
  let threads = 0;
  for (const [name, source] of listFiles(copyDir, DIARIES[0])) {
    const own = present.get(keyOf(name));
    if (isWanted?.(name) === false || (own && !isOutgrown(name, own, source))) continue;
    const target = own ?? diaries.get(name) ?? path.join(filesDir, name);
    fs.mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 });
    removeDrafts(target);
    withDraft(target, "", (draft) => {
      fs.writeFileSync(draft, fs.readFileSync(source), { flush: true });
      fs.renameSync(draft, target);
    });
    threads += Number(isThread(name));
  }
  return threads;
}

function isOutgrown(name: string, own: string, source: string): boolean {
  if (fs.statSync(own).size >= fs.statSync(source).size) return false;
  const bytes = fs.readFileSync(own);
  return isThread(name) ? fs.readFileSync(source).subarray(0, bytes.length).equals(bytes) : `${bytes}` === LAYOUT[name];
}

function diariesOf(filesDir: string, named: string = readConfig(filesDir).dream_diary_path): Map<string, string> {
  const diary = path.resolve(filesDir, named);
  return new Map(DIARIES.map((name, at) => [name, at === 0 ? diary : diary.replace(/\.\w+$/, ".archive$&")]));
}
