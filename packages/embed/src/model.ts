import { readFile } from "node:fs/promises";
import path from "node:path";
import { EmbedError } from "./errors.ts";

export interface ModelFile {
  /** Its path in the model's repository. */
  source: string;
  bytes: number;
  sha256: string;
}

/** all-MiniLM-L6-v2 by Sentence Transformers (Apache-2.0), with the 8-bit weights of Xenova's conversion. */
export const MODEL = {
  name: "all-MiniLM-L6-v2",
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  weights: {
    source: "onnx/model_quantized.onnx",
    bytes: 22_972_370,
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
  tokenizer: {
    source: "tokenizer.json",
    bytes: 711_661,
    sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  },
} as const;

export const MODEL_FILES: readonly ModelFile[] = [MODEL.tokenizer, MODEL.weights];

export function pathOf(modelsDir: string, { source }: ModelFile): string {
  return path.resolve(modelsDir, MODEL.name, path.basename(source));
}

export async function readModelFile(modelsDir: string, file: ModelFile): Promise<Buffer> {
  const bytes = await readFile(pathOf(modelsDir, file));
  if (await matchesChecksum(bytes, file)) return bytes;
  throw new EmbedError("model_damaged", `${pathOf(modelsDir, file)} is damaged: its checksum is not the model's.`, {
    hint: "Run `botholomew models download` to replace it, or delete it to work on words alone.",
  });
}

export async function matchesChecksum(bytes: Uint8Array, { sha256 }: ModelFile): Promise<boolean> {
  return Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex") === sha256;
}
