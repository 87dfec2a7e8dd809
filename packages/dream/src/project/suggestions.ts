import type { KnowledgeReader } from "@botholomew/knowledge";
import type { StateChange } from "../core/plan.ts";
import { isUsers } from "../core/scope.ts";
import type { Suggestion } from "../core/suggestions.ts";
import {
  bestFirst,
  MAX_SUGGESTIONS,
  type SavedSuggestion,
  type SuggestionPart,
  suggestionOf,
  unsettled,
  withParts,
} from "../core/suggestions.ts";
import { DECIDED, DROPPED } from "./decisions.ts";
import type { Project, ProjectReader } from "./open.ts";
import { recordKind, type StateReader } from "./record-kind.ts";
import { isAnothers } from "./user-memory.ts";

/** By id. */
const SUGGESTIONS = recordKind<SavedSuggestion>("suggestions");

/** All on record, including any that a person's own write has settled since the last dream. */
export async function readSaved(store: StateReader): Promise<SavedSuggestion[]> {
  return [...(await SUGGESTIONS.list(store)).values()];
}

/** Every statement that is kept here, for `forget` to find by its path. */
export async function listStatements(
  store: StateReader,
): Promise<Pick<SuggestionPart, "logical_path" | "content" | "evidence">[]> {
  const decided = [...(await DECIDED.list(store)).values()].flatMap((each) => each.suggestions);
  const offers = [...(await readSaved(store)), ...decided].flatMap((each) => each.offers);
  return [...offers, ...((await DROPPED.read(store)) ?? [])];
}

/** What waits, best first. */
export async function readWaiting(project: ProjectReader): Promise<SavedSuggestion[]> {
  const waiting = await waitingAfter(project, await readSaved(project.knowledge), [], project.knowledge);
  const hidden = await Promise.all(waiting.map((each) => isAnothers(project, suggestionOf(each))));
  return waiting.filter((_, index) => !hidden[index]);
}

/** What would wait, best first, once `offers` are added and the entries are as in `knowledge`. */
export async function waitingAfter(
  project: ProjectReader,
  saved: SavedSuggestion[],
  offers: SuggestionPart[],
  knowledge: KnowledgeReader,
): Promise<SavedSuggestion[]> {
  if (saved.length + offers.length === 0) return [];
  const stores = [knowledge, (await project.user?.find())?.knowledge];
  const [own = [], users = []] = await Promise.all(stores.map((store) => store?.list({ includeRetired: true }) ?? []));
  const now = project.now().toISOString();
  const all = withParts(saved, offers);
  // That this project holds a fact does not settle whether it is for all projects.
  const forUser = all.filter((each) => isUsers(suggestionOf(each)));
  return bestFirst([
    ...unsettled(forUser, [...own.filter((entry) => entry.retired), ...users], now),
    ...unsettled(
      all.filter((each) => !forUser.includes(each)),
      [...own, ...users],
      now,
    ),
  ]).slice(0, MAX_SUGGESTIONS);
}

/** Writes only those that are not the very objects that were read. */
export function saveSuggestions(before: SavedSuggestion[], after: SavedSuggestion[]): StateChange {
  return Object.assign(
    {},
    ...before.filter((each) => !after.includes(each)).map(({ id }) => SUGGESTIONS.drop(id)),
    ...after.filter((each) => !before.includes(each)).map((each) => SUGGESTIONS.put(each, each.id)),
  );
}

/** What engines were not sure of, best first. */
export async function listSuggestions(project: Project): Promise<Suggestion[]> {
  return (await readWaiting(project)).map(suggestionOf);
}
