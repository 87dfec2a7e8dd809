// Preloaded to stop a move once its files are copied. It makes the file PAUSE_WHILE, and goes on when that is deleted.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (to.endsWith("moving.json")) fs.writeFileSync(process.env.PAUSE_WHILE, "");
  while (fs.existsSync(process.env.PAUSE_WHILE)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  renameSync(from, to);
};
syncBuiltinESMExports();
