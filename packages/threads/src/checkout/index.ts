export { type Checkout, findCheckout, readBranch } from "./checkout.ts";
export { readRemote } from "./remote.ts";
