import { parseQuery, stem } from "@botholomew/base";
import type { Entry, KnowledgeStore } from "@botholomew/knowledge";
import { isCurrent } from "../core/changes.ts";
import { words } from "../core/text.ts";
import { DEFAULT_HITS } from "./hits.ts";

/** A reflection's line about a fact: its words, its path, and what it replaced or why it went. */
const FACT_LINE = /^- (?!`prompts\/)(.*?) \(`+ ?([^`]+?) ?`+\)((?:[.,] .*)?)$/;

/**
 * A reflection tells what a dream stored on its day. Reading one shows all of that, but a search must not hand an agent
 * a fact that has since been retired or replaced.
 */
export function withCurrentSearch(store: KnowledgeStore): KnowledgeStore {
  const searchAll = store.search.bind(store);
  const search: KnowledgeStore["search"] = async (query, options = {}) => {
    const { limit = DEFAULT_HITS } = options;
    for (let asked = limit; ; asked *= 4) {
      const hits = await searchAll(query, { ...options, limit: asked });
      const shown: Entry[] = [];
      for (const hit of hits) shown.push(...(hit.kind === "reflection" ? await upToDate(store, hit, query) : [hit]));
      if (shown.length >= limit || shown.length === hits.length || hits.length < asked) return shown.slice(0, limit);
    }
  };
  return Object.assign(store, { search });
}

/** The reflection with only what still holds, or nothing if that is not what the query found. */
async function upToDate(store: KnowledgeStore, reflection: Entry, query: string): Promise<Entry[]> {
  const lines: string[] = [];
  let isBehind = false;
  for (const line of reflection.content.split("\n")) {
    const [, text = "", path, rest = ""] = line.match(FACT_LINE) ?? [];
    if (path === undefined) {
      // Themes and reasons are an engine's own words about those facts, so they go too if any fact does.
      if (!/^(?:- |\*\*|$)/.test(line)) lines.push(line);
      continue;
    }
    const holds = states(await readIn(store, reflection, path), text);
    if (holds) lines.push(line.slice(0, line.length - rest.length));
    isBehind ||= !holds || rest.startsWith(".");
  }
  if (!isBehind) return [reflection];
  const content = lines.join("\n");
  const left = stemsOf(content);
  return [...stemsOf(query)].some((each) => left.has(each)) ? [{ ...reflection, content }] : [];
}

async function readIn(store: KnowledgeStore, { project }: Entry, path: string): Promise<Entry | undefined> {
  const entries = await store.list({ prefix: path, allProjects: project !== store.project.id });
  return entries.find((entry) => entry.project === project && entry.logical_path === path);
}

/** A long fact is cut short in a reflection. */
function states(entry: Entry | undefined, text: string): boolean {
  if (!isCurrent(entry)) return false;
  const [whole, shown] = [words(entry.content).join(""), words(text).join("")];
  return text.endsWith("…") ? whole.startsWith(shown) : whole === shown;
}

function stemsOf(text: string): Set<string> {
  return new Set(parseQuery(text).words.map((word) => stem(word)));
}
