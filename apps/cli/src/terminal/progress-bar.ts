import { printNote, showStatus } from "./output.ts";

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const LINE_MS = 5000;
/** Work that is over sooner than this needs no progress bar. */
export const QUIET_MS = 1000;

export interface Bar {
  show(label: string, done: number, total: number): void;
  clear(): void;
}

/** One line that is redrawn on a terminal. Elsewhere, a plain line for each new label and then every few seconds. */
export function startBar(quietMs: number = 0): Bar {
  const { stderr } = process;
  const start = performance.now();
  let shown: { label: string; at: number } | undefined;
  return {
    show(label: string, done: number, total: number): void {
      if (performance.now() - start < quietMs) return;
      if (shown?.label === label && performance.now() - shown.at < (stderr.isTTY ? REDRAW_MS : LINE_MS)) return;
      shown = { label, at: performance.now() };
      const share = Math.min(1, done / total);
      const percent = `${Math.floor(share * 100)}%`;
      const bar = "█".repeat(share * BAR_WIDTH).padEnd(BAR_WIDTH, "░");
      if (stderr.isTTY) showStatus(`${label} ${bar} ${percent}`);
      else printNote(`${label}: ${percent}`);
    },
    clear(): void {
      if (shown) showStatus("");
      shown = undefined;
    },
  };
}
