// Compiles the embedding model's kernels into a source file, so that no build or install needs the compiler. With
// --check, fails if that file differs.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { execa } from "execa";

const SOURCE = "packages/embed/assembly/kernels.ts";
const TARGET = "packages/embed/src/runtime/binary.ts";
const FLAGS = "-O3 --converge --enable simd --runtime stub --importMemory --noAssert".split(" ");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "kernels-"));
try {
  const binary = path.join(scratch, "kernels.wasm");
  await execa("npx", ["-y", "-p", "assemblyscript@0.28.20", "asc", SOURCE, ...FLAGS, "-o", binary], {
    stdio: "inherit",
  });
  const text = `// Written by \`pnpm kernels\` from assembly/kernels.ts.\nexport const KERNELS_BASE64: string =\n  "${fs.readFileSync(binary, "base64")}";\n`;
  if (!process.argv.includes("--check")) fs.writeFileSync(TARGET, text);
  else if (fs.readFileSync(TARGET, "utf8") !== text) {
    console.error(`${TARGET} differs from its source. Run \`pnpm kernels\` and commit the result.`);
    process.exitCode = 1;
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
