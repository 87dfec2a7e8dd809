import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Options } from "tsup";
import { type Apart, loadOnFirstUse } from "./load-on-first-use.ts";
import { precompileConfig } from "./precompile-config.ts";

/** What only some hooks use, and all would have to parse. Each is loaded with `import()` or `require`. */
const SELDOM = {
  "hook-start": "apps/cli/src/hooks/on-start.ts",
  "hook-prompt": "apps/cli/src/hooks/on-prompt.ts",
  "hook-failure": "apps/cli/src/hooks/on-failure.ts",
  "hook-written": "apps/cli/src/hooks/on-written.ts",
  "hook-end": "apps/cli/src/hooks/on-end.ts",
  "hook-hold": "apps/cli/src/hooks/hold.ts",
  "hook-own": "apps/cli/src/hooks/own-commands.ts",
  "hook-guards": "apps/cli/src/hooks/guard-refresh.ts",
  "hook-unregistered": "apps/cli/src/hooks/unregistered.ts",
  "hook-team": "packages/dream/src/project/team/format.ts",
  "hook-edited": "packages/dream/src/memories/edited-away.ts",
  "hook-lessons": "packages/dream/src/memories/for-failure.ts",
  "hook-fixes": "packages/dream/src/memories/passages/failures.ts",
  "hook-left-off": "packages/dream/src/memories/passages/left-off.ts",
  "hook-postgres": "packages/knowledge/src/postgres/open.ts",
  "hook-embedder": "apps/cli/src/embedder.ts",
};

/** Together these are larger than all the rest of the CLI, and most commands use none. */
const LARGE: Apart[] = [
  library("@anthropic-ai/sdk", "packages/dream"),
  library("openai", "packages/dream"),
  library("wink-nlp", "packages/dream"),
  library("wink-eng-lite-web-model", "packages/dream"),
  library("chrono-node/en", "packages/dream"),
  library("pg", "packages/knowledge"),
  library("undici", "apps/cli"),
  library("@huggingface/tokenizers", "packages/embed"),
  library("@secretlint/secretlint-rule-preset-recommend", "packages/threads", ["rules"]),
  library("luxon", "packages/threads", ["DateTime"]),
  library("execa", "apps/cli", ["execa"]),
  library("yaml", "packages/dream", ["parseDocument", "parse", "stringify"]),
  library("unbash", "packages/base", ["forEachChild", "parse"]),
  library("ajv", "packages/dream", ["Ajv"]),
  library("@eslint-community/regexpp", "packages/threads", ["RegExpParser"]),
  library("diff", "packages/dream"),
  library("tar-stream", "apps/cli"),
  own("weights", "packages/dream/src/engines/local/classifier/weights.json"),
  own("stemmers", "packages/base/src/stemmers.cjs"),
  own("mcp-server", "apps/cli/src/mcp/server.ts"),
];

/** Hooks import this, and seldom call it. */
const REDACTION: Apart = {
  ...own("hook-redact", "packages/threads/src/redact/index.ts"),
  specifier: "@botholomew/threads/redact",
  exports: ["redact"],
};

function own(name: string, file: string): Apart {
  return { name, source: path.resolve(file) };
}

function library(specifier: string, importer: string, exports?: string[]): Apart {
  const source = createRequire(path.resolve(importer, "package.json")).resolve(specifier);
  return { name: `library-${specifier.match(/\w+/g)?.slice(-3).join("-")}`, specifier, source, exports };
}

function entriesOf(modules: Apart[]): Record<string, string> {
  return Object.fromEntries(modules.map(({ name, source }) => [name, source]));
}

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

/** Each command's handler is left to a bundle named for its file, of which only the searches' are built. */
const loadHandlersApart: typeof precompileConfig = {
  name: "load-handlers-apart",
  setup: (bundler): void =>
    bundler.onResolve({ filter: /^\./ }, ({ kind, path: file }) =>
      kind === "dynamic-import" && file !== "./proxy-agent.ts"
        ? { path: `./command-${path.basename(file, ".ts")}.cjs`, external: true }
        : undefined,
    ),
};

/** V8 reads JSON several times faster than it compiles the same data as code. */
const parseWeights: typeof precompileConfig = {
  name: "parse-weights",
  setup: (bundler): void =>
    bundler.onLoad({ filter: /weights\.json$/ }, ({ path: file }) => ({
      contents: `module.exports = JSON.parse(${JSON.stringify(readFileSync(file, "utf8"))});`,
    })),
};

/** Gives each bundle the form that apps/cli/src/load-bundle.ts runs: a function, and then its hash. */
const wrapForLoader: NonNullable<Options["plugins"]>[number] = {
  name: "wrap-for-loader",
  renderChunk: (code) => ({
    code: `(function (exports, require, module, __filename, __dirname) {${code}\n})\n// ${createHash("sha256").update(code).digest("hex").slice(0, 16)}\n`,
  }),
};

const COMMON_JS: Options = {
  config: false,
  tsconfig: "tsconfig.json",
  format: "cjs",
  target: "node20",
  // A profile needs the functions' names.
  minify: !process.env.PROFILE,
  silent: true,
  inject: ["scripts/file-url.js"],
  removeNodeProtocol: false,
  noExternal: [/^(?!pg-native$)/],
  external: ["pg-native"],
  esbuildOptions(options): void {
    // `require` is quicker than starting Node's loader of ES modules.
    options.supported = { "dynamic-import": false };
    options.alias = { "string-width": "./apps/cli/src/terminal/help-width.ts" };
  },
};

/** What Node itself starts. `dist/package.json` makes their `.js` CommonJS. */
export const STARTED: Options = {
  ...COMMON_JS,
  entry: { botholomew: "apps/cli/src/main.ts", "index-worker": "packages/threads/src/index-worker.ts" },
  outExtension: () => ({ js: ".js" }),
};

/** Every command. A module in it is run only when it is first imported. */
export const CLI: Options = {
  ...COMMON_JS,
  entry: { cli: "apps/cli/src/cli.ts", ...entriesOf(LARGE) },
  plugins: [wrapForLoader],
  esbuildPlugins: [precompileConfig, loadOnFirstUse(LARGE), parseWeights],
};

/** The parser of arguments alone, for `thread search` and `recall`: they take less time than loading the whole CLI would. */
export const PARSER: Options = {
  ...CLI,
  entry: { parser: "apps/cli/src/cli.ts" },
  esbuildPlugins: [loadOnFirstUse(LARGE), loadHandlersApart],
};

/** The hooks and those two commands again, each with only the code that it reaches. */
export const QUICK: Options = {
  ...COMMON_JS,
  entry: {
    hook: "apps/cli/src/hooks/hook.ts",
    "command-search": "apps/cli/src/commands/thread/search.ts",
    "command-recall": "apps/cli/src/commands/recall/recall.ts",
    ...SELDOM,
    ...entriesOf([REDACTION]),
  },
  plugins: [wrapForLoader],
  esbuildPlugins: [precompileConfig, loadOnFirstUse([...LARGE, REDACTION]), loadSeldomApart],
};
