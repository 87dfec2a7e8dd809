const DREAM = "^packages/dream/src";

/** What each folder of `dream` may import, besides itself and `domain/`. */
const MAY_IMPORT = {
  domain: [],
  project: [],
  verify: [],
  render: [],
  signals: [],
  recall: ["project", "signals"],
  distill: ["project", "recall", "verify"],
  plan: ["project", "verify", "render"],
  apply: ["project", "render"],
  tools: ["render"],
  engines: ["tools", "render"],
  memories: ["project", "render", "signals"],
  operations: ["project", "verify", "render", "signals", "recall", "distill", "plan", "apply", "tools", "engines"],
  testing: ["tools", "engines"],
};

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
      name: `dream-${folder}-imports`,
      severity: "error",
      // `tools/index.ts` is an entry of the package, as `index.ts` is.
      from: { path: `${DREAM}/${folder}/`, pathNot: `${DREAM}/tools/index.ts` },
      to: { path: `${DREAM}/`, pathNot: `${DREAM}/(${[folder, "domain", ...others].join("|")})/` },
    })),
    {
      name: "dream-unknown-folder",
      severity: "error",
      from: {},
      to: { path: `${DREAM}/`, pathNot: `${DREAM}/(index\\.ts$|(${Object.keys(MAY_IMPORT).join("|")})/)` },
    },
    {
      name: "stores-stand-alone",
      severity: "error",
      from: { path: "^packages/(threads|knowledge|prompts)/" },
      to: { path: "^(packages|apps)/", pathNot: "^packages/$1/" },
    },
  ],
  options: {
    exclude: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    // Counts imports of types too.
    tsPreCompilationDeps: true,
  },
};
