import { type Html, html } from "./html.ts";

/** The drawing is stretched to fit, so its labels are text of the page and keep their size at any width. */
const SIZE = 100;

export interface Point {
  at: string;
  /** What this moment adds to the running total. */
  step: number;
}

/** A running total over time, as steps. Nothing, unless it has moved on two days at least. */
export function renderPlot(title: string, given: Point[], until: Date, format: (value: number) => string): Html | null {
  // A move takes one fact away and adds another, which is no change in the total.
  const byMinute = new Map<string, Point>();
  for (const { at, step } of given)
    byMinute.set(at.slice(0, 16), { at, step: step + (byMinute.get(at.slice(0, 16))?.step ?? 0) });
  const points = [...byMinute.values()].filter(({ step }) => step !== 0).sort((a, b) => a.at.localeCompare(b.at));
  if (new Set(points.map(({ at }) => at.slice(0, 10))).size < 2) return null;
  const times = points.map(({ at }) => Date.parse(at));
  const [first = 0, end] = [times[0], Math.max(until.getTime(), times.at(-1) ?? 0)];
  const start = first - (end - first) * 0.02;
  let total = 0;
  const totals = points.map(({ step }) => (total += step));
  const top = totals.reduce((highest, value) => Math.max(highest, value), 0) || 1;
  const x = (time: number): string => ((SIZE * (time - start)) / (end - start)).toFixed(2);
  const y = (value: number): string => (SIZE * (1 - value / top)).toFixed(2);
  const line = `M0 ${SIZE}${totals.map((value, index) => `H${x(times[index] ?? end)}V${y(value)}`).join("")}H${SIZE}`;
  const day = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return html`<figure>
    <figcaption><b>${title}</b> <span><b>${format(total)}</b>${top > total && `, at most ${format(top)}`}</span></figcaption>
    <svg viewBox="0 0 ${SIZE} ${SIZE}" preserveAspectRatio="none" role="img" aria-label="${title} over time, now ${format(total)}">
      <path class="area" d="${line}V${SIZE}Z"/><path class="line" d="${line}"/>
    </svg>
    <div class="axis"><span>${day(first)}</span><span>${day(end)}</span></div>
  </figure>`;
}
