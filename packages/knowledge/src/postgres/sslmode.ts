import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";

/** For each mode, how to connect, and how to try again if the server turns that way down. */
const ATTEMPTS = new Map([
  ["disable", ["disable"]],
  ["allow", ["disable", "require"]],
  ["prefer", ["require", "disable"]],
  ["require", ["require"]],
  ["verify-ca", ["verify-ca"]],
  ["verify-full", ["verify-full"]],
]);

/**
 * The URLs to give the driver in turn, so that `sslmode` means what it means to psql. Left alone, the driver takes most
 * modes for `verify-full`, and prints a warning.
 */
export function urlsToTry(url: string): string[] {
  const base = url.replace(/#.*/s, "");
  const query = new URLSearchParams(/\?.*/s.exec(base)?.[0]);
  const mode = query.get("sslmode") || (query.has("ssl") ? "" : process.env.PGSSLMODE || "prefer");
  // `no-verify` is the driver's own.
  if (!mode || mode === "no-verify") return [url];
  const attempts = ATTEMPTS.get(mode);
  if (!attempts) throw new Error(`sslmode must be one of ${[...ATTEMPTS.keys()].join(", ")}`);
  const root = query.get("sslrootcert") || process.env.PGSSLROOTCERT || findUsersRoot();
  const rootFile = root === "system" ? "" : root;
  return attempts.map((attempt): string => {
    // A public authority signs for anyone, so its word is worth nothing without the host's name.
    const needsName = root === "system" ? attempt !== "disable" : attempt === "verify-ca" && !root;
    const settings = `sslmode=${needsName ? "verify-full" : attempt}&sslrootcert=${encodeURI(rootFile)}`;
    return `${base}${base.includes("?") ? "&" : "?"}uselibpqcompat=true&${settings}`;
  });
}

function findUsersRoot(): string {
  const file = path.join(os.homedir(), ".postgresql", "root.crt");
  return existsSync(file) ? file : "";
}
