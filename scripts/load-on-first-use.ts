import path from "node:path";
import type { precompileConfig } from "./precompile-config.ts";

/** A module that is built as a CommonJS bundle of its own, with the functions that it exports. */
interface Apart {
  name: string;
  source: string;
  exports: string[];
}

/** Large modules that hooks import and seldom call. */
export const SELDOM_CALLED: Apart[] = [
  { name: "hook-redact", source: "packages/threads/src/redact/index.ts", exports: ["redact"] },
  { name: "hook-time", source: "packages/threads/src/time.ts", exports: ["parseIso", "parseTime"] },
];

/** Puts stubs in the place of each of the modules, so that its bundle is read and run only when one is first called. */
export function loadOnFirstUse(modules: Apart[]): typeof precompileConfig {
  const namespace = "first-use";
  return {
    name: namespace,
    setup(bundler): void {
      bundler.onResolve({ filter: /./, namespace }, ({ path: file }) => ({ path: file, external: true }));
      bundler.onResolve({ filter: /^(?:\.|@botholomew\/)/ }, ({ kind, resolveDir, path: file }) => {
        const inPackage = file.replace(/^@botholomew\/(\w+)\/(\w+)$/, "packages/$1/src/$2/index.ts");
        const wanted = inPackage === file ? path.resolve(resolveDir, file) : path.resolve(inPackage);
        const found =
          kind === "entry-point" ? undefined : modules.find(({ source }) => path.resolve(source) === wanted);
        return found && { path: found.name, namespace, sideEffects: false };
      });
      bundler.onLoad({ filter: /./, namespace }, ({ path: name }) => {
        const stubOf = (each: string): string =>
          `export const ${each} = (...given) => require("./${name}.cjs").${each}(...given);`;
        return {
          contents: modules
            .find((each) => each.name === name)
            ?.exports.map(stubOf)
            .join("\n"),
        };
      });
    },
  };
}
