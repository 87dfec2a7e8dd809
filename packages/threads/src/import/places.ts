import fs from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { ThreadError } from "../errors.ts";
import type { SourceName } from "../sources/index.ts";
import type { Log, Whereabouts } from "./source.ts";
import { SOURCES } from "./sources.ts";

export interface Found {
  places: string[];
  logs: Log[];
}

/** Sorted by file name across all places, so that an archived conversation comes before its live fork. */
export async function findLogs(source: SourceName, where: Whereabouts, given?: string): Promise<Found> {
  const places = findPlaces(source, where, given);
  const logs = await Promise.all(places.map(SOURCES[source].list)).catch((cause: unknown): never => {
    throw new ThreadError("unreadable_source", `Cannot read the ${source} history: ${messageOf(cause)}.`, {
      hint: "Check the source's name and the path. Nothing was imported.",
      cause,
    });
  });
  const nameOf = (log: Log): string => path.basename(log.file);
  const byName = (a: Log, b: Log): number => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b));
  return { places, logs: logs.flat().sort(byName) };
}

/** The given path, or else those of the tool's usual places that exist. */
function findPlaces(source: SourceName, where: Whereabouts, given?: string): string[] {
  if (given !== undefined) {
    if (fs.existsSync(given)) return [path.resolve(given)];
    throw new ThreadError("not_found", `There is no file or folder ${given}.`, { hint: "Check the path." });
  }
  const usual = SOURCES[source].usualPlaces(where);
  const places = usual.filter((place: string): boolean => fs.existsSync(place));
  if (places.length > 0) return places;
  const message = usual.length > 0 ? `There is no ${source} history at ${usual.join(" or ")}.` : "There is no input.";
  throw new ThreadError("source_missing", message, {
    hint: `Name the file or folder that holds it: botholomew thread import ${source} PATH`,
  });
}
