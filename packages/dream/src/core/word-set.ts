export { wordSet } from "@botholomew/base";
