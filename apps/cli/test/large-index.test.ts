import path from "node:path";
import { MessageChannel, Worker } from "node:worker_threads";
import { expect, test } from "@jest/globals";
import { csv, table } from "../../../packages/threads/test/archive.ts";
import { CLI, sandbox } from "./sandbox.ts";

const THREADS = 2100;
const fileOf = (number) => `threads/2026-01-01/t${number}.csv`;
const textOf = (number) => csv(table([`${"Filler words. ".repeat(300)} Parcel p${number}x in bin b${number % 7}x.`]));

test("an index built on two cores has each word under its own thread, and names a damaged file once", async () => {
  const box = sandbox(Object.fromEntries(Array.from({ length: THREADS }, (_, at) => [fileOf(at), textOf(at)])));
  box.write(fileOf(999), "no thread");
  const { stdout, stderr } = await box.run(["thread", "search", "--ranked", "b3x", "--limit", "300", "--json"]);
  const expected = Array.from({ length: THREADS / 7 }, (_, at) => `t${7 * at + 3}`);
  expect(new Set(JSON.parse(stdout).map((hit) => hit.thread_id))).toEqual(new Set(expected));
  expect(stderr.match(/t999\.csv/g)).toHaveLength(1);
});

test("the bundle has the worker, which digests from the end to where the main thread is", async () => {
  const box = sandbox(Object.fromEntries([0, 1, 2].map((at) => [fileOf(at), textOf(at)])));
  const files = [0, 1, 2].map((at) => ({ id: `t${at}`, path: path.join(box.dir, fileOf(at)) }));
  const worker = new Worker(path.join(path.dirname(CLI), "index-worker.js"), { execArgv: [] });
  const [{ port1: inbox, port2: port }, places] = [new MessageChannel(), []];
  worker.postMessage({ files, port, reached: new Int32Array(1) }, [port]);
  await new Promise((resolve, reject) => {
    worker.on("error", reject);
    inbox.on("message", ([place]) => places.push(place)).on("close", resolve);
  }).finally(() => worker.terminate());
  expect(places).toEqual([2, 1]);
});
