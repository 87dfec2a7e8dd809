import { cp, rm, writeFile } from "node:fs/promises";
import { build, defineConfig } from "tsup";
import { CLI, PARSER, QUICK, STARTED } from "./scripts/bundle.ts";

/** The CLI ships as bundles, with no runtime dependencies. */
export default defineConfig({
  ...STARTED,
  clean: true,
  async onSuccess(): Promise<void> {
    await Promise.all([CLI, PARSER, QUICK].map(build));
    await writeFile("dist/package.json", '{ "type": "commonjs" }\n');
    // The SQLite driver looks for its native binaries one folder above its code.
    await cp("packages/knowledge/node_modules/@photostructure/sqlite/prebuilds", "prebuilds", { recursive: true });
    // Claude Code copies only the plugin's own folder, so the CLI goes in there too.
    await rm("plugin/cli", { recursive: true, force: true });
    for (const folder of ["dist", "prebuilds"]) await cp(folder, `plugin/cli/${folder}`, { recursive: true });
    await writeFile("plugin/cli/package.json", '{ "type": "module" }\n');
  },
});
