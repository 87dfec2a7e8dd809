// The worker of fulltext/second-core.ts. It is built as an entry of its own, beside the code that starts it.
import { parentPort } from "node:worker_threads";
import { readOrReport } from "./files/problems.ts";
import { digestThread } from "./fulltext/digest.ts";
import type { Delivery, Share } from "./fulltext/second-core.ts";
import { TermCounter } from "./fulltext/terms.ts";

const counter = new TermCounter();

parentPort?.on("message", ({ files, port, reached }: Share): void => {
  for (const [place, file] of [...files.entries()].reverse()) {
    if (place <= Atomics.load(reached, 0)) break;
    // The main thread reads a damaged file again, and reports it.
    const digest = readOrReport(file, undefined, () => digestThread(file, counter));
    if (digest) port.postMessage([place, digest] satisfies Delivery);
  }
  port.close();
});
