import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findCheckout } from "@botholomew/threads/checkout";
import { afterAll, expect, test } from "@jest/globals";
import { normalizeRemote } from "../src/checkout/remote.ts";

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "checkout-")));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

/** A repository in `main`, with worktrees in `one` and `two`. */
function repository() {
  const top = fs.mkdtempSync(path.join(scratch, "case-"));
  const at = (name) => path.join(top, name);
  const env = { PATH: process.env.PATH, HOME: top };
  const git = (dir, ...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd: at(dir),
      env,
      stdio: "pipe",
    });
  git(".", "init", "main");
  git("main", "commit", "--allow-empty", "-m", "First");
  for (const name of ["one", "two"]) git("main", "worktree", "add", at(name));
  return { at, git };
}

test("every worktree leads to the same repository, from a subfolder or through a link", () => {
  const { at } = repository();
  fs.mkdirSync(at("two/src"));
  fs.symlinkSync(at("two/src"), at("link"));
  const shared = { commonDir: at("main/.git"), mainRoot: at("main") };
  expect(findCheckout(at("main"))).toMatchObject({ ...shared, root: at("main"), isLinked: false });
  expect(findCheckout(at("link"))).toMatchObject({ ...shared, root: at("two"), isLinked: true });
  expect(findCheckout(at("link")).listRoots()).toEqual(["main", "one", "two"].map(at));
});

test("a deleted worktree is still listed, but not one whose place another repository took", () => {
  const { at, git } = repository();
  for (const name of ["one", "two"]) fs.rmSync(at(name), { recursive: true });
  git(".", "init", "two");
  expect(findCheckout(at("main")).listRoots()).toEqual(["main", "one"].map(at));
});

test("a renamed repository keeps its worktrees, though they no longer lead back to it", () => {
  const { at } = repository();
  fs.renameSync(at("main"), at("moved"));
  expect(findCheckout(at("moved")).listRoots()).toEqual(["moved", "one", "two"].map(at));
  expect(findCheckout(at("one"))).toBeNull();
});

test("a bare repository has no main worktree", () => {
  const { at, git } = repository();
  git(".", "clone", "--bare", "main", "bare.git");
  git("bare.git", "worktree", "add", at("three"));
  const checkout = findCheckout(at("three"));
  expect([checkout.mainRoot, checkout.listRoots()]).toEqual([null, [at("three")]]);
});

test.each([
  "git@git.example.test:Acme/shop.git",
  "ssh://git@git.example.test:2222/acme/shop",
  "https://ann:token@git.example.test/acme/shop.git/",
  "git.example.test:/acme/shop",
  "https://git.example.test/scm/acme/shop.git",
  "https://git.example.test/bitbucket/scm/ACME/shop.git",
])("%s is one spelling of a remote", (url) => {
  expect(normalizeRemote(url)).toBe("git.example.test/acme/shop");
});

test.each([
  "git@ssh.dev.azure.com:v3/acme/retail/shop",
  "acme@vs-ssh.visualstudio.com:v3/acme/retail/shop",
  "https://acme.visualstudio.com/DefaultCollection/retail/_git/shop",
])("%s is another path of a remote on Azure DevOps", (url) => {
  expect(normalizeRemote(url)).toBe(normalizeRemote("https://acme@dev.azure.com/acme/retail/_git/shop"));
});
