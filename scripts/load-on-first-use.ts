import path from "node:path";
import type { precompileConfig } from "./precompile-config.ts";

/** Large modules that hooks import and seldom call, with the functions that they export. Each is a bundle of its own. */
const MODULES = [
  { name: "hook-redact", source: "packages/threads/src/redact/index.ts", exports: ["redact"] },
  { name: "hook-time", source: "packages/threads/src/time.ts", exports: ["parseIso", "parseTime"] },
];

export const FIRST_USE_ENTRIES = Object.fromEntries(MODULES.map(({ name, source }) => [name, source]));

/** Puts a stub in the place of each such import, so that the module is read and run only when it is first called. */
export const loadOnFirstUse: typeof precompileConfig = {
  name: "load-on-first-use",
  setup(bundler): void {
    const namespace = "first-use";
    bundler.onResolve({ filter: /./, namespace }, ({ path: file }) => ({ path: file, external: true }));
    bundler.onResolve({ filter: /redact|time/ }, ({ kind, resolveDir, path: file }) => {
      const wanted = file === "@botholomew/threads/redact" ? MODULES[0]?.source : path.join(resolveDir, file);
      const found = MODULES.find(({ source }) => path.resolve(source) === path.resolve(wanted ?? ""));
      return found && kind === "import-statement" ? { path: found.name, namespace, sideEffects: false } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace }, ({ path: name }) => {
      const stubOf = (each: string): string =>
        `export const ${each} = (...given) => require("./${name}.cjs").${each}(...given);`;
      return {
        contents: MODULES.find((each) => each.name === name)
          ?.exports.map(stubOf)
          .join("\n"),
      };
    });
  },
};
