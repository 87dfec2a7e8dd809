import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { downloadModel, localEmbedder } from "@botholomew/embed";
import { afterEach, expect, test } from "@jest/globals";
import { newFolder } from "./folders.ts";
import { MODELS_DIR, testWithModel } from "./model.ts";

const [NAME, WEIGHTS, TOKENIZER] = ["all-MiniLM-L6-v2", "model_quantized.onnx", "tokenizer.json"];

const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** Stands in for Hugging Face. `requests` has each one's file and range. */
async function serve(answer = sendFile) {
  const requests = [];
  const server = http.createServer(({ url, headers: { range } }, response) => {
    requests.push([path.basename(url), range]);
    answer(response, path.basename(url), Number(range?.match(/\d+/) ?? 0));
  });
  servers.push(server.listen(0, "127.0.0.1"));
  await once(server, "listening");
  return { endpoint: `http://127.0.0.1:${server.address().port}`, requests };
}

const bytesOf = (name, dir = MODELS_DIR) => fs.readFileSync(path.join(dir, NAME, name));
const sendFile = (response, name, start) => response.writeHead(start ? 206 : 200).end(bytesOf(name).subarray(start));
const filesIn = (dir) => fs.readdirSync(path.join(dir, NAME)).sort();

function expectWhole(dir) {
  expect(filesIn(dir)).toEqual([WEIGHTS, TOKENIZER]);
  for (const name of filesIn(dir)) expect(bytesOf(name, dir).equals(bytesOf(name))).toBe(true);
}

function folderWith(name, content) {
  const dir = newFolder();
  fs.mkdirSync(path.join(dir, NAME));
  fs.writeFileSync(path.join(dir, NAME, name), content);
  return dir;
}

testWithModel("a download shows its progress, and a second fetches only what is damaged", async () => {
  const [dir, { endpoint, requests }, progress] = [newFolder(), await serve(), []];
  const report = await downloadModel(dir, { endpoint, onProgress: (bytes, total) => progress.push(bytes / total) });
  expect(report).toMatchObject({ model: NAME, downloaded: true });
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
  expect(await downloadModel(dir, { endpoint })).toMatchObject({ downloaded: false });
  fs.appendFileSync(path.join(dir, NAME, TOKENIZER), " ");
  await downloadModel(dir, { endpoint });
  expect(requests.map(([name]) => name)).toEqual([TOKENIZER, WEIGHTS, TOKENIZER]);
  expectWhole(dir);
});

testWithModel("a download that is cut leaves no model, and the next goes on from there", async () => {
  let cut = () => {};
  const failing = await serve((response, name, start) => {
    if (name !== WEIGHTS) return sendFile(response, name, start);
    response.write(bytesOf(name).subarray(0, 2e6));
    cut = () => response.destroy();
  });
  const dir = newFolder();
  const first = downloadModel(dir, { ...failing, onProgress: (bytes) => bytes > 2e6 && cut() });
  await expect(first).rejects.toMatchObject({ code: "download_failed" });
  expect(localEmbedder(dir)).toBeUndefined();
  const kept = bytesOf(`${WEIGHTS}.partial`, dir).length;
  const { endpoint, requests } = await serve();
  await downloadModel(dir, { endpoint });
  expect(requests).toEqual([[WEIGHTS, `bytes=${kept}-`]]);
  expectWhole(dir);
});

testWithModel("a wrong start left by an earlier try, or a server that ignores ranges, does no harm", async () => {
  for (const answer of [sendFile, (response, name) => sendFile(response, name, 0)]) {
    const dir = folderWith(`${TOKENIZER}.partial`, "not the tokenizer");
    await downloadModel(dir, await serve(answer));
    expectWhole(dir);
  }
});

testWithModel("two downloads at once both end with the model", async () => {
  const [dir, server] = [newFolder(), await serve()];
  await Promise.all([downloadModel(dir, server), downloadModel(dir, server)]);
  expectWhole(dir);
});

test.each([
  ["a sign-in page", "<html>Sign in</html>"],
  ["too much", "x".repeat(2e6)],
])("a server that sends %s fails the checksum, and nothing is kept", async (_, body) => {
  const dir = newFolder();
  await expect(downloadModel(dir, await serve((response) => response.end(body)))).rejects.toThrow("checksum is wrong");
  expect(filesIn(dir)).toEqual([]);
});

test("a refusal and a silence are named, and a mirror's password is not", async () => {
  const refusing = await serve((response) => response.writeHead(403).end());
  await expect(downloadModel(newFolder(), refusing)).rejects.toThrow("the server answered 403");
  const { endpoint } = await serve(() => {});
  await expect(downloadModel(newFolder(), { endpoint, timeoutMs: 50 })).rejects.toThrow("nothing came for 0.05 s");
  const mirror = refusing.endpoint.replace("//", "//me:hunter2@");
  const error = await downloadModel(newFolder(), { endpoint: mirror }).catch((caught) => caught);
  expect(error.code).toBe("download_failed");
  expect(error.message).not.toContain("hunter2");
});

test("a signal stops a download, with its own reason", async () => {
  const controller = new AbortController();
  const { endpoint } = await serve(() => controller.abort(new Error("enough")));
  await expect(downloadModel(newFolder(), { endpoint, signal: controller.signal })).rejects.toThrow(/^enough$/);
});
