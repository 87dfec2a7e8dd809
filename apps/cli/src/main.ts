#!/usr/bin/env node
// This is built as CommonJS, by scripts/bundle-hook.ts: starting Node's loader of ES modules would double a hook's cost.
const args = process.argv.slice(2);

void answerHook().then(async (isAnswered): Promise<void> => {
  if (isAnswered) return;
  // A reader that has seen enough, such as `head`, closes the pipe. That must not stop a dream half way.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException): void => {
      if (error.code !== "EPIPE") throw error;
    });
  }
  await (await import("./cli.ts")).runCli(args);
});

/** A hook runs before every call, so it has a bundle of its own, with no parser of arguments. */
async function answerHook(): Promise<boolean> {
  if (args.length !== 2 || args[0] !== "hook") return false;
  const { serveHook }: typeof import("./hooks/hook.ts") = require("./hooks/hook.ts");
  return serveHook(args[1]);
}
