import { _, Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import type { Options } from "tsup";
import { SCHEMAS } from "../apps/cli/src/config/schemas.ts";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Replaces the config's `validate.ts` with the code that ajv compiles from its schemas, which needs no ajv to run. */
export const precompileConfig: Plugin = {
  name: "precompile-config",
  setup(build): void {
    build.onLoad({ filter: /cli[\\/]src[\\/]config[\\/]validate\.ts$/ }, () => ({ contents: renderValidators() }));
  },
};

function renderValidators(): string {
  const ajv = new Ajv({
    schemas: SCHEMAS,
    formats: { url: URL.canParse },
    messages: false,
    code: { source: true, formats: _`({ url: URL.canParse })` },
  });
  const names = Object.fromEntries(Object.keys(SCHEMAS).map((name) => [name, name]));
  return `const exports = {}; ${standalone(ajv, names)}
    export const accepts = (name, value) => exports[name](value);`;
}
