import { redact } from "@botholomew/threads/redact";
import type { ChangeOptions, Phase } from "../core/options.ts";

/** How work under way tells its caller what is happening, and hears that it should stop. */
export interface Observer {
  readonly signal: AbortSignal;
  readonly warnings: ReadonlySet<string>;
  phase(phase: Phase): void;
  progress(message: string): void;
  warn(message: string): void;
}

export function createObserver({ signal, onEvent }: Pick<ChangeOptions, "signal" | "onEvent">): Observer {
  const warnings = new Set<string>();
  return {
    signal: signal ?? new AbortController().signal,
    warnings,
    phase: (phase) => onEvent?.({ type: "phase", phase }),
    progress: (message) => onEvent?.({ type: "progress", message: redact(message) }),
    warn: (message) => void warnings.add(redact(message)),
  };
}
