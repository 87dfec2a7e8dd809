import { writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "tsup";
import { loadOnFirstUse, SEARCHES, SELDOM_CALLED } from "./load-on-first-use.ts";
import { precompileConfig } from "./precompile-config.ts";

/** What only some hooks use, and all would have to parse. Each is loaded with `import()` or `require`. */
const SELDOM = {
  "hook-start": "apps/cli/src/hooks/on-start.ts",
  "hook-prompt": "apps/cli/src/hooks/on-prompt.ts",
  "hook-failure": "apps/cli/src/hooks/on-failure.ts",
  "hook-written": "apps/cli/src/hooks/on-written.ts",
  "hook-end": "apps/cli/src/hooks/on-end.ts",
  "hook-hold": "apps/cli/src/hooks/hold.ts",
  "hook-guards": "apps/cli/src/hooks/guard-refresh.ts",
  "hook-unregistered": "apps/cli/src/hooks/unregistered.ts",
  "hook-team": "packages/dream/src/project/team/format.ts",
  "hook-lessons": "packages/dream/src/memories/for-failure.ts",
  "hook-fixes": "packages/dream/src/memories/passages/failures.ts",
  "hook-left-off": "packages/dream/src/memories/passages/left-off.ts",
  "hook-postgres": "packages/knowledge/src/postgres/open.ts",
  "hook-stemmers": "packages/base/src/stemmers.cjs",
  "hook-embedder": "apps/cli/src/embedder.ts",
};

const loadSeldomApart: typeof precompileConfig = {
  name: "load-seldom-apart",
  setup(bundler): void {
    bundler.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path: file }) => {
      const found = Object.entries(SELDOM).find(
        ([, source]) => path.resolve(source) === path.resolve(resolveDir, file),
      );
      return found && ["dynamic-import", "require-call"].includes(kind)
        ? { path: `./${found[0]}.cjs`, external: true }
        : undefined;
    });
  },
};

/**
 * Writes the hooks again as one CommonJS file, `dist/hook.cjs`, which `main.ts` prefers. Loading the same code as the
 * CLI's twenty shared ES modules would take as long as all the rest of a hook's work.
 */
export function bundleHook(): Promise<void> {
  return build({
    config: false,
    entry: {
      hook: "apps/cli/src/hooks/hook.ts",
      ...SELDOM,
      ...Object.fromEntries([...SELDOM_CALLED, ...SEARCHES].map(({ name, source }) => [name, source])),
    },
    tsconfig: "tsconfig.json",
    format: "cjs",
    target: "node20",
    minify: true,
    silent: true,
    shims: true,
    removeNodeProtocol: false,
    noExternal: [/^(?!pg-native$)/],
    external: ["pg-native"],
    esbuildOptions(options): void {
      // `require` is quicker than starting Node's loader of ES modules.
      options.supported = { "dynamic-import": false };
    },
    esbuildPlugins: [precompileConfig, loadOnFirstUse(SELDOM_CALLED), loadSeldomApart],
  });
}

/** Writes `dist/botholomew.js` as CommonJS, which makes every `.js` file in that folder so. */
export async function bundleMain(): Promise<void> {
  const loadCliApart: typeof precompileConfig = {
    name: "load-cli-apart",
    setup: (bundler): void =>
      bundler.onResolve({ filter: /^\.\/(?:cli\.ts|hooks\/hook\.ts)$/ }, ({ path: file }) => ({
        path: file === "./cli.ts" ? "./cli.mjs" : "./hook.cjs",
        external: true,
      })),
  };
  await build({
    config: false,
    entry: { botholomew: "apps/cli/src/main.ts" },
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    target: "node20",
    silent: true,
    esbuildPlugins: [loadCliApart],
  });
  await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
  await writeFile("dist/index-worker.js", 'import("./index-worker.mjs");\n');
}
