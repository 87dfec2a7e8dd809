import type { Journal } from "../core/plan.ts";
import { recordKind, type StateReader } from "./record-kind.ts";
import { HISTORY } from "./records.ts";

/** The published files and diaries that did not exist until we wrote them. */
export const MADE_FILES = recordKind<string[]>("made-files");
/** What is left of journals that another checkout closed, oldest first. Each waits for its own checkout. */
export const UNFINISHED = recordKind<Journal[]>("unfinished");

/** Release 1 kept no list of the files that it made, but its history says which had no text before. */
export async function listMadeEarlier(store: StateReader): Promise<string[]> {
  const files = [...(await HISTORY.list(store)).values()].flatMap(({ effects }) => effects.files);
  return [...new Set(files.filter((file) => "before" in file && file.before === null).map((file) => file.target))];
}
