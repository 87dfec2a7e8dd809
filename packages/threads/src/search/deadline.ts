import vm from "node:vm";
import { codeOf } from "@botholomew/base";
import { ThreadError } from "../errors.ts";

const GRACE_MS = 2000;
/** A hundred times slower than an ordinary pattern. */
const CHARACTERS_PER_MS = 2000;

/**
 * Stops a pattern that backtracks without end. Matching earns time by the text it covers, so a large archive never runs
 * out, while a pattern that is only fairly slow on each of many threads still does.
 */
export class Deadline {
  readonly #script = new vm.Script("work()");
  readonly #context = vm.createContext({});
  #remainingMs = GRACE_MS;

  /** Runs `work`, which matches against that many characters. Only a script's timeout can interrupt a regex. */
  run(characters: number, work: () => void): void {
    this.#remainingMs = Math.min(this.#remainingMs, GRACE_MS) + characters / CHARACTERS_PER_MS;
    this.#context.work = (): void => {
      const start = performance.now();
      work();
      this.#remainingMs -= performance.now() - start;
    };
    try {
      this.#script.runInContext(this.#context, { timeout: Math.max(1, Math.ceil(this.#remainingMs)) });
    } catch (error) {
      if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT" && !(error instanceof RangeError)) throw error;
      throw new ThreadError("slow_pattern", "The search was stopped, because the pattern takes too long to match.", {
        hint: "Simplify the regex: avoid a repeat inside a repeat, such as (a+)+, and a leading .*",
        cause: error,
      });
    }
  }
}
