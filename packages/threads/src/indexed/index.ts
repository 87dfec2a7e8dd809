import { CacheFolder } from "../cache/folder.ts";
import { ThreadFolder } from "../files/folder.ts";
import { readOrThrow } from "../files/problems.ts";
import { peekAtIndex } from "../fulltext/database.ts";
import { type Located, locateThread } from "../fulltext/locate.ts";
import { lookUp } from "../fulltext/look-up.ts";
import type { IndexedThreads, LookUp } from "../store.ts";

/** The part of a `ThreadStore` that a hook has time for. It goes by the index as it stands, and writes nothing. */
export function openIndexedThreads(projectDir: string): IndexedThreads {
  const [folder, cache] = [new ThreadFolder(projectDir), new CacheFolder(projectDir)];
  // The threads that are looked up are the ones that are read next, and this spares opening the index for each.
  const located = new Map<string, Located | undefined>();
  return {
    async lookUp(options) {
      const found = peekAtIndex(cache, (index): LookUp => {
        const answer = lookUp(index, options);
        for (const { id } of answer.threads) located.set(id, locateThread(index, id));
        return answer;
      });
      return found ?? { rarities: options.terms.map(() => null), threads: [] };
    },
    async readWithin(id, within) {
      const [{ readThread }, { readSpeech }] = await Promise.all([
        import("../files/read.ts"),
        import("../files/speech.ts"),
      ]);
      if (within === "all") return readOrThrow(folder.get(id), readThread);
      const known = located.get(id) ?? peekAtIndex(cache, (index) => locateThread(index, id)) ?? undefined;
      return readOrThrow(folder.get(id), (file) => readSpeech(file, known));
    },
  };
}

export { tailFor } from "../import/identity.ts";
