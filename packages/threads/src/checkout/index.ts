export { type Checkout, findCheckout } from "./checkout.ts";
export { readRemote } from "./remote.ts";
