import { existsSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import type { Checkout } from "../core/plan.ts";

export function checkoutOf(dir: string): Checkout {
  return { host: hostname(), dir: realpathSync(dir) };
}

/** A container's name changes from run to run, so the same path is enough. So is a folder here that has been renamed. */
export function isCheckout(checkout: Checkout | undefined, dir: string): boolean {
  const here = checkoutOf(dir);
  return !checkout || checkout.dir === here.dir || (checkout.host === here.host && !existsSync(checkout.dir));
}
