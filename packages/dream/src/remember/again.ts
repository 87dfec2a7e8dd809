import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { onWholeProject } from "../apply/with-lock.ts";
import { itemFor, nextWrite } from "../core/changes.ts";
import { namesOfFiles } from "../core/plan.ts";
import type { ScopedEntry } from "../core/scope.ts";
import type { Project } from "../project/open.ts";
import { beginOperation } from "../project/operation.ts";
import { planWrites } from "./plan.ts";
import type { WriteOptions, WriteReport } from "./write.ts";

/** The same words within this time, with nothing said between, are one command that was run twice. */
const TWICE_MS = 60_000;

/** A person who says a stored rule again makes it the newest, so that it wins over what was said in between. */
export async function sayAgain(
  project: Project,
  { logical_path, content, scope }: ScopedEntry,
  options: WriteOptions,
): Promise<Partial<WriteReport>> {
  const home = (scope === "user" && (await project.user?.open())) || project;
  const operation = beginOperation(home, home === project ? options : {});
  return onWholeProject(home, operation, async () => {
    const entries = await home.knowledge.list();
    const entry = entries.find((each) => each.logical_path === logical_path && each.content === content);
    if (!entry) return {};
    const isNewest = entries.every(({ as_of }) => as_of <= entry.as_of);
    if (isNewest && project.now().getTime() - Date.parse(entry.as_of) < TWICE_MS) return {};
    const item = itemFor("reinforced", nextWrite(entry, { author: "person", as_of: project.now().toISOString() }));
    const id = uuidv7();
    const plan = await planWrites(operation, "edit", id, () => [item]);
    await applyPlan(home, { ...plan, closing: {} }, operation);
    const stored = [home === project ? item.change : { ...item.change, scope }];
    return { id, status: "applied", stored, files: namesOfFiles(plan) };
  });
}
