// What `import.meta.url` becomes in a CommonJS bundle. tsup's own stand-in fails in a folder whose name holds # or %.
import { pathToFileURL } from "node:url";

const url = /* @__PURE__ */ fileUrl();

function fileUrl() {
  return pathToFileURL(__filename).href;
}

export { url as "import.meta.url" };
