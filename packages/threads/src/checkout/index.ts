export { type Checkout, findCheckout } from "./checkout.ts";
