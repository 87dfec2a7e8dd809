import { CacheFolder } from "../cache/folder.ts";
import { ThreadFolder } from "../files/folder.ts";
import { readOrThrow } from "../files/problems.ts";
import { peekAtIndex } from "../fulltext/database.ts";
import { locateThread } from "../fulltext/locate.ts";
import { lookUp } from "../fulltext/look-up.ts";
import type { IndexedThreads } from "../store.ts";

/** The part of a `ThreadStore` that a hook has time for. It goes by the index as it stands, and writes nothing. */
export function openIndexedThreads(projectDir: string): IndexedThreads {
  const [folder, cache] = [new ThreadFolder(projectDir), new CacheFolder(projectDir)];
  return {
    lookUp: async (options) =>
      peekAtIndex(cache, (index) => lookUp(index, options)) ?? { rarities: options.terms.map(() => null), threads: [] },
    async readWithin(id, within) {
      const [{ readThread }, { readSpeech }] = await Promise.all([
        import("../files/read.ts"),
        import("../files/speech.ts"),
      ]);
      if (within === "all") return readOrThrow(folder.get(id), readThread);
      const known = peekAtIndex(cache, (index) => locateThread(index, id)) ?? undefined;
      return readOrThrow(folder.get(id), (file) => readSpeech(file, known));
    },
  };
}

export { tailFor } from "../import/identity.ts";
