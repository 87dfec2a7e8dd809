import type { AppliedDream, EntryChange, RunSummary } from "@botholomew/dream";
import { describeCost, describeTally, describeTime } from "../report/wording.ts";
import { count } from "../terminal/output.ts";
import { type Html, html } from "./html.ts";
import { joinLabels, renderCommand, renderEdit, renderRows, renderText } from "./parts.ts";

const SHOWN = 7;

interface Night extends Pick<RunSummary, "id" | "started_at" | "engine" | "mode" | "reviewed"> {
  run?: RunSummary;
  dream?: AppliedDream;
}

/** Every run that did, tried or cost something, newest first and folded. */
export function renderNights(dreams: AppliedDream[], runs: RunSummary[]): Html {
  const nights = new Map<string, Night>(runs.map((run) => [run.id, { ...run, run }]));
  for (const dream of dreams) nights.set(dream.id, { ...dream, run: nights.get(dream.id)?.run, dream });
  const isIdle = ({ run, dream }: Night): boolean =>
    !dream && !run?.usage.requests && ["nothing_new", "skipped", "dry_run"].includes(run?.status ?? "");
  const told = [...nights.values()].filter((night) => !isIdle(night));
  const rows = told.sort((a, b) => b.started_at.localeCompare(a.started_at)).map(renderNight);
  const idle = nights.size - told.length;
  return html`<section id="dreams" data-group><h2>Dreams</h2>
    ${rows.length > 0 ? renderRows(rows, SHOWN) : html`<p class="meta">No dream has changed anything yet.</p>`}
    ${idle > 0 && html`<p class="meta unfiltered">Not listed: ${count(idle, "run")} with nothing new, skipped or dry.</p>`}
  </section>`;
}

function renderNight(night: Night): Html {
  const { id, started_at, engine, mode, reviewed, run, dream } = night;
  const [tone, status] = statusOf(night);
  const { stored = [], prompt_edits = [], themes = [], suggested, undone_at, undone_paths = [] } = dream ?? {};
  const changes = dream ? stored.length + prompt_edits.length : (run?.stored ?? 0) + (run?.prompt_edits ?? 0);
  const cost =
    run?.usage.cost_usd === null ? "price unknown" : run?.usage.cost_usd ? describeCost(run.usage.cost_usd) : "";
  const figures = joinLabels(
    changes > 0 && count(changes, "change"),
    Boolean(suggested?.added) && `${suggested?.added} suggested`,
    cost,
  );
  const trouble = [run?.error?.message, run?.error?.hint, run?.reason].filter(Boolean).join(" ");
  const setting = joinLabels(
    describeTally(reviewed),
    `${engine} engine`,
    run?.usage.model,
    mode !== "consolidate" && mode,
  );
  const isUndone = (change: EntryChange): boolean => Boolean(undone_at) || undone_paths.includes(change.logical_path);
  const isTold = (change: EntryChange): boolean =>
    change.action !== "reinforced" ||
    stored.find(({ logical_path }) => logical_path === change.logical_path) === change;
  return html`<details class="night" data-group>
    <summary><b>${describeTime(started_at)}</b> <span class="tag ${tone}">${status}</span> <span class="figures">${figures}</span></summary>
    <div data-item><p class="meta">${setting}</p>${trouble && html`<p class="note bad">${trouble}</p>`}</div>
    <ul>
      ${themes.map(({ title }) => html`<li data-item><span class="tag">theme</span> ${title}</li>`)}
      ${stored.filter(isTold).map((change) => renderChange(change, isUndone(change)))}
      ${prompt_edits.map((edit) => html`<li data-item>${renderEdit(edit)}</li>`)}
    </ul>
    ${run?.status === "pending" && renderCommand("To decide:", "dream review")}
    ${dream && !undone_at && renderCommand(dream.undone_paths ? "To undo the rest:" : "To undo:", `dream undo ${id}`)}
  </details>`;
}

function statusOf({ run, dream }: Night): [tone: string, words: string] {
  if (dream?.undone_at) return ["undone", "undone"];
  if (dream?.undone_paths) return ["undone", "undone in part"];
  const status = run?.status ?? "applied";
  return [status, status.replace("_", " ")];
}

/** What is struck out is what this change left not holding, or, once it is undone, its own words. */
function renderChange(
  { action, content, previous_content, from, logical_path, reason }: EntryChange,
  undone: boolean,
): Html {
  const text = (words: string, struck: boolean): Html =>
    struck ? html`<del>${renderText(words)}</del>` : renderText(words);
  const isStruck = action === "retired" ? !undone : undone && (action === "added" || action === "updated");
  const note = from ? `${from} to ${logical_path}` : action === "retired" && reason;
  return html`<li data-item><span class="tag ${undone ? "undone" : action}">${action}${undone && ", undone"}</span>
    <span dir="auto">${previous_content && html`${text(previous_content, !undone)} → `}${text(content, isStruck)}</span>
    ${note && html`<span class="meta">${note}</span>`}</li>`;
}
