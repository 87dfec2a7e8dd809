import { readdirSync, readFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const MOST_NESTED = 4;

/** The host that the user's SSH config puts for a name, or the name. `ssh -G` would run the config's `Match exec` lines. */
export function readSshHostName(name: string): string {
  return findIn("config", name, 0)?.replaceAll("%h", name) ?? name;
}

/** The first `HostName` that applies wins. */
function findIn(files: string, name: string, depth: number): string | undefined {
  for (const text of depth < MOST_NESTED ? readAll(files) : []) {
    let applies = true;
    for (const line of text.split("\n")) {
      const [word = "", ...values] = line.replace(/#.*/, "").match(/[^\s="]+/g) ?? [];
      const key = word.toLowerCase();
      if (key === "host" || key === "match") applies = key === "host" && isAmong(values, name);
      if (applies && key === "hostname") return values[0];
      const included = applies && key === "include" ? values : [];
      const found = included.map((each: string): string | undefined => findIn(each, name, depth + 1)).find(Boolean);
      if (found) return found;
    }
  }
  return undefined;
}

/** The texts of the files that a pattern names. Those that cannot be read say nothing. */
function readAll(pattern: string): string[] {
  const { dir, base } = path.parse(path.resolve(os.homedir(), ".ssh", pattern.replace(/^~/, os.homedir)));
  try {
    const names = readdirSync(dir).filter((name: string): boolean => fits(base, name));
    return names.sort().map((name: string): string => readFileSync(path.join(dir, name), "utf8"));
  } catch {
    return [];
  }
}

function isAmong(patterns: string[], name: string): boolean {
  const fitting = patterns.filter((each: string): boolean => fits(each.replace(/^!/, ""), name));
  return fitting.length > 0 && !fitting.some((each: string): boolean => each.startsWith("!"));
}

function fits(pattern: string, text: string): boolean {
  const source = pattern
    .replace(/[^\w*?]/g, "\\$&")
    .replaceAll("?", ".")
    .replaceAll("*", ".*");
  return new RegExp(`^${source}$`, "i").test(text);
}
