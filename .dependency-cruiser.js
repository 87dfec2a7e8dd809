const DREAM = "^packages/dream/src";

/** The folders of `dream`. Each imports only from those before it. */
const FOLDERS = [
  ...["core"],
  ...["project", "signals", "verify"],
  ...["publish", "guards"],
  ...["apply"],
  ...["recall", "report", "distill"],
  ...["memories", "remember", "review", "undo", "forget", "restore"],
  ...["tools"],
  ...["engines", "testing"],
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...FOLDERS.map((folder, index) => ({
      name: `dream-${folder}-imports`,
      severity: "error",
      // `tools/index.ts` is an entry of the package, as `index.ts` is.
      from: { path: `${DREAM}/${folder}/`, pathNot: `${DREAM}/tools/index.ts` },
      to: { path: `${DREAM}/`, pathNot: `${DREAM}/(${FOLDERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "dream-unknown-folder",
      severity: "error",
      from: {},
      to: { path: `${DREAM}/`, pathNot: `${DREAM}/((index|dream)\\.ts$|(internal|${FOLDERS.join("|")})/)` },
    },
    {
      name: "stores-stand-alone",
      severity: "error",
      from: { path: "^packages/(threads|knowledge|prompts)/" },
      to: { path: "^(packages|apps)/", pathNot: "^packages/($1|base)/" },
    },
  ],
  options: {
    exclude: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    // Counts imports of types too.
    tsPreCompilationDeps: true,
  },
};
