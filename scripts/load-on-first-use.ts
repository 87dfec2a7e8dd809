import path from "node:path";
import type { precompileConfig } from "./precompile-config.ts";

/** A module that is built as a bundle of its own, with this name. */
export interface Apart {
  name: string;
  /** The name by which other packages import it. */
  specifier?: string;
  /** The file to bundle. */
  source: string;
  /** With these, it is not loaded until one is used. Without, it is loaded with the module that imports it. */
  exports?: string[];
}

/** Leaves each of the modules out of a bundle, so that only a command which uses one has to read it. */
export function loadOnFirstUse(modules: Apart[]): typeof precompileConfig {
  const namespace = "first-use";
  return {
    name: namespace,
    setup(bundler): void {
      bundler.onResolve({ filter: /./, namespace }, ({ path: file }) => ({ path: file, external: true }));
      bundler.onResolve({ filter: /./ }, ({ kind, importer, resolveDir, path: file }) => {
        if (kind === "entry-point" || importer.includes("node_modules")) return undefined;
        const found = modules.find(
          ({ specifier, source }) => specifier === file || source === path.resolve(resolveDir, file),
        );
        return found && { path: found.name, namespace, sideEffects: false };
      });
      bundler.onLoad({ filter: /./, namespace }, ({ path: name }) => {
        const load = `require("./${name}.cjs")`;
        const getters = modules
          .find((each) => each.name === name)
          ?.exports?.map((each) => `get ${each}() { return ${load}.${each}; }`);
        return { contents: `module.exports = ${getters ? `{ ${getters} }` : load};` };
      });
    },
  };
}
