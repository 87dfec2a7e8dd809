import { fileURLToPath } from "node:url";
import { afterEach } from "@jest/globals";
import { execa } from "execa";

const CHILD = fileURLToPath(new URL("child.ts", import.meta.url));

const running = [];
// A child's end runs execa's clean-up, which must not happen after jest has torn this file down: see jest.config.js.
afterEach(async (): Promise<void> => {
  const children = running.splice(0);
  for (const child of children) child.kill("SIGKILL");
  await Promise.all(children);
});

/** Starts child.ts once for each list of arguments, after the shell command `setUp`, and lets them all go at once. */
export async function startTogether(jobs, setUp = ":") {
  const children = jobs.map((args) =>
    execa("sh", ["-c", `${setUp}; exec "$@"`, "sh", process.execPath, "--import", "tsx", CHILD, ...args], {
      ipc: true,
      reject: false,
    }),
  );
  running.push(...children);
  await Promise.all(children.map((child) => child.getOneMessage()));
  const replies = children.map((child) => child.getOneMessage().catch(() => null));
  for (const child of children) child.send("go");
  return children.map((child, index) => ({ child, reply: replies[index] }));
}
