#!/usr/bin/env node
// This is built as CommonJS, by scripts/bundle.ts: starting Node's loader of ES modules would double a hook's cost.
import { loadBundle } from "./load-bundle.ts";

const args = process.argv.slice(2);

void answerHook().then(async (isAnswered): Promise<void> => {
  if (isAnswered) return;
  // A reader that has seen enough, such as `head`, closes the pipe. That must not stop a dream half way.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException): void => {
      if (error.code !== "EPIPE") throw error;
    });
  }
  const isSearch = args[0] === "recall" || (args[0] === "thread" && args[1] === "search");
  await loadBundle<typeof import("./cli.ts")>(isSearch ? "./parser.cjs" : "./cli.cjs", jobOf(args)).runCli(args);
});

/** A hook runs before every call, so it has a bundle of its own, with no parser of arguments. */
async function answerHook(): Promise<boolean> {
  if (args.length !== 2 || args[0] !== "hook") return false;
  return loadBundle<typeof import("./hooks/hook.ts")>("./hook.cjs", "hook").serveHook(args[1]);
}

/** It becomes part of a file's name, so it is never a word of the user's own. */
function jobOf(words: string[]): string {
  return ["--ranked", "recall", "remember", "dream", "mcp"].find((job) => words.includes(job)) ?? "other";
}
