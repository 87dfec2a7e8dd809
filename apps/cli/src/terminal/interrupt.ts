const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A first signal, or a closed terminal, asks `work` to stop cleanly. A second ends the process at once. */
export async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  // The listener stays on: libraries that clean up on exit end the process when they find theirs is the only one.
  const stop = (name: NodeJS.Signals): void => {
    if (!controller.signal.aborted) controller.abort();
    else if (name !== "SIGHUP") {
      process.off(name, stop);
      process.kill(process.pid, name);
    }
  };
  for (const name of SIGNALS) process.on(name, stop);
  try {
    return await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, stop);
  }
}
