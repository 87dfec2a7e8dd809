import fs from "node:fs";
import path from "node:path";
import { localEmbedder } from "@botholomew/embed";
import { expect, test } from "@jest/globals";
import { newFolder } from "./folders.ts";
import { embedder, MODELS_DIR, testWithModel } from "./model.ts";

/** From the full-precision model (onnx/model.onnx) under onnxruntime. Each vector is 384 signed bytes, in base64. */
const REFERENCE = JSON.parse(fs.readFileSync(new URL("fixtures/reference.json", import.meta.url), "utf8"));

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const likeness = async (...texts) => dot(...(await embedder.embed(texts)));

testWithModel("vectors agree with the reference, and have unit length", async () => {
  const vectors = await embedder.embed(REFERENCE.map(({ text }) => text));
  expect(embedder.id).toBe("all-MiniLM-L6-v2-q8");
  for (const [place, { vector }] of REFERENCE.entries()) {
    expect(cosine(vectors[place], new Int8Array(Buffer.from(vector, "base64")))).toBeGreaterThan(0.99);
    expect(dot(vectors[place], vectors[place])).toBeCloseTo(1, 5);
  }
});

testWithModel("a text's vector does not depend on what was embedded before or beside it", async () => {
  const [alone] = await localEmbedder(MODELS_DIR).embed(["Use pnpm."]);
  const [, beside] = await embedder.embed(["A much longer text. ".repeat(100), "Use pnpm."]);
  expect(beside).toEqual(alone);
});

testWithModel("the same thing in other words is nearer than another thing in the same words", async () => {
  const question = "Which doctor did I see about my skin?";
  expect(await likeness(question, "The dermatologist looked at the rash.")).toBeGreaterThan(
    await likeness(question, "I did see which train to take."),
  );
});

testWithModel("of a huge text only the start is read, and odd text gives a sound vector", async () => {
  const start = "The deploy failed again. ".repeat(100);
  expect(await likeness(start, start + "x".repeat(5e6))).toBeCloseTo(1, 5);
  for (const vector of await embedder.embed([" ", "\0", "\ud800", "🙂".repeat(3000), "a".repeat(3000)])) {
    expect(dot(vector, vector)).toBeCloseTo(1, 5);
  }
});

testWithModel("texts in a script that the model cannot read are like only themselves", async () => {
  expect(await likeness("Релизы выходят по вторникам", "Моя собака любит гулять")).toBeLessThan(0.2);
  expect(await likeness("我们使用缓存", "我们使用缓存")).toBeCloseTo(1, 5);
});

testWithModel("a signal stops the work between texts", async () => {
  const controller = new AbortController();
  const work = embedder.embed(Array(10_000).fill("One of many."), { signal: controller.signal });
  setImmediate(() => controller.abort(new Error("enough")));
  await expect(work).rejects.toThrow("enough");
});

testWithModel("a damaged file is named, with how to replace it", async () => {
  const dir = newFolder();
  fs.cpSync(MODELS_DIR, dir, { recursive: true });
  fs.truncateSync(path.join(dir, "all-MiniLM-L6-v2", "model_quantized.onnx"), 1000);
  await expect(localEmbedder(dir).embed(["x"])).rejects.toMatchObject({
    code: "model_damaged",
    message: expect.stringContaining("model_quantized.onnx"),
    hint: expect.stringContaining("models download"),
  });
});

test("without the files there is no embedder, and nothing is fetched or written", () => {
  const dir = newFolder();
  expect(localEmbedder(dir)).toBeUndefined();
  expect(fs.readdirSync(dir)).toEqual([]);
});
