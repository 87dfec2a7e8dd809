import { build } from "tsup";
import { precompileConfig } from "./precompile-config.ts";

/**
 * Writes the hooks again as one CommonJS file, `dist/hook.cjs`, which `main.ts` prefers. Loading the same code as the
 * CLI's twenty shared ES modules would take as long as all the rest of a hook's work.
 */
export function bundleHook(): Promise<void> {
  return build({
    config: false,
    entry: { hook: "apps/cli/src/hooks/entry.ts" },
    tsconfig: "tsconfig.json",
    format: "cjs",
    target: "node20",
    minify: true,
    silent: true,
    shims: true,
    removeNodeProtocol: false,
    noExternal: [/^(?!pg-native$)/],
    external: ["pg-native"],
    esbuildPlugins: [precompileConfig],
  });
}
