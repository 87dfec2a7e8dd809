import type { FactHistory, GuardSummary, Recurrence, ReviewItem } from "@botholomew/dream";
import { describeRecurrence } from "@botholomew/dream/internal";
import { describeMentions, describeSource, distinctQuotes, isWordForWord } from "../review/wording.ts";
import { describeSummary } from "../status/guards.ts";
import { joinParts } from "../terminal/output.ts";
import { type Html, html } from "./html.ts";
import { renderCommand, renderEdit, renderQuote, renderRows, renderText } from "./parts.ts";

const SHOWN = 3;

export function renderWaiting(items: ReviewItem[]): Html {
  return html`<section id="waiting" data-group><h2>Waiting for you</h2>
    ${items.length > 0 && renderRows(items.map(renderItem), SHOWN)}
    ${items.length > 0 ? renderCommand("One key each:", "dream review") : html`<p class="meta">Nothing waits for review.</p>`}
  </section>`;
}

/** Counts only. Whether memory is why a thing stopped is not known, so no saving is put in time or money. */
export function renderSaved(recurrences: Recurrence[], facts: FactHistory[]): Html {
  const contents = new Map(facts.map(({ entry }) => [entry.logical_path, entry.content]));
  const rows = recurrences
    .toSorted((a, b) => Number(b.flagged) - Number(a.flagged) || b.before - a.before)
    .map((each) => renderRecurrence(each, contents.get(each.logical_path) ?? each.logical_path));
  return html`<section id="saved" data-group><h2>What memory has saved</h2>${
    rows.length === 0
      ? html`<p class="meta">Once a request or a failure has come up in several conversations, this shows how often it did before it was learned, and since.</p>`
      : renderRows(rows, SHOWN)
  }</section>`;
}

export function renderGuards(guards: GuardSummary[]): Html | false {
  const rows = guards
    .toSorted((a, b) => b.activity.held - a.activity.held)
    .map(
      (guard) => html`<article data-item><p class="content" dir="auto">${renderText(guard.content)}</p>
        <p class="meta" dir="auto"><span class="tag">${guard.acts}</span> ${renderText(describeSummary(guard).join(" "))}</p></article>`,
    );
  return rows.length > 0 && html`<section id="guards" data-group><h2>Guards</h2>${renderRows(rows, SHOWN)}</section>`;
}

function renderItem(item: ReviewItem): Html {
  const { id, action, content, replaces, reason, kind, evidence, prompt_edits } = item;
  // The quotes of something for all projects, and what it would replace, may come from another project.
  const isUsers = item.scope === "user";
  const [quote] = distinctQuotes(isUsers ? [] : evidence).filter((each) => !isWordForWord(each, content));
  return html`<article data-item>
    <p class="content" dir="auto">${action === "retired" ? html`Retire: <del>${renderText(content)}</del>` : renderText(content)}</p>
    ${replaces !== null && !isUsers && html`<p class="meta" dir="auto">Would replace: ${replaces}</p>`}
    ${item.guard && html`<p class="meta" dir="auto">${renderText(describeSummary(item.guard).join(" "))}</p>`}
    ${reason && !isUsers && html`<p class="meta" dir="auto">${reason}</p>`}
    ${quote && renderQuote(quote)} ${prompt_edits.map(renderEdit)}
    <p class="meta"><span class="tag pending">${describeSource(item)}</span> ${joinParts(" · ", [kind, isUsers && "for all of your projects", describeMentions(item)])}</p>
    ${renderCommand("To keep:", `dream review --keep ${id}`)}${renderCommand("To drop:", `dream review --drop ${id}`)}
  </article>`;
}

function renderRecurrence(recurrence: Recurrence, content: string): Html {
  const { before, since, flagged, conversations_before, conversations_since } = recurrence;
  const tone = flagged ? "bad" : recurrence.stopped ? "good" : "warn";
  const bar = (label: string, hits: number, all: number, colour: string): Html =>
    html`<span>${label}</span> <span class="bar"><i class="${colour}" style="width: ${Math.round((100 * hits) / (all || 1))}%"></i></span> <span>${hits} of ${all}</span> `;
  return html`<article data-item>
    <p class="content" dir="auto">${renderText(content)}</p>
    ${conversations_since > 0 && html`<div class="bars meta">${bar("before", before, conversations_before, "")}${bar("since", since, conversations_since, tone)}</div>`}
    <p class="note ${conversations_since > 0 && tone}">${describeRecurrence(recurrence)}</p>
  </article>`;
}
