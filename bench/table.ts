export type Row = string[];

/** The first row is the header. */
export function renderTable([header = [], ...rows]: Row[]): string {
  const renderRow = (row: Row): string => `|${header.map((_, at) => (row[at] ? ` ${row[at]} |` : " |")).join("")}\n`;
  return `${renderRow(header)}|${"---|".repeat(header.length)}\n${rows.map(renderRow).join("")}`;
}

export function renderCost({ ms, megabytes }: { ms: number; megabytes?: number }): [time: string, memory: string] {
  if (Number.isNaN(ms)) return ["failed", ""];
  const time = ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  return [time, megabytes ? `${Math.round(megabytes)} MB` : ""];
}

export function renderRatio(ratio: number, target?: number, unit: string = ""): string {
  if (Number.isNaN(ratio)) return "";
  return `${ratio.toFixed(ratio < 20 ? 1 : 0)}×${unit && ` ${unit}`}${target ? ` (${target}×)` : ""}`;
}

export function renderCount(count: number): string {
  return count.toLocaleString("en");
}
