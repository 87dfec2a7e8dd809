import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { Project } from "../project/open.ts";
import { withStaged } from "../project/staged-project.ts";
import { hermesFormat } from "../publish/hermes.ts";
import { markdownFormat } from "../publish/markdown.ts";
import { readOwner } from "../publish/own-blocks.ts";

/** Takes this store's lines out of those of its published files that are named, and returns the warnings. No entry changes. */
export function unpublish(project: Project, paths: string[]): Promise<string[]> {
  return withLock(project, {}, async (operation) => {
    const plan = await withStaged(operation, async (staged) => {
      for (const { path, format } of operation.published.filter((target) => paths.includes(target.path))) {
        const { update, maxCharacters } = format === "hermes" ? hermesFormat : markdownFormat;
        const warn = (): void => operation.observer.warn(`Our lines in ${path} were edited, so delete them by hand.`);
        const setting = { ...(await readOwner(staged, path)), maxCharacters, opening: "", imported: "", warn };
        await staged.files.edit("published", path, (text, isOurs) => text && update(text, [], { ...setting, isOurs }));
      }
      return staged.toPlan();
    });
    await applyPlan(project, plan, operation);
    return [...operation.observer.warnings];
  });
}
