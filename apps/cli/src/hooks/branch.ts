import { findCheckout, readBranch } from "@botholomew/threads/checkout";

const BASES = ["HEAD", "main", "master", "trunk", "develop", "dev"];

/** The files that differ from the last commit, and those changed by commits that no main branch has. It throws if git fails. */
export function listChangedOnBranch(cwd: string): string[] {
  const checkout = findCheckout(cwd);
  if (!checkout) return [];
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  // A repository's settings can name a program as its monitor, and a guard runs none.
  const git = (...args: string[]): string =>
    execFileSync("git", ["--no-optional-locks", "-c", "core.fsmonitor=false", ...args], {
      ...{ cwd: checkout.root, encoding: "utf8", timeout: 1000, maxBuffer: 64_000_000 },
      stdio: ["ignore", "pipe", "ignore"],
    });
  const bases = git(
    "for-each-ref",
    "--format=%(refname)",
    ...BASES.flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]),
  )
    .split("\n")
    .filter((ref) => ref !== "" && ref !== `refs/heads/${readBranch(cwd)}`);
  const uncommitted = git("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all").split("\0");
  const committed =
    bases.length > 0 ? git("log", "--format=", "--name-only", "-z", "HEAD", "--not", ...bases, "--") : "";
  return [...uncommitted.map((line) => line.slice(3)), ...committed.split("\0")].filter(Boolean);
}
