import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { ThreadFile } from "../files/thread-file.ts";
import type { Digest } from "./digest.ts";

export interface Share {
  files: ThreadFile[];
  /** Takes a `Delivery` for each file digested. */
  port: MessagePort;
  /** Holds the place that the main thread has come to. */
  reached: Int32Array;
}

export type Delivery = [place: number, digest: Digest];

/**
 * A worker that digests a list of files from its end, while the main thread goes from its start. Nothing waits for it, so
 * if it fails, or a bundler left its file behind, indexing only takes longer.
 */
export class SecondCore {
  readonly #worker = new Worker(new URL("./index-worker.js", import.meta.url), { execArgv: [] });

  constructor() {
    this.#worker.on("error", (): void => {}).unref();
  }

  /** Returns a function to call with each place in order, which gives that file's digest if the worker has made it. */
  share(files: ThreadFile[]): (place: number) => Digest | undefined {
    const { port1: inbox, port2: port } = new MessageChannel();
    const reached = new Int32Array(new SharedArrayBuffer(4));
    const digests = new Map<number, Digest>();
    this.#worker.postMessage({ files, port, reached } satisfies Share, [port]);
    return (place: number): Digest | undefined => {
      Atomics.store(reached, 0, place);
      for (let next = receiveMessageOnPort(inbox); next; next = receiveMessageOnPort(inbox)) {
        const delivery: Delivery = next.message;
        digests.set(...delivery);
      }
      return digests.get(place);
    };
  }

  stop(): void {
    void this.#worker.terminate();
  }
}
