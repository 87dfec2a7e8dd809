import type { SpeechPlaces } from "../files/speech.ts";
import { type Index, wordsOfBlob } from "./database.ts";

export interface Located extends SpeechPlaces {
  number: number;
  characters: number;
}

/** What the index knows of a thread's file. */
export function locateThread(index: Index, id: string): Located | undefined {
  const [row] = index.query<Omit<Located, "places"> & { places: Uint8Array | null }>(
    "SELECT number, stamp, characters, places FROM threads LEFT JOIN speech ON thread = number WHERE id = ?",
    id,
  );
  return row && { ...row, places: wordsOfBlob(row.places ?? new Uint8Array()) };
}
