import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll } from "@jest/globals";

const folders = [];
afterAll(() => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

export function newFolder() {
  folders.push(fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-embed-")));
  return folders.at(-1);
}
