import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { realPathOf } from "@botholomew/base";
import type { Checkout } from "./checkout.ts";

const REMOTE = /^\s*\[remote "([^"\n]*)"\][^[]*?^\s*url\s*=\s*"?([^"\r\n]*)/gim;

/**
 * Where the repository came from: `origin`, or else its first remote. The others do not count, since unrelated
 * repositories may all name the template that they were made from. A folder is given as an absolute path.
 */
export function readRemote({ commonDir, root, mainRoot }: Checkout): string | null {
  const file = path.join(commonDir, "config");
  const remotes = [...(existsSync(file) ? readFileSync(file, "utf8") : "").matchAll(REMOTE)];
  const url = (remotes.find(([, name]: string[]): boolean => name === "origin") ?? remotes[0])?.[2]?.trim();
  if (!url) return null;
  if (/^(?!file:)[^/\\]{2,}:/.test(url)) return normalizeRemote(url);
  return realPathOf(path.resolve(mainRoot ?? root, url.replace(/^file:\/\/|[\\/]\.git[\\/]?$/g, "")));
}

/** The same for every spelling of one address, and free of the credentials in it. Azure's path differs over SSH. */
export function normalizeRemote(url: string): string {
  return url
    .replace(/^([\w+]+:\/\/[^/]*?):\d+(?=\/)/, "$1")
    .replace(/^[\w+]+:\/\//, "")
    .replace(/^[^/]*@|(?:\.git)?\/*$/g, "")
    .replace(/:\/?/, "/")
    .replace(/^(?:www|ssh)\./i, "")
    .replace(/^(dev\.azure\.com)\/v3(\/.+)\//, "$1$2/_git/")
    .toLowerCase();
}
