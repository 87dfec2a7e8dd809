import fs from "node:fs";
import path from "node:path";
import { parseIso } from "../../time.ts";
import { Conversation } from "../conversation.ts";
import { readText } from "../input/document.ts";
import { findFiles } from "../input/files.ts";
import { fileLog } from "../input/jsonl.ts";
import { stripBlocks, stripPublished } from "../own-output.ts";
import { type Log, type LogStart, type Source, startOf, type Whereabouts } from "../source.ts";
import type { Tally } from "../tally.ts";

const DAILY_NOTE = /^(\d{4}-\d\d-\d\d)(?:-.+)?\.md$/i;
const DAY_MS = 86_400_000;

const FRONTMATTER = /^---\n(?:(?:[\w-]+:|[ \t]).*\n)+---\n/;
const DREAMING_START = /<!-- openclaw:dreaming:[\w-]+:start -->/g;
const BULLET = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+/;
const DIVIDER = /^\s*(?:#{1,6}(?:\s.*)?|[-*_=]{3,}\s*)?$/;
const FENCE = /^\s*(?:```[^`]*$|~~~)/;

export const notes: Source = {
  // A note has no times of its own, and may be edited anywhere.
  matches: "lineage",
  isPiecemeal: true,
  usualPlaces: ({ projectDir }: Whereabouts): string[] => [path.join(projectDir, "memory")],
  async list(place: string): Promise<Log[]> {
    const memory = path.join(place, "memory");
    const folders = fs.existsSync(memory) ? [place, memory] : [place];
    return folders
      .flatMap((folder: string): string[] => findFiles(folder, (name: string): boolean => DAILY_NOTE.test(name), 0))
      .map(noteLog);
  },
};

/** Notes in `memory/` belong to the folder that holds it, which may be the home folder. */
function ownerOf(file: string): string {
  const folder = path.dirname(file);
  return path.basename(folder) === "memory" ? path.dirname(folder) : folder;
}

function noteLog(file: string): Log {
  return {
    ...fileLog(file),
    start: async (): Promise<LogStart> => startOf(ownerOf(file), DAILY_NOTE.exec(path.basename(file))?.[1]),
    async read(tally: Tally): Promise<Conversation[]> {
      const name = path.basename(file);
      const day = parseIso(DAILY_NOTE.exec(name)?.[1] ?? "")?.getTime();
      if (day === undefined) throw new Error("a note's name must start with its date, as in 2026-03-01.md");
      const conversation = new Conversation(name, tally);
      conversation.title = `Notes — ${name.slice(0, -".md".length)}`;
      conversation.attended = false;
      conversation.setTime(timeOfNote(day, fs.statSync(file).mtimeMs));
      for (const item of splitNote(readText(file))) conversation.say("assistant", item);
      tally.records++;
      return [conversation];
    },
  };
}

/** When the note was saved, if that was on its day in some time zone east of UTC or in UTC; else the day's end. */
function timeOfNote(day: number, savedAt: number): number {
  return savedAt > day - DAY_MS && savedAt < day + DAY_MS ? savedAt : day + DAY_MS - 1;
}

/** One item for each bullet, paragraph or block of code. Headings only divide them. */
export function splitNote(note: string): string[] {
  const items: string[][] = [[]];
  let inFence = false;
  for (const line of stripGenerated(note).split("\n")) {
    const isFence = FENCE.test(line);
    if (inFence || isFence) items.at(-1)?.push(line);
    else if (DIVIDER.test(line)) items.push([]);
    else if (BULLET.test(line)) items.push([line.replace(BULLET, "").trim()]);
    else items.at(-1)?.push(line.trim());
    if (isFence) inFence = !inFence;
  }
  return items.map((lines: string[]): string => lines.join("\n").trim());
}

/** Our own published block and OpenClaw's dreaming blocks are dreams, and comments are markers for programs. */
function stripGenerated(note: string): string {
  let text = stripPublished(note).replace(FRONTMATTER, "");
  for (const start of new Set(text.match(DREAMING_START))) {
    text = stripBlocks(text, start, start.replace(":start", ":end"));
  }
  return text.replace(/<!--(?:(?!<!--).){0,2000}?-->/gs, "");
}
