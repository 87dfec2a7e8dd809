import type { AppliedDream, EntryChange, PromptChange } from "@botholomew/dream";
import type { Entry, Evidence } from "@botholomew/knowledge";
import { describeCost, describeTally, describeTime } from "../report/wording.ts";
import { type Html, html } from "./html.ts";

const VERBS: Record<EntryChange["action"], string> = {
  added: "learned",
  updated: "changed",
  reinforced: "heard again",
  retired: "let go",
  moved: "moved",
  merged: "merged",
};

export function renderDream(dream: AppliedDream, cost: number | null): Html {
  const { id, started_at, engine, mode, reviewed, themes, stored, prompt_edits, undone_at } = dream;
  return html`<article class="dream" data-card>
    <h3>${describeTime(started_at)} ${undone_at && html`<span class="tag retired">undone</span>`}</h3>
    <p class="meta">${describeTally(reviewed)} · ${engine} engine${mode !== "consolidate" && ` · ${mode}`}${cost ? ` · ${describeCost(cost)}` : ""}</p>
    ${themes.map((theme) => html`<p class="theme">${theme.title}</p>`)}
    <ul>${stored.map(renderChange)}</ul>
    ${prompt_edits.map(renderEdit)}
    ${!undone_at && html`<p class="meta"><code>botholomew dream undo ${id}</code></p>`}
  </article>`;
}

/** `versions` are one entry's, oldest first. */
export function renderFact(versions: Entry[]): Html | null {
  const entry = versions.at(-1);
  if (!entry) return null;
  const earlier = versions
    .filter((version, index) => version.content !== (versions[index + 1] ?? entry).content)
    .reverse();
  return html`<article class="fact" data-card>
    <p class="meta"><span class="tag">${entry.kind}</span> ${entry.retired && html`<span class="tag retired">let go</span>`} <code>${entry.logical_path}</code></p>
    <p class="content" dir="auto">${entry.retired ? html`<del>${entry.content}</del>` : entry.content}</p>
    ${entry.evidence.slice(-1).map(renderQuote)}
    ${entry.evidence.length === 0 && html`<p class="meta">Written directly, ${entry.as_of.slice(0, 10)}</p>`}
    ${entry.evidence.length > 1 && html`<details><summary>Earlier quotes (${entry.evidence.length - 1})</summary>${entry.evidence.slice(0, -1).reverse().map(renderQuote)}</details>`}
    ${
      earlier.length > 0 &&
      html`<details><summary>Earlier versions (${earlier.length})</summary>
      ${earlier.map((version) => html`<p dir="auto"><del>${version.content}</del> <span class="meta">${version.as_of.slice(0, 10)}</span></p>`)}</details>`
    }
  </article>`;
}

function renderChange({ action, content, previous_content }: EntryChange): Html {
  return html`<li><span class="tag ${action}">${VERBS[action]}</span><span dir="auto">${previous_content && html`<del>${previous_content}</del> `}${content}</span></li>`;
}

function renderEdit({ name, reason, diff }: PromptChange): Html {
  const kindOf = (line: string): string =>
    line.startsWith("+") ? "added" : line.startsWith("-") ? "retired" : "context";
  return html`<details><summary><code>prompts/${name}.md</code> ${reason}</summary>
    <pre>${diff.split("\n").map((line) => html`<span class="${kindOf(line)}">${line}</span>`)}</pre></details>`;
}

function renderQuote({ quote, sentence = quote, said_at, origin, thread_id, sequence }: Evidence): Html {
  return html`<blockquote dir="auto">${sentence}<cite title="thread ${thread_id}, message ${sequence}">${origin === "human" ? "a person" : `the ${origin}`}, ${said_at.slice(0, 10)}</cite></blockquote>`;
}
