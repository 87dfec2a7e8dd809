import { parseQuery, stem } from "@botholomew/base";
import { listSuggestions, type Project, type Scope } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { HOST_NAMES, hostOf, readInstructionFile } from "@botholomew/hosts";
import { listRegistrations } from "./registry.ts";
import { siteOf } from "./sites.ts";

/** An agent words a note in its own way, so a paragraph needs only this share of a fact's words. */
const LEAST_SHARED = 0.75;

/**
 * A warning for each of the agents' own note files that seems to state the fact at a path, since its agent goes on
 * being told it. Call it before the fact is forgotten.
 */
export async function warnOfAgentsNotes(project: Project, logicalPath: string, scope?: Scope): Promise<string[]> {
  const versions = await scopedKnowledge(project, scope).versions(logicalPath);
  const waiting = (await listSuggestions(project)).filter((each) => each.logical_path === logicalPath);
  const wordings = [...versions, ...waiting]
    .flatMap(({ content, evidence }) => [content, ...evidence.map(({ quote }) => quote)])
    .map(stemsOf)
    .filter((stems) => stems.length > 1);
  const states = (paragraph: string): boolean => {
    const said = new Set(stemsOf(paragraph));
    return wordings.some((stems) => stems.filter((each) => said.has(each)).length >= LEAST_SHARED * stems.length);
  };
  const registered = listRegistrations().filter(({ id }) => id === project.id || versions[0]?.scope === "user");
  const roots = [project, ...registered].map(({ dir }) => siteOf(dir).checkout?.mainRoot ?? dir);
  return HOST_NAMES.map(hostOf).flatMap(({ title, listNotes }) =>
    [...new Set(roots.flatMap(listNotes))]
      .filter((file) =>
        readInstructionFile(file)
          .split(/\n\s*(?:\n|[-*] )/)
          .some(states),
      )
      .map((file) => `${title}'s own note ${file} seems to say it too. Remove it there, or ask ${title} to.`),
  );
}

function stemsOf(text: string): string[] {
  return [...new Set(parseQuery(text).words.map((word) => stem(word)))];
}
