import type { FactHistory, FactWording } from "@botholomew/dream";
import { ENTRY_KINDS, type Evidence } from "@botholomew/knowledge";
import { describeSpeaker, distinctQuotes, isWordForWord } from "../review/wording.ts";
import { count, joinParts } from "../terminal/output.ts";
import { type Html, html } from "./html.ts";
import { renderCommand, renderQuote, renderRows, renderText } from "./parts.ts";

/** However many there are, about this many rows stand open. */
const SHOWN_FACTS = 18;

/** What holds, by kind and newest first. Then, folded, what no longer does. A moved fact is shown where it is now. */
export function renderKnown(facts: FactHistory[]): Html {
  const newest = facts.toSorted((a, b) => b.entry.as_of.localeCompare(a.entry.as_of));
  const groups = ENTRY_KINDS.map((kind) => ({
    kind,
    rows: newest.filter(({ entry, state }) => state.status === "current" && entry.kind === kind).map(renderFact),
  })).filter(({ rows }) => rows.length > 0);
  const shown = Math.max(3, Math.floor(SHOWN_FACTS / groups.length));
  const gone = newest.filter(({ state }) => state.status !== "current" && state.status !== "moved");
  return html`<section id="known" data-group><h2>What it knows</h2>
    ${groups.length === 0 && renderCommand("Nothing yet. To review recent threads:", "dream")}
    ${groups.map(({ kind, rows }) => html`<div data-group><h3>${kind}s <span class="unfiltered">· ${rows.length}</span></h3>${renderRows(rows, shown)}</div>`)}
    ${gone.length > 0 && html`<div id="gone" data-group><h3>No longer in force <span class="unfiltered">· ${gone.length}</span></h3>${renderRows(gone.map(renderFact), 0)}</div>`}
  </section>`;
}

function renderFact({ entry, state, wordings: [wording, ...others] }: FactHistory): Html {
  const [quote, ...more] = distinctQuotes(wording?.evidence ?? []);
  const text = renderText(entry.content);
  const threads = new Set(wording?.evidence.map((item) => item.thread_id)).size;
  const isVerbatim = quote !== undefined && isWordForWord(quote, entry.content);
  const labels = joinParts(" · ", [
    isVerbatim && `word for word from ${describeSpeaker(quote)}`,
    wording && describeWording(wording),
    threads > 1 && `came up in ${count(threads, "conversation")}`,
    !entry.retired && entry.restores !== null && `restored by an undo, ${entry.created_at.slice(0, 10)}`,
    state.status === "current" && state.label,
  ]);
  const history = joinParts(" · ", [
    more.length > 0 && count(more.length, "more quote"),
    others.length > 0 && count(others.length, "other version"),
  ]);
  return html`<article class="fact" data-item>
    <p class="content" dir="auto">${state.status === "current" ? text : html`<del>${text}</del>`}</p>
    ${quote && !isVerbatim && renderQuote(quote)}
    ${state.status !== "current" && renderEnd({ entry, state })}
    <p class="meta">${labels} · <code class="path">${entry.logical_path}</code></p>
    ${history && html`<details><summary>${history}</summary>${more.map(renderQuote)}${others.map(renderWording)}</details>`}
  </article>`;
}

function renderEnd({ entry, state }: Pick<FactHistory, "entry" | "state">): Html {
  const words: Evidence[] = entry.retired ? entry.evidence.filter(({ version }) => version === entry.version) : [];
  const who = state.status === "retired" ? `by ${entry.author === "agent" ? "an" : "a"} ${entry.author}, ` : "";
  const when = entry.retired && `${who}${entry.created_at.slice(0, 10)}${state.reason ? `: ${state.reason}` : ""}`;
  return html`<p class="meta"><span class="tag ${state.status}">${state.label}</span> ${when}</p>${words.slice(-1).map(renderQuote)}`;
}

function renderWording(wording: FactWording): Html {
  return html`<div class="wording"><p dir="auto"><del>${renderText(wording.content)}</del></p>
    ${distinctQuotes(wording.evidence).map(renderQuote)}
    <p class="meta"><span class="tag ${wording.status}">${wording.status}</span> ${describeWording(wording)}</p></div>`;
}

function describeWording({ label, created_at }: FactWording): string {
  return `${label}, ${created_at.slice(0, 10)}`;
}
