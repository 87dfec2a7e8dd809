import type { StateChange } from "../core/plan.ts";
import { compareText } from "../core/text.ts";
import type { StateReader } from "./record-kind.ts";

/** The state records of a `StagedProject`. */
export class StagedState implements StateReader {
  readonly changes: StateChange = {};
  readonly stored: StateReader;

  constructor(store: StateReader) {
    this.stored = store;
  }

  put(change: StateChange): void {
    Object.assign(this.changes, change);
  }

  async readState(prefix: string): Promise<Map<string, unknown>> {
    const staged = Object.entries(this.changes).filter(([key]) => key.startsWith(prefix));
    const all = new Map([...(await this.stored.readState(prefix)), ...structuredClone(staged)]);
    return new Map([...all].filter(([, value]) => value !== null).sort(([a], [b]) => compareText(a, b)));
  }
}
