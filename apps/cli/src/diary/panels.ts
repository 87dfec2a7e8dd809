import type { FactHistory, GuardSummary, Recurrence, ReviewItem } from "@botholomew/dream";
import { describeRecurrence } from "@botholomew/dream/internal";
import { describeMentions, describeSource, distinctQuotes, isWordForWord } from "../review/wording.ts";
import { describeSummary } from "../status/guards.ts";
import { count } from "../terminal/output.ts";
import { type Html, html } from "./html.ts";
import { joinLabels, renderCommand, renderEdit, renderQuote, renderRows, renderText } from "./parts.ts";

const SHOWN = 3;

export function renderWaiting(items: ReviewItem[], forUser: number): Html {
  return html`<section id="waiting" data-group><h2>Waiting for you</h2>
    ${items.length > 0 && renderRows(items.map(renderItem), SHOWN)}
    ${forUser > 0 && html`<p class="meta">${count(forUser, "item waits", "items wait")} for your own memory, which this page leaves out.</p>`}
    ${items.length + forUser > 0 ? renderCommand("One key each:", "dream review") : html`<p class="meta">Nothing waits for review.</p>`}
  </section>`;
}

/** Counts only. Whether memory is why a thing stopped is not known, so no saving is put in time or money. */
export function renderSaved(recurrences: Recurrence[], facts: FactHistory[]): Html {
  const contents = new Map(facts.map(({ entry }) => [entry.logical_path, entry.content]));
  const most = Math.max(...recurrences.flatMap(({ before, since }) => [before, since]));
  const rows = recurrences
    .toSorted((a, b) => Number(b.flagged) - Number(a.flagged) || b.before - a.before)
    .map((each) => renderRecurrence(each, contents.get(each.logical_path) ?? each.logical_path, most));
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
        <p class="meta" dir="auto"><span class="tag">${guard.acts}</span> ${describeSummary(guard).join(" ")}</p></article>`,
    );
  return rows.length > 0 && html`<section id="guards" data-group><h2>Guards</h2>${renderRows(rows, SHOWN)}</section>`;
}

function renderItem(item: ReviewItem): Html {
  const { id, action, content, replaces, reason, kind, evidence, prompt_edits } = item;
  const [quote] = distinctQuotes(evidence).filter((each) => !isWordForWord(each, content));
  return html`<article data-item>
    <p class="content" dir="auto">${action === "retired" ? html`Retire: <del>${renderText(content)}</del>` : renderText(content)}</p>
    ${replaces !== null && html`<p class="meta" dir="auto">Would replace: ${replaces}</p>`}
    ${item.guard && html`<p class="meta" dir="auto">${describeSummary(item.guard).join(" ")}</p>`}
    ${reason && html`<p class="meta" dir="auto">${reason}</p>`}
    ${quote && renderQuote(quote)} ${prompt_edits.map(renderEdit)}
    <p class="meta"><span class="tag pending">${describeSource(item)}</span> ${joinLabels(kind, describeMentions(item))}</p>
    ${renderCommand("To keep:", `dream review --keep ${id}`)}${renderCommand("To drop:", `dream review --drop ${id}`)}
  </article>`;
}

function renderRecurrence(recurrence: Recurrence, content: string, most: number): Html {
  const { before, since, flagged, conversations_since } = recurrence;
  const tone = flagged ? "bad" : recurrence.stopped ? "good" : "warn";
  const width = (value: number): number => Math.round((100 * value) / most);
  return html`<article data-item>
    <p class="content" dir="auto">${renderText(content)}</p>
    ${
      conversations_since > 0 &&
      html`<div class="bars meta" aria-hidden="true">before <i style="width: ${width(before)}%"></i> since <i class="${tone}" style="width: ${width(since)}%"></i></div>`
    }
    <p class="note ${conversations_since > 0 && tone}">${describeRecurrence(recurrence)}</p>
  </article>`;
}
