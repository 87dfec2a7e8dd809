import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { askGit, realPathOf } from "@botholomew/base";
import type { Checkout } from "./checkout.ts";
import { readSshHostName } from "./ssh-config.ts";

const REMOTE = /^\s*\[remote "([^"\n]*)"\][^[]*?^\s*url\s*=\s*"?([^"\r\n]*)/gim;
const HOST = /^((?:[\w+]+:\/\/)?(?:[^/]*@)?)([^/:]+)/;
const DOMAIN = /\.[a-z]{2,}$/i;

/**
 * Where the repository came from: `origin`, or else its first remote. The others do not count, since unrelated
 * repositories may all name the template that they were made from. A folder is given as an absolute path.
 */
export function readRemote({ commonDir, root, mainRoot }: Checkout): string | null {
  const file = path.join(commonDir, "config");
  const remotes = [...(existsSync(file) ? readFileSync(file, "utf8") : "").matchAll(REMOTE)];
  const [, name = "", written = ""] =
    remotes.find(([, each]: string[]): boolean => each === "origin") ?? remotes[0] ?? [];
  if (written.trim() === "") return null;
  // Git applies `insteadOf`. A full address that it sends to a mirror is still known to others as it is written.
  const isFull = DOMAIN.test(HOST.exec(written)?.[2] ?? "") || path.isAbsolute(written);
  const url = (!isFull && askGit(root, ["remote", "get-url", "--", name])[0]) || written.trim();
  if (/^(?!file:)[^/\\]{2,}:/.test(url)) return normalizeRemote(/^https?:/.test(url) ? url : withoutAlias(url));
  return realPathOf(path.resolve(mainRoot ?? root, url.replace(/^file:\/\/|[\\/]\.git[\\/]?$/g, "")));
}

/** An alias may look like a domain, as `work.github.com` does. A true domain may be sent to a gateway, and then stays. */
function withoutAlias(url: string): string {
  return url.replace(HOST, (_: string, start: string, host: string): string => {
    const real = readSshHostName(host);
    return start + (!DOMAIN.test(host) || host.includes(real.replace(DOMAIN, "")) ? real : host);
  });
}

/**
 * The same for every spelling of one address, and free of the credentials in it. Azure DevOps and Bitbucket Server
 * have one path for HTTPS and another for SSH.
 */
export function normalizeRemote(url: string): string {
  return url
    .toLowerCase()
    .replace(/^([\w+]+:\/\/[^/]*?):\d+(?=\/)/, "$1")
    .replace(/^[\w+]+:\/\//, "")
    .replace(/^[^/]*@|(?:\.git)?\/*$/g, "")
    .replace(/:\/?/, "/")
    .replace(/^(?:www|ssh|altssh)\./, "")
    .replace(/^(?:dev\.azure|vs-ssh\.visualstudio)\.com\/v3(\/.+)\//, "dev.azure.com$1/_git/")
    .replace(/^([\w-]+)\.visualstudio\.com(?:\/defaultcollection)?/, "dev.azure.com/$1")
    .replace(/^([^/]+)(?:\/(?:bitbucket|stash|git))?\/scm(?=(?:\/[^/]+){2}$)/, "$1");
}
