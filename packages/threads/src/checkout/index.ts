export { type Checkout, findCheckout, listWorktreeFolders, readBranch } from "./checkout.ts";
export { readRemote } from "./remote.ts";
