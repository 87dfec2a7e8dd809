import { execa } from "execa";
import { CliError } from "../errors.ts";
import type { Job } from "./jobs.ts";

const NO_CRONTAB_YET = /no crontab for|can't open .*No such file/i;

/** Vixie cron's limit. Some versions cut a longer command short without a word. */
const MAX_COMMAND_BYTES = 998;

/**
 * Puts `lines` in place of the user's crontab lines whose closing comment is `name`, alone or with a mode, and returns
 * how many there were. Every other line keeps its bytes.
 */
export async function replaceCronLines(name: string, lines: string[]): Promise<number> {
  // Latin-1 maps each byte to one character and back, whatever encoding the other lines are in.
  const before = (await runCrontab("-l")).toString("latin1");
  const existing = before === "" ? [] : before.replace(/\n$/, "").split("\n");
  const ours = new RegExp(` # ${name}(-[a-z]+)?\\s*$`);
  const others = existing.filter((line): boolean => !ours.test(line));
  // Settings such as MAILTO hold for the lines below them, so ours stay where the user has put them.
  const position = existing.findIndex((line): boolean => ours.test(line));
  const added = lines.map((line): string => Buffer.from(line).toString("latin1"));
  const wanted = others.toSpliced(position < 0 ? others.length : position, 0, ...added);
  if (wanted.join("\n") !== existing.join("\n")) {
    await runCrontab("-", Buffer.from(wanted.map((line): string => `${line}\n`).join(""), "latin1"));
  }
  return existing.length - others.length;
}

async function runCrontab(argument: "-l" | "-", input: Buffer = Buffer.alloc(0)): Promise<Buffer> {
  const options = { input, env: { LC_ALL: "C" }, encoding: "buffer", stripFinalNewline: false, reject: false } as const;
  const result = await execa("crontab", [argument], options);
  if (!result.failed) return Buffer.from(result.stdout);
  if (result.code === "ENOENT") {
    throw new CliError("no_cron", "There is no `crontab` program on the PATH.", {
      hint: "Install cron, or print another kind of job with --format systemd or --format launchd.",
    });
  }
  const complaint = new TextDecoder().decode(result.stderr).trim() || result.shortMessage;
  if (argument === "-l" && NO_CRONTAB_YET.test(complaint ?? "")) return Buffer.alloc(0);
  const message = `Your crontab could not be ${argument === "-l" ? "read" : "saved"}: ${complaint}`;
  throw new CliError("crontab_failed", message, {
    hint: "Nothing was changed. `botholomew dream schedule` prints the line, to add by hand.",
  });
}

/** One crontab line. Its closing comment is how `--install` and `--remove` know it again. */
export function renderCronLine({ name, calendar, env, argv }: Job): string {
  const assignments = Object.entries(env).map(([key, value]): string => `${key}=${quote(value)}`);
  const command = [...assignments, ...argv.map(quote), `# ${name}`].join(" ");
  if (Buffer.byteLength(command) > MAX_COMMAND_BYTES) {
    throw new CliError("schedule_too_long", `The job's command is longer than cron's ${MAX_COMMAND_BYTES} bytes.`, {
      hint: "Run this with a shorter PATH or from a shorter folder, or use --format systemd or launchd.",
    });
  }
  return `${calendar.expression} ${command}`;
}

/**
 * Cron reads `%` as a newline unless it follows a backslash, and some crons halve two backslashes. So `\%` stands
 * outside the quotes and each backslash inside its own, which gives the same word with or without cron's pass.
 */
function quote(word: string): string {
  if (/^[\w/.:=@+-]+$/.test(word)) return word;
  return word.replace(/[%']|\\|[^%'\\]+/g, (part): string =>
    part === "%" || part === "'" ? `\\${part}` : `'${part}'`,
  );
}
