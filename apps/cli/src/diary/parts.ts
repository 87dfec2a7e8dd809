import type { PromptChange } from "@botholomew/dream";
import type { Evidence } from "@botholomew/knowledge";
import { describeSpeaker } from "../review/wording.ts";
import { type Html, html } from "./html.ts";

/** The first `shown` rows, and the rest behind a fold, so that a long list keeps nothing below it out of reach. */
export function renderRows(rows: Html[], shown: number): Html {
  const rest = rows.length > shown + 1 ? rows.slice(shown) : [];
  return html`<div class="card">${rows.slice(0, rows.length - rest.length)}${
    rest.length > 0 &&
    html`<details class="more"><summary>${shown > 0 ? `${rest.length} more` : "Show them"}</summary>${rest}</details>`
  }</div>`;
}

/** Code spans in a fact are shown as code. All else stays text. */
export function renderText(text: string): Html {
  return html`${text.split(/(?<!`)`([^`\n]+)`(?!`)/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part))}`;
}

export function renderQuote(item: Evidence): Html {
  return html`<blockquote dir="auto">${item.sentence ?? item.quote} <cite title="thread ${item.thread_id}, message ${item.sequence}">${describeSpeaker(item)}</cite></blockquote>`;
}

export function renderEdit({ name, reason, diff }: PromptChange): Html {
  const toneOf = (line: string): string => (line.startsWith("+") ? "good" : line.startsWith("-") ? "bad" : "");
  return html`<details><summary><code>prompts/${name}.md</code> ${reason}</summary>
    <pre>${diff.split("\n").map((line) => html`<span class="${toneOf(line)}">${line}</span>`)}</pre></details>`;
}

export function renderCommand(label: string, command: string): Html {
  return html`<p class="meta">${label} <code class="command">botholomew ${command}</code></p>`;
}
