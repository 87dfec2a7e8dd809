#!/usr/bin/env node
import { createRequire } from "node:module";

const args = process.argv.slice(2);
if (!(await answerHook())) {
  // A reader that has seen enough, such as `head`, closes the pipe. That must not stop a dream half way.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException): void => {
      if (error.code !== "EPIPE") throw error;
    });
  }
  await (await import("./cli.ts")).runCli(args);
}

/** A hook runs on every prompt, so it has a bundle of its own, with no parser of arguments: see scripts/bundle-hook.ts. */
async function answerHook(): Promise<boolean> {
  if (args.length !== 2 || args[0] !== "hook") return false;
  const { serveHook }: typeof import("./hooks/hook.ts") = createRequire(import.meta.url)("./hook.cjs");
  return serveHook(args[1]);
}
