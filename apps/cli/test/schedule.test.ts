import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { execa } from "execa";
import { converse } from "./conversation.ts";
import { fakeProgram, testWith } from "./programs.ts";
import { repository } from "./repository.ts";
import { sandbox } from "./sandbox.ts";

const AWKWARD = `my 100% "real" $HOME's \\\\ \\% <é> & co`;
const ALL_MODES = {
  dream_schedule: "*/30 3 * * mon-fri",
  dream_reflect_schedule: "5 4 * * 7",
  dream_organize_schedule: "10 5 1,15 jan sat",
};

/** A project whose `crontab` is a script that keeps its table in a file. */
function project(config = {}, name = "project") {
  const box = sandbox({ "config/config.json": config }, { name });
  const table = path.join(box.root, "crontab");
  fakeProgram(
    box,
    "crontab",
    `if [ -n "$BROKEN" ] && [ "$1" = "$BROKEN" ]; then echo "permission denied" >&2; exit 1; fi
     if [ "$1" = - ]; then exec cat >"${table}"; fi
     if [ -f "${table}" ]; then exec cat "${table}"; fi
     echo "no crontab for you" >&2; exit 1`,
  );
  return { ...box, table, config: () => JSON.parse(box.read("config/config.json")) };
}

async function saveFiles(box, format) {
  const { files } = await box.json(["dream", "schedule", "--format", format]);
  return files.map((file) => {
    const saved = path.join(box.root, path.basename(file.path));
    fs.writeFileSync(saved, file.content);
    return saved;
  });
}

test.each([
  ["as cron passes it on", (command) => command.split(/(?<!\\)%/)[0].replace(/\\([%\\])/g, "$1")],
  ["as printed", (command) => command],
])("the cron line, %s, dreams with no environment from an awkward folder", async (_, pass) => {
  const box = project({ dream_enabled: true }, AWKWARD);
  await converse(box.dir, "Always use pnpm, never npm.");
  const { stdout: line } = await box.run(["dream", "schedule"]);
  expect(line).toMatch(/^0 3 \* \* \* [^\n]+$/);
  await execa("env", ["-i", "/bin/sh", "-c", pass(line.slice("0 3 * * * ".length))], { cwd: "/" });
  expect(await box.json(["knowledge", "search", "pnpm"])).not.toEqual([]);
});

test("installing and removing are repeatable, switch dream_enabled, and leave other lines byte for byte", async () => {
  const box = project({ ...ALL_MODES, other: "kept" }, "é 5%");
  const foreign = Buffer.from("MAILTO=me\n\n# caf\xe9\n1 1 * * * other # botholomew-0123456789\n", "latin1");
  fs.writeFileSync(box.table, foreign);
  await box.json(["dream", "schedule", "--install"]);
  fs.appendFileSync(box.table, "# later\n");
  const installed = fs.readFileSync(box.table);
  const { stdout: lines } = await box.run(["dream", "schedule"]);
  expect(lines).toMatch(/^\*\/30 3 \* \* mon-fri .*\n5 4 \* \* 0 .*--mode reflect.*\n10 5 1,15 1 6 .*--mode organize/);
  expect(installed).toEqual(Buffer.concat([foreign, Buffer.from(`${lines}\n# later\n`)]));
  await box.json(["dream", "schedule", "--install"]);
  expect(fs.readFileSync(box.table)).toEqual(installed);
  expect(box.config()).toMatchObject({ dream_enabled: true, other: "kept" });

  expect(await box.json(["dream", "schedule", "--remove"])).toEqual({ removed: 3, enabled: false });
  expect(await box.json(["dream", "schedule", "--remove"])).toEqual({ removed: 0, enabled: false });
  expect(fs.readFileSync(box.table)).toEqual(Buffer.concat([foreign, Buffer.from("# later\n")]));
  expect(box.config().dream_enabled).toBe(false);
});

test("a first crontab is created, and a changed schedule replaces the old lines", async () => {
  const box = project(ALL_MODES);
  await box.json(["dream", "schedule", "--install"]);
  box.write("config/config.json", { dream_schedule: "@daily" });
  await box.json(["dream", "schedule", "--install"]);
  expect(box.read(box.table)).toMatch(/^0 0 \* \* \* [^\n]+\n$/);
});

test.each(["-l", "-"])("when `crontab %s` fails, nothing changes", async (BROKEN) => {
  const box = project();
  box.write(box.table, "# mine\n");
  const { exitCode, stderr } = await box.run(["dream", "schedule", "--install"], { env: { BROKEN } });
  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringContaining("permission denied") });
  expect([box.read(box.table), box.config()]).toEqual(["# mine\n", {}]);
});

test("it warns of what the job will lack, and writes no secret", async () => {
  const box = project({ dream_reflect_schedule: "0 3 * * 0" });
  const env = { ANTHROPIC_API_KEY: "fake-key", BOTHOLOMEW_KNOWLEDGE_URL: "postgres://me:fake-password@127.0.0.1/db" };
  const { stdout, stderr } = await box.run(["dream", "schedule", "--install"], { env });
  expect(stderr).toMatch(/same minute.*not have BOTHOLOMEW_KNOWLEDGE_URL.*not have ANTHROPIC_API_KEY/s);
  expect(stdout + stderr + box.read(box.table)).not.toContain("fake-");
  box.write(path.join(box.home, "config.json"), { anthropic_api_key: "fake-key" });
  expect((await box.run(["dream", "schedule"], { env })).stderr).not.toContain("ANTHROPIC_API_KEY");
});

test.each([
  "nightly",
  "0 3 * *",
  "0 0 3 * * *",
  "0 25 * * *",
  "0 3 L * *",
  "0 3 30 2 *",
  "@reboot",
  "0 3 * * *\nreboot",
])("the schedule %j is refused by its key", async (dream_schedule) => {
  const box = project({ dream_schedule });
  const { exitCode, stderr } = await box.run(["dream", "schedule", "--install"]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringContaining("dream_schedule is") });
  expect(box.exists(box.table)).toBe(false);
});

test("--install is for cron only, and says so when there is no cron", async () => {
  const box = project();
  expect((await box.run(["dream", "schedule", "--install", "--format", "systemd"])).exitCode).toBe(2);
  expect((await box.run(["dream", "schedule", "--install", "--remove"])).exitCode).toBe(2);
  const { stderr } = await box.run(["dream", "schedule", "--install"], { env: { PATH: box.dir } });
  expect(stderr).toContain("no `crontab` program");
});

testWith("systemd-analyze", "systemd accepts the units, and a day and a weekday mean either", async () => {
  const box = project(ALL_MODES, AWKWARD);
  const units = await saveFiles(box, "systemd");
  const { all } = await execa("systemd-analyze", ["verify", ...units], { all: true });
  expect(all).not.toContain("botholomew");
  expect(units.flatMap((unit) => box.read(unit).match(/(?<=OnCalendar=).*/g) ?? [])).toEqual([
    "Mon,Tue,Wed,Thu,Fri *-*-* 03:00,30:00",
    "Sun *-*-* 04:05:00",
    "*-1-1,15 05:10:00",
    "Sat *-1-* 05:10:00",
  ]);
});

testWith("python3", "the launchd agents are property lists with the exact folder and times", async () => {
  const box = project(ALL_MODES, AWKWARD);
  const toJson = "import json, plistlib, sys; print(json.dumps([plistlib.load(open(f, 'rb')) for f in sys.argv[1:]]))";
  const { stdout } = await execa("python3", ["-c", toJson, ...(await saveFiles(box, "launchd"))]);
  const [nightly, , organize] = JSON.parse(stdout);
  expect(nightly.ProgramArguments.slice(2)).toEqual(["dream", "--scheduled", "--dir", box.dir]);
  expect(nightly.StartCalendarInterval).toHaveLength(10);
  expect(organize.StartCalendarInterval).toEqual(
    [{ Day: 1 }, { Day: 15 }, { Weekday: 6 }].map((day) => ({ ...day, Month: 1, Hour: 5, Minute: 10 })),
  );
});

testWith("actionlint", "actionlint accepts the workflow, with one mode or all", async () => {
  for (const config of [{}, ALL_MODES]) {
    const { stdout } = await execa("actionlint", await saveFiles(project(config), "github"));
    expect(stdout).toBe("");
  }
});

test("after setup a job runs the launcher, which stays for it when the agents are disconnected", async () => {
  const repo = repository();
  const { files_dir } = await repo.json(["setup", "--yes", "--agents", "claude-code"]);
  const launcher = path.join(repo.home, "bin/botholomew");
  expect((await repo.run(["dream", "schedule"])).stdout).toContain(`${launcher} dream --scheduled`);
  repo.write(path.join(files_dir, "config/config.json"), '{"dream_enabled": true}');
  await repo.json(["setup", "--remove", "--yes"]);
  expect(repo.exists(launcher)).toBe(true);
});

test("a job is told of every variable that moves a history, with the meaning that it had", async () => {
  const box = project({ dream_sources: ["opencode", "openclaw"] });
  const env = { XDG_DATA_HOME: "/data", OPENCODE_DB: "work.db", OPENCLAW_HOME: "~/claw" };
  const { stdout } = await box.run(["dream", "schedule"], { env });
  for (const word of ["XDG_DATA_HOME=/data", "OPENCODE_DB=work.db", "OPENCLAW_HOME='~/claw'"])
    expect(stdout).toContain(` ${word} `);
});
