import type { AppliedDream, DreamDetails, EntryChange, RunSummary } from "@botholomew/dream";
import { describeCost, describeTally, describeTime } from "../report/wording.ts";
import { count, joinParts } from "../terminal/output.ts";
import { type Html, html } from "./html.ts";
import { renderCommand, renderEdit, renderRows, renderText } from "./parts.ts";

const SHOWN = 7;

/** Every run that did, tried or cost something, newest first and folded. */
export function renderNights(dreams: AppliedDream[], held: DreamDetails[], runs: RunSummary[]): Html {
  const applied = new Map(dreams.map((dream) => [dream.id, dream]));
  const isIdle = ({ id, usage, status }: RunSummary): boolean =>
    !applied.has(id) && !usage.requests && ["nothing_new", "skipped", "dry_run"].includes(status);
  const rows = runs
    .filter((run) => !isIdle(run))
    .map((run) => renderNight(run, applied.get(run.id), held.find(({ id }) => id === run.id)?.items));
  const idle = runs.length - rows.length;
  return html`<section id="dreams" data-group><h2>Dreams</h2>
    ${rows.length > 0 ? renderRows(rows, SHOWN) : html`<p class="meta">No dream has changed anything yet.</p>`}
    ${idle > 0 && html`<p class="meta unfiltered">Not listed: ${count(idle, "run")} with nothing new, skipped or dry.</p>`}
  </section>`;
}

/** `items` are those that still await review. */
function renderNight(run: RunSummary, dream?: AppliedDream, items: DreamDetails["items"] = []): Html {
  const { id, started_at, engine, mode, reviewed } = run;
  const [tone, status] = statusOf(run, dream);
  const { stored = [], prompt_edits = [], themes = [], suggested, undone_at, undone_paths = [] } = dream ?? {};
  const changes = dream ? stored.length + prompt_edits.length + items.length : run.stored + run.prompt_edits;
  const cost =
    run.usage.cost_usd === null ? "price unknown" : run.usage.cost_usd ? describeCost(run.usage.cost_usd) : "";
  const figures = joinParts(" · ", [
    changes > 0 && count(changes, "change"),
    Boolean(suggested?.added) && `${suggested?.added} suggested`,
    cost,
  ]);
  const failure = joinParts(" ", [run.error?.message, run.error?.hint, run.reason]);
  const setting = joinParts(" · ", [
    describeTally(reviewed),
    `${engine} engine`,
    run.usage.model,
    mode !== "consolidate" && mode,
  ]);
  const isUndone = (change: EntryChange): boolean => Boolean(undone_at) || undone_paths.includes(change.logical_path);
  const isTold = (change: EntryChange): boolean =>
    change.action !== "reinforced" ||
    stored.find(({ logical_path }) => logical_path === change.logical_path) === change;
  return html`<details class="night" data-group>
    <summary><b>${describeTime(started_at)}</b> <span class="tag ${tone}">${status}</span> <span class="figures">${figures}</span></summary>
    <div data-item><p class="meta">${setting}</p>${failure && html`<p class="note bad">${failure}</p>`}</div>
    <ul>
      ${themes.map(({ title }) => html`<li data-item><span class="tag">theme</span> ${title}</li>`)}
      ${stored.filter(isTold).map((change) => renderChange(change, isUndone(change)))}
      ${prompt_edits.map((edit) => html`<li data-item>${renderEdit(edit)}</li>`)}
    </ul>
    ${items.length > 0 && html`<p class="meta">If you keep them, it makes these changes:</p><ul>${items.map(renderHeld)}</ul>`}
    ${run.status === "pending" && renderCommand("To decide:", "dream review")}
    ${dream && !undone_at && renderCommand(dream.undone_paths ? "To undo the rest:" : "To undo:", `dream undo ${id}`)}
  </details>`;
}

function renderHeld(item: DreamDetails["items"][number]): Html {
  if (item.type === "prompt_edit") return html`<li data-item>${renderEdit(item)}</li>`;
  return item.scope === "user" ? html`<li data-item>A change to your own memory.</li>` : renderChange(item, false);
}

/** Reviews, undos, and what people and agents wrote. Their words are under the facts, which leave out the user's own. */
export function renderOtherRuns(applied: AppliedDream[], runs: RunSummary[]): Html | null {
  const isUndone = new Map(applied.map(({ id, undone_at }) => [id, undone_at !== null]));
  const rows = runs.map(
    ({ id, kind, started_at, stored, prompt_edits }) => html`<article>
      <p><b>${describeTime(started_at)}</b> <span class="tag">${kind}${isUndone.get(id) && ", undone"}</span> ${count(stored + prompt_edits, "change")}</p>
      ${isUndone.get(id) === false && renderCommand("To undo:", `dream undo ${id}`)}</article>`,
  );
  return rows.length > 0
    ? html`<section id="others" class="unfiltered"><h2>Other changes</h2>${renderRows(rows, 0)}</section>`
    : null;
}

function statusOf(run: RunSummary, dream?: AppliedDream): [tone: string, words: string] {
  if (dream?.undone_at) return ["undone", "undone"];
  if (dream?.undone_paths) return ["undone", "undone in part"];
  return [run.status, run.status.replace("_", " ")];
}

/** What is struck out is what this change left not holding, or, once it is undone, its own words. */
function renderChange(change: EntryChange, undone: boolean): Html {
  const { action, content, previous_content, from, logical_path, reason } = change;
  const text = (words: string, struck: boolean): Html =>
    struck ? html`<del>${renderText(words)}</del>` : renderText(words);
  const isStruck = action === "retired" ? !undone : undone && (action === "added" || action === "updated");
  const note = from ? `${from} to ${logical_path}` : (action === "retired" || action === "guarded") && reason;
  return html`<li data-item><span class="tag ${undone ? "undone" : action}">${action}${undone && ", undone"}</span>
    <span dir="auto">${previous_content && html`${text(previous_content, !undone)} → `}${text(content, isStruck)}</span>
    ${note && html`<span class="meta">${note}</span>`}</li>`;
}
