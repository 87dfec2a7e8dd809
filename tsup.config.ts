import { cp, rm, writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { bundleHook, bundleMain } from "./scripts/bundle-hook.ts";
import { loadOnFirstUse, SEARCHES } from "./scripts/load-on-first-use.ts";
import { precompileConfig } from "./scripts/precompile-config.ts";

/** The CLI ships as one bundle with no runtime dependencies, split so that each command loads only what it uses. */
export default defineConfig({
  entry: { cli: "apps/cli/src/cli.ts", "index-worker": "packages/threads/src/index-worker.ts" },
  tsconfig: "tsconfig.json",
  format: "esm",
  outExtension: () => ({ js: ".mjs" }),
  target: "node20",
  splitting: true,
  minifyWhitespace: true,
  clean: true,
  silent: true,
  shims: true,
  removeNodeProtocol: false,
  noExternal: [/^(?!pg-native$)/],
  external: ["pg-native"],
  esbuildPlugins: [precompileConfig, loadOnFirstUse(SEARCHES)],
  esbuildOptions(options): void {
    options.alias = { "string-width": "./apps/cli/src/terminal/help-width.ts" };
  },
  // Bundled CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  async onSuccess(): Promise<void> {
    await bundleHook();
    await bundleMain();
    // The SQLite driver looks for its native binaries one folder above its code.
    await cp("packages/knowledge/node_modules/@photostructure/sqlite/prebuilds", "prebuilds", { recursive: true });
    // Claude Code copies only the plugin's own folder, so the CLI goes in there too.
    await rm("plugin/cli", { recursive: true, force: true });
    for (const folder of ["dist", "prebuilds"]) await cp(folder, `plugin/cli/${folder}`, { recursive: true });
    await writeFile("plugin/cli/package.json", '{ "type": "module" }\n');
  },
});
