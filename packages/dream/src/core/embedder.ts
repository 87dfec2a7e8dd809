export { dot, type Embedder } from "@botholomew/base";
