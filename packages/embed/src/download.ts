import { constants } from "node:fs";
import { type FileHandle, mkdir, open, readFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { EmbedError } from "./errors.ts";
import { MODEL, MODEL_FILES, type ModelFile, matchesChecksum, pathOf } from "./model.ts";

export interface DownloadOptions {
  /** Hugging Face, or a mirror of it. */
  endpoint?: string;
  /** How long the server may send nothing. A minute by default. */
  timeoutMs?: number;
  signal?: AbortSignal;
  onProgress?: (bytes: number, total: number) => void;
}

export interface DownloadReport {
  model: string;
  dir: string;
  bytes: number;
  /** False if the whole model was there already. */
  downloaded: boolean;
}

/**
 * Fetches whichever of the model's files are missing or damaged, going on from where an earlier try stopped. A file gets
 * its name only once its checksum is right.
 */
export async function downloadModel(modelsDir: string, options: DownloadOptions = {}): Promise<DownloadReport> {
  const dir = path.dirname(pathOf(modelsDir, MODEL.weights));
  const total = MODEL_FILES.reduce((sum, { bytes }) => sum + bytes, 0);
  let [done, downloaded] = [0, false];
  await mkdir(dir, { recursive: true });
  for (const file of MODEL_FILES) {
    const target = pathOf(modelsDir, file);
    if (!(await isWhole(target, file))) {
      await downloadFile(file, target, {
        ...options,
        onProgress: (bytes) => options.onProgress?.(done + bytes, total),
      });
      downloaded = true;
    }
    done += file.bytes;
  }
  return { model: MODEL.name, dir, bytes: total, downloaded };
}

async function downloadFile(file: ModelFile, target: string, options: DownloadOptions): Promise<void> {
  const { endpoint = "https://huggingface.co" } = options;
  const url = `${endpoint.replace(/\/+$/, "")}/${MODEL.repository}/resolve/${MODEL.revision}/${file.source}`;
  const shown = url.replace(/\/\/[^/]*@/, "//");
  const partial = `${target}.partial`;
  const handle = await open(partial, constants.O_RDWR | constants.O_CREAT);
  try {
    const { size } = await handle.stat();
    const start = size < file.bytes ? size : 0;
    await receive(url, handle, start, file, options);
    // What an earlier try left may be the part that is wrong.
    if (start > 0 && !(await isWhole(partial, file))) await receive(url, handle, 0, file, options);
    await handle.sync();
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw new EmbedError("download_failed", `Cannot download ${shown}: ${reasonOf(cause).replace(url, shown)}.`, {
      hint: `Try again: it goes on from where it stopped. Or fetch the file elsewhere, and save it as ${target}.`,
      cause,
    });
  } finally {
    await handle.close();
  }
  if (await isWhole(partial, file)) await rename(partial, target).catch(unlessMissing);
  // Another process may have finished the same file, and renamed it.
  if (await isWhole(target, file)) return;
  await rm(partial, { force: true });
  throw new EmbedError("download_failed", `What ${shown} sent is not the model: its checksum is wrong.`, {
    hint: "It was thrown away. Check that no proxy or sign-in page answers in the server's place, and try again.",
  });
}

/** Each byte is written at its own place, so two downloads at once write the same file. */
async function receive(
  url: string,
  handle: FileHandle,
  start: number,
  { bytes }: ModelFile,
  { timeoutMs = 60_000, signal, onProgress }: DownloadOptions,
): Promise<void> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error(`nothing came for ${timeoutMs / 1000} s`)), timeoutMs);
  try {
    const response = await fetch(url, {
      headers: start > 0 ? { range: `bytes=${start}-` } : {},
      signal: AbortSignal.any(signal ? [signal, stalled.signal] : [stalled.signal]),
    });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    let position = response.status === 206 ? start : 0;
    for await (const chunk of response.body) {
      timer.refresh();
      await handle.write(chunk, 0, chunk.length, position);
      position += chunk.length;
      if (position > bytes) break;
      onProgress?.(position, bytes);
    }
    await handle.truncate(position);
  } finally {
    clearTimeout(timer);
  }
}

async function isWhole(file: string, expected: ModelFile): Promise<boolean> {
  const bytes = await readFile(file).catch(unlessMissing);
  return bytes !== undefined && matchesChecksum(bytes, expected);
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
function reasonOf(error: unknown): string {
  const { message, cause } = Object(error);
  return (cause && reasonOf(cause)) || String(message ?? error);
}
