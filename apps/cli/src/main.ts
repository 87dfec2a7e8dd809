#!/usr/bin/env node
import { isAgentName } from "./hooks/agents.ts";

// A reader that has seen enough, such as `head`, closes the pipe. That must not stop a dream half way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException): void => {
    if (error.code !== "EPIPE") throw error;
  });
}

// A hook runs on every prompt, and has no time to load the parser of arguments.
const args = process.argv.slice(2);
if (args.length === 2 && args[0] === "hook" && isAgentName(args[1]))
  await (await import("./hooks/hook.ts")).runHook(args[1]);
else await (await import("./cli.ts")).runCli(args);
