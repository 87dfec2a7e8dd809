import fs from "node:fs";
import path from "node:path";
import { Script } from "node:vm";

/** A cache made after heap.ts has changed a flag would not fit the next process, and a server may never exit in good order. */
const SAVE_AFTER_MS = 900;

const modules = new Map<string, { exports: unknown }>();
const unsaved = new Map<string, Script>();

/**
 * `require` for the bundles beside this file, with V8's code cache, which Node 20 keeps for no program. Compiling would
 * otherwise be most of a quick command's time. A cache holds only what its first run compiled, so each `job` has its own.
 * It lies with the code, so it is trusted as far as that is, and where that folder is read-only there is none.
 */
export function loadBundle<T>(name: string, job: string): T {
  if (!/^\.\/[\w-]+\.cjs$/.test(name)) return require(name);
  const file = path.join(__dirname, name);
  let module = modules.get(file);
  if (!module) {
    module = { exports: {} };
    modules.set(file, module);
    const load = Object.assign((wanted: string): unknown => loadBundle(wanted, job), require);
    compile(file, job).runInThisContext()(module.exports, load, module, file, __dirname);
  }
  return module.exports as T;
}

function compile(file: string, job: string): Script {
  const source = fs.readFileSync(file, "utf8");
  // V8 checks its own version, but of the source only the length. The build ends each bundle with its hash.
  const cache = path.join(__dirname, "compiled", `${path.basename(file, ".cjs")}-${job}-${source.slice(-17, -1)}`);
  const cachedData = attempt(() => fs.readFileSync(cache));
  const script = new Script(source, { filename: file, cachedData });
  if (cachedData && !script.cachedDataRejected) return script;
  if (unsaved.size === 0) {
    process.once("exit", save);
    setTimeout(save, SAVE_AFTER_MS).unref();
  }
  unsaved.set(cache, script);
  return script;
}

function save(): void {
  for (const [cache, script] of unsaved) {
    attempt((): void => {
      fs.mkdirSync(path.dirname(cache), { recursive: true, mode: 0o755 });
      const draft = `${cache}.${process.pid}`;
      fs.accessSync(path.dirname(cache), fs.constants.W_OK);
      fs.writeFileSync(draft, script.createCachedData(), { flush: true, mode: 0o644 });
      fs.renameSync(draft, cache);
    });
  }
  unsaved.clear();
}

/** A cache that cannot be read or written costs only time. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
