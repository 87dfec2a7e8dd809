import { createHash } from "node:crypto";
import type { FactHistory, Project, Recurrence, RunSummary, Spend } from "@botholomew/dream";
import { listDreams, listFacts, listRecurrences, listReview, listRuns, showDream } from "@botholomew/dream";
import { spendOf, summarizeGuards } from "@botholomew/dream/internal";
import { describeCost, describeTime } from "../report/wording.ts";
import { count } from "../terminal/output.ts";
import { renderKnown } from "./facts.ts";
import { SCRIPT } from "./filter.ts";
import { Html, html } from "./html.ts";
import { renderNights, renderOtherRuns } from "./nights.ts";
import { renderGuards, renderSaved, renderWaiting } from "./panels.ts";
import { type Point, renderPlot } from "./plot.ts";
import { STYLE } from "./style.ts";

/**
 * One page that loads nothing, and whose policy lets only its own script run. It may be passed around or committed, so
 * of the user's own memory it holds only the words that wait.
 */
export async function makePage(project: Project): Promise<string> {
  const [name, now] = [project.name, project.now()];
  const [facts, waiting, recurrences] = [
    await listFacts(project),
    (await listReview(project)).filter(({ scope, action }) => scope !== "user" || action !== "retired"),
    await listRecurrences(project),
  ];
  const guards = (await summarizeGuards(project)).filter(({ scope }) => scope !== "user");
  const [dreams, all] = [await listDreams(project, { all: true }), await listRuns(project, { all: true })];
  const [runs, otherRuns] = [all.filter(({ kind }) => kind === "dream"), all.filter(({ kind }) => kind !== "dream")];
  const held = await Promise.all(
    runs.filter(({ status }) => status === "pending").map(({ id }) => showDream(project, id)),
  );
  const spend = spendOf(runs, now);
  const spent = runs.map((run): Point => ({ at: run.started_at, step: spendOf([run], now).cost_usd }));
  const plots = [
    renderPlot("Facts known", facts.flatMap(stepsOf), now, (value) => value.toLocaleString("en-US")),
    renderPlot(`Spent in ${spend.days} days`, spent, now, describeCost),
  ].filter(Boolean);
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <title>Dream Diary: ${name}</title>
  <style>${new Html(STYLE)}</style>
</head>
<body>
  <header>
    <p class="meta">Dream Diary · ${describeTime(now.toISOString())}</p>
    <h1 dir="auto">${name}</h1>
    <nav class="tiles">${renderTiles(facts, waiting.length, recurrences, spend)}</nav>
    ${renderAlert(runs)}
  </header>
  <search class="filter"><input type="search" placeholder="Filter facts and dreams" aria-label="Filter facts and dreams"><output class="meta"></output></search>
  <main>
    <div class="columns">${renderKnown(facts)}<aside>${renderWaiting(waiting)}${renderGuards(guards)}${renderSaved(recurrences, facts)}</aside></div>
    <div class="columns"><div>${renderNights(dreams, held, runs)}${renderOtherRuns(dreams, otherRuns)}</div>${plots.length > 0 && html`<aside class="unfiltered"><h2>Over time</h2>${plots}</aside>`}</div>
  </main>
  <script>${new Html(SCRIPT)}</script>
</body>
</html>
`.text;
}

function renderTiles(facts: FactHistory[], waits: number, recurrences: Recurrence[], spend: Spend): Html[] {
  const tile = (section: string, tone: string, figure: string | number, words: string): Html =>
    html`<a class="tile ${tone}" href="#${section}"><b>${figure.toLocaleString("en-US")}</b> ${words}</a>`;
  const known = facts.filter(({ state }) => state.status === "current").length;
  const stopped = recurrences.filter((each) => each.stopped).length;
  const { days, cost_usd: cost, unpriced_runs: unpriced } = spend;
  const unknown = unpriced > 0 ? `, and ${count(unpriced, "run")} at an unknown price` : "";
  return [
    tile("known", "", known, known === 1 ? "fact known" : "facts known"),
    tile("waiting", waits > 0 ? "warn" : "", waits, "waiting for you"),
    stopped > 0
      ? tile("saved", "good", `${stopped} of ${recurrences.length}`, "repeats have stopped")
      : tile("saved", "", recurrences.length, recurrences.length === 1 ? "repeat learned" : "repeats learned"),
    cost === 0 && unpriced > 0
      ? tile("dreams", "", "Unknown", `cost in ${days} days, for ${count(unpriced, "run")}`)
      : tile("dreams", "", cost === 0 ? "Nothing" : describeCost(cost), `spent in ${days} days${unknown}`),
  ];
}

function renderAlert(runs: RunSummary[]): Html | null {
  const last = runs.find(({ status }) => status !== "skipped" && status !== "dry_run");
  if (last?.status !== "failed") return null;
  return html`<p class="alert"><span class="tag failed">failed</span> The last dream, at ${describeTime(last.started_at)}: ${last.error?.message} ${last.error?.hint}</p>`;
}

/** One step up for each version that brings a fact in, and one down when it is retired or expires. */
function stepsOf({ entry, state, versions }: FactHistory): Point[] {
  const steps = versions.map(({ created_at, retired }, index): Point => {
    const wasLive = versions[index - 1]?.retired === false;
    return { at: created_at, step: Number(!retired) - Number(wasLive) };
  });
  const end = `${entry.expires}T23:59:59.999Z`;
  return state.status === "expired"
    ? [...steps, { at: end > entry.created_at ? end : entry.created_at, step: -1 }]
    : steps;
}
