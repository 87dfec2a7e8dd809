import { createReadStream } from "node:fs";
import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { codeOf, removeDrafts } from "@botholomew/base";
import { exportKnowledge } from "@botholomew/knowledge";
import { CliError } from "../../errors.ts";
import { printResult, safeLine } from "../../terminal/output.ts";
import type { ExportArgs } from "./args.ts";
import { withScope } from "./scope.ts";

const EXPORT_MARK = Buffer.from('{"format":"botholomew');

export function exportStore(args: ExportArgs): Promise<void> {
  const file = args.file === "-" ? undefined : args.file;
  const hint = "Name a file to export to, or leave out --json.";
  if (!file && args.json)
    throw new CliError("usage", "An export is many lines of JSON, and --json prints one value.", { hint });
  return withScope(args, async (project, location): Promise<void> => {
    const lines = exportKnowledge({ location, projectId: args.allProjects ? undefined : project.id });
    if (!file)
      return pipeline(lines, process.stdout, { end: false }).catch((error: unknown): void => {
        if (codeOf(error) !== "EPIPE") throw error;
      });
    await replaceFile(file, lines, EXPORT_MARK);
    const what = args.allProjects ? "every project's knowledge" : `the knowledge of ${safeLine(project.name)}`;
    printResult(args, { file }, `Exported ${what} to ${safeLine(file)}.`);
  });
}

/** The last backup is replaced only by a whole new one. A file whose first bytes are not `mark` is none, and is kept. */
export async function replaceFile(
  file: string,
  content: AsyncIterable<string | Uint8Array>,
  mark: Buffer,
): Promise<void> {
  const target = await realpath(file).catch((): string => file);
  const hint = "Name a file in a folder that you may write to.";
  if ((await stat(target).catch((): null => null))?.isFile() === false)
    throw new CliError("usage", `${file} is not a file.`, { hint });
  const start = await buffer(createReadStream(target, { end: mark.length - 1 })).catch(() => mark);
  if (start.length > 0 && !start.equals(mark))
    throw new CliError("usage", `${file} already holds something else.`, {
      hint: "Name another file, or delete that one.",
    });
  removeDrafts(target);
  const draft = `${target}.botholomew-${process.pid}.tmp`;
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await rename(draft, target);
  } catch (cause) {
    await rm(draft, { force: true });
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new CliError("unwritable_file", `Cannot write ${file} (${cause.message}).`, { hint, cause });
  }
}
