// Writes api/*.api.md, the public types of each library's entries. With --check, fails if they differ.
import fs from "node:fs";
import path from "node:path";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
  type ExtractorMessage,
} from "@microsoft/api-extractor";
import ts from "typescript";

const SCRATCH = path.resolve(".api");
const REPORTS = path.resolve("api");

interface Entry {
  /** As in `dream-tools`. */
  name: string;
  manifest: string;
  source: string;
}

const entries = fs.readdirSync("packages").flatMap(listEntries);
try {
  writeDeclarations();
  const configs = entries.map(configure);
  const additionalEntryPoints = entries.map(declarationOf);
  let compilerState: CompilerState | undefined;
  for (const config of configs) {
    compilerState ??= CompilerState.create(config, { additionalEntryPoints });
    const localBuild = !process.argv.includes("--check");
    const options = { compilerState, localBuild, printApiReportDiff: !localBuild, messageCallback: skipPreamble };
    if (Extractor.invoke(config, options).succeeded) continue;
    console.error("The public API differs from its report. If that is meant, run `pnpm api` and commit the result.");
    process.exitCode = 1;
  }
} finally {
  fs.rmSync(SCRATCH, { recursive: true, force: true });
}

function listEntries(library: string): Entry[] {
  const manifest = path.resolve("packages", library, "package.json");
  const { exports, private: isPrivate } = JSON.parse(fs.readFileSync(manifest, "utf8"));
  return Object.keys(isPrivate ? {} : exports).map(
    (subpath: string): Entry => ({
      name: path.posix.join(library, subpath).replaceAll("/", "-"),
      manifest,
      source: path.join("packages", library, "src", subpath, "index.ts"),
    }),
  );
}

function declarationOf({ source }: Entry): string {
  return path.join(SCRATCH, source.replace(/\.ts$/, ".d.ts"));
}

function writeDeclarations(): void {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    process.cwd(),
  );
  const overrides = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: process.cwd(),
    outDir: SCRATCH,
  };
  ts.createProgram(
    entries.map(({ source }) => path.resolve(source)),
    { ...options, ...overrides },
  ).emit();
}

function skipPreamble(message: ExtractorMessage): void {
  message.handled = message.logLevel === ExtractorLogLevel.Info;
}

function configure(entry: Entry): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: entry.manifest,
    configObject: {
      projectFolder: SCRATCH,
      mainEntryPointFilePath: declarationOf(entry),
      newlineKind: "lf",
      // With no `paths`, another library's types are named in a report, and spelt out only in their own.
      compiler: { overrideTsconfig: { extends: "../tsconfig.base.json", files: [declarationOf(entry)] } },
      apiReport: {
        enabled: true,
        reportFileName: entry.name,
        reportFolder: REPORTS,
        reportTempFolder: SCRATCH,
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: silent, extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}
