// A plugin that is installed from the repository has no built CLI, since none is committed. The first conversation has
// one built from the marketplace's copy of the source, in a process that outlives its hook.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

const SELF = fileURLToPath(import.meta.url);
const LOG = path.join(path.dirname(SELF), "build.log");
/** A build that has not finished by then has failed, and is tried again. */
const LONGEST_MS = 15 * 60_000;

const [command] = process.argv.slice(2);
if (command === "--build") build();
else if (command !== "hook") {
  console.error(`Botholomew is not built yet. A new conversation starts that, and logs to ${LOG}.`);
  process.exitCode = 1;
} else if (JSON.parse(fs.readFileSync(0, "utf8")).hook_event_name === "SessionStart") {
  console.log(JSON.stringify({ systemMessage: startBuild() }));
}

/** @returns {string} What to tell the person. */
function startBuild() {
  const log = fs.statSync(LOG, { throwIfNoEntry: false });
  if (log && Date.now() - log.mtimeMs < LONGEST_MS) return `Botholomew is not built yet. ${LOG} says how it is going.`;
  const output = fs.openSync(LOG, "w");
  spawn(process.execPath, [SELF, "--build"], { detached: true, stdio: ["ignore", output, output] }).unref();
  return log
    ? `Botholomew's build failed, and is being tried again. It logs to ${LOG}.`
    : "Botholomew is building itself, which takes a minute or two. This conversation will be learned from afterwards.";
}

/** @returns {void} */
function build() {
  const scratch = fs.mkdtempSync(path.join(path.dirname(SELF), "build-"));
  try {
    const filter = (/** @type {string} */ file) => !/^(?:node_modules|\.git|build-\w{6})$/.test(path.basename(file));
    const source = findSource();
    for (const name of fs.readdirSync(source).filter((each) => each !== "plugin"))
      fs.cpSync(path.join(source, name), path.join(scratch, name), { recursive: true, filter });
    execFileSync(process.execPath, ["scripts/prepare.mjs"], { cwd: scratch, stdio: "inherit" });
    fs.renameSync(path.join(scratch, "plugin", "cli"), path.join(path.dirname(SELF), "cli"));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** @returns {string} The repository that this plugin is in, or that Claude Code copied it from. */
function findSource() {
  const around = path.dirname(path.dirname(SELF));
  if (fs.existsSync(path.join(around, "scripts", "prepare.mjs"))) return around;
  const home = process.env.CLAUDE_CONFIG_DIR || path.join(os.homedir(), ".claude");
  const marketplaces = JSON.parse(fs.readFileSync(path.join(home, "plugins", "known_marketplaces.json"), "utf8"));
  return marketplaces.botholomew.installLocation;
}
