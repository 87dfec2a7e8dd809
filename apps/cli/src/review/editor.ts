import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { printWarning } from "../terminal/output.ts";

/** Opens the text in the person's own editor. Null if that fails, or they leave it with an error. */
export async function editInEditor(text: string): Promise<string | null> {
  const { execa } = await import("execa");
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  const folder = await mkdtemp(path.join(os.tmpdir(), "botholomew-"));
  try {
    await writeFile(path.join(folder, "fact.md"), `${text}\n`);
    const { failed } = await execa(`${editor} fact.md`, { shell: true, cwd: folder, stdio: "inherit", reject: false });
    if (!failed) return new TextDecoder().decode(await readFile(path.join(folder, "fact.md"))).replace(/\r\n?/g, "\n");
    printWarning(`The editor (${editor}) failed, so the text is as it was. Set EDITOR to the one that you use.`);
    return null;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
