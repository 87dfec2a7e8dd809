import fs from "node:fs";
import path from "node:path";
import { Conversation } from "../conversation.ts";
import { readText } from "../input/document.ts";
import { findFiles, stampOf } from "../input/files.ts";
import { findStart, isJsonLines, readRecords } from "../input/jsonl.ts";
import { aliasesOf, DASHED } from "../project/aliases.ts";
import { type Log, type Source, startOf } from "../source.ts";
import { Tally } from "../tally.ts";
import { claudeCode } from "./claude-code/index.ts";
import { codex } from "./codex/index.ts";
import { gemini, readProjectRoot } from "./gemini.ts";
import { splitNote } from "./notes.ts";

/** One thing that an agent wrote down, and the file that holds it. */
interface Memory {
  file: string;
  text: string;
}

const INDEX_LINE = /^\[[^\]]*\]\([^)]*\.md\)/;
const CODEX_SECTIONS = { "User preferences": "Feedback: ", "Reusable knowledge": "", Failures: "Feedback: " };

/** Claude Code keeps a folder for each repository, named after its path. */
export const claudeCodeMemory: Source = inFolders(claudeCode, dashedNameOf, findWriter);
export const geminiMemory: Source = inFolders(gemini, readProjectRoot);

/** Codex keeps one file for all projects, in which each group of tasks names the folder that it applies to. */
export const codexMemory: Source = {
  matches: "lineage",
  usualPlaces: (where) =>
    codex
      .usualPlaces(where)
      .slice(0, 1)
      .map((place) => path.join(place, "../memories/MEMORY.md")),
  async list(file) {
    const groups = readText(file).split(/^(?=# )/m);
    const folderOf = (group: string): string => /^applies_to: cwd=`?(.+?)`?(?:[;,]| and |$)/m.exec(group)?.[1] ?? "";
    const read = (folder: string): Memory[] =>
      groups
        .flatMap((group) => (folderOf(group) === folder ? readCodexGroup(group) : []))
        .map((text) => ({ file, text }));
    return [...new Set(groups.map(folderOf))]
      .filter(Boolean)
      .map((folder) => ({ ...memoryLog(file, [file], folder, () => read(folder)), session: folder }));
  },
};

function dashedNameOf(folder: string): string {
  return DASHED + path.basename(folder);
}

/** Many paths flatten to one name, so the logs there say which was meant. What several projects share is no one's. */
async function findWriter(folder: string): Promise<string> {
  const name = dashedNameOf(folder);
  const writers = new Set<string>();
  for (const file of findFiles(folder, isJsonLines, 0)) {
    const { folder: cwd } = await findStart(readRecords(file, new Tally())).catch(() => startOf(null, null));
    if (cwd && aliasesOf(cwd).includes(name)) writers.add(cwd);
  }
  const [exact] = aliasesOf([...writers].join("\n"));
  return writers.size > 0 ? exact : name;
}

/** For an agent that keeps `memory/` in the folder that it has for each project. A folder may also be named itself. */
function inFolders(
  { usualPlaces }: Source,
  projectOf: (folder: string) => string,
  findOwner?: (folder: string) => Promise<string>,
): Source {
  return {
    matches: "lineage",
    usualPlaces,
    async list(place) {
      const found = fs
        .readdirSync(place)
        .map((name) => path.join(place, name, "memory"))
        .filter(fs.existsSync);
      return (fs.existsSync(path.join(place, "MEMORY.md")) ? [place] : found).map((folder) => {
        const files = findFiles(folder, (name) => /\.md$/i.test(name), 0).sort();
        const read = (): Memory[] => files.flatMap((file) => readFile(readText(file)).map((text) => ({ file, text })));
        const log = memoryLog(folder, files, projectOf(path.dirname(folder)), read);
        return findOwner ? { ...log, start: async () => startOf(await findOwner(path.dirname(folder)), null) } : log;
      });
    },
  };
}

/** All of a project's memories are one thread, so that one which the agent rewrites or deletes is withdrawn. */
function memoryLog(place: string, files: string[], project: string, read: () => Memory[]): Log {
  const savedAt = (file: string): number => fs.statSync(file).mtimeMs;
  return {
    file: place,
    stamp: files.map(stampOf).join(),
    start: async () => startOf(project, null),
    async read(tally) {
      const conversation = new Conversation(project || place, tally);
      conversation.title = "Built-in memory";
      conversation.attended = false;
      conversation.deletesRewound = true;
      conversation.hasRoughTimes = true;
      for (const time of ["2000-01-01T00:00:00Z", savedAt(place)]) conversation.setTime(time);
      for (const { file, text } of read().sort((a, b) => savedAt(a.file) - savedAt(b.file))) {
        conversation.setTime(savedAt(file));
        conversation.say("assistant", text);
      }
      tally.records++;
      return [conversation];
    },
  };
}

/** A file with a `description` is one memory, whose first paragraph must stand alone. Any other is a list of them. */
function readFile(text: string): string[] {
  const head = /^---\n([\s\S]*?)\n---\n/.exec(text)?.[1] ?? "";
  const field = (name: string): string => new RegExp(`^ *${name}: *(["']?)(.*)\\1 *$`, "m").exec(head)?.[2] ?? "";
  const items = splitNote(text).filter((item) => item !== "" && !INDEX_LINE.test(item));
  if (field("description") === "") return items;
  const standsAlone = /^[^`][\s\S]{0,600}[^:*]$/.test(items[0] ?? "");
  const label = field("type") === "feedback" ? "Feedback: " : field("type") === "user" ? "About the user: " : "";
  return [label + [...(standsAlone ? [] : [field("description")]), ...items].join("\n\n")];
}

/** Its other sections only point to past conversations. */
function readCodexGroup(group: string): string[] {
  return group.split(/^## /m).flatMap((section) => {
    const label = Object.entries(CODEX_SECTIONS).find(([title]) => section.startsWith(title))?.[1];
    const items = label === undefined ? [] : splitNote(`# ${section}`).filter(Boolean);
    return items.map((item) => label + item.replace(/(?: ?\[Task \d+\])+$/, ""));
  });
}
