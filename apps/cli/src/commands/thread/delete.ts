import { deleteThread } from "@botholomew/dream";
import { openThreads } from "@botholomew/threads";
import { removeAbandonedScratch } from "../../backup/scratch.ts";
import { withProject } from "../../project.ts";
import { findProjectDir } from "../../project-dir.ts";
import { confirm } from "../../terminal/confirm.ts";
import { printResult, safeLine } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export async function remove(args: GlobalArgs & { id: string; yes?: boolean }): Promise<void> {
  const id = await openThreads(findProjectDir(args)).resolve(args.id);
  await confirm(args, `Delete thread ${safeLine(id)} for good?`);
  await withProject(args, (project): Promise<void> => deleteThread(project, id));
  removeAbandonedScratch();
  const done = `Deleted thread ${safeLine(id)}. Facts learned from it stay until \`knowledge forget\` erases them.`;
  printResult(args, { id, deleted: true }, done);
}
