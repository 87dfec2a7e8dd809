import { type Suggestion, suggestionOf } from "../domain/suggestions.ts";
import type { Project } from "../project/open.ts";
import { readWaiting } from "../project/suggestions.ts";

/** What engines were not sure of, best first. */
export async function listSuggestions(project: Project): Promise<Suggestion[]> {
  return (await readWaiting(project)).map(suggestionOf);
}
