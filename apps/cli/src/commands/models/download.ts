import { type DownloadReport, downloadModel } from "@botholomew/embed";
import type { Config } from "../../config/read.ts";
import { modelsDir, readModelsSetting } from "../../embedder.ts";
import { printResult, safe } from "../../terminal/output.ts";
import { startBar } from "../../terminal/progress-bar.ts";
import type { GlobalArgs } from "../command.ts";

export async function runDownload(args: GlobalArgs): Promise<void> {
  printResult(args, await downloadTo(readModelsSetting()), renderDownload);
}

export function downloadTo(config: Pick<Config, "models_dir">): Promise<DownloadReport> {
  const { HF_ENDPOINT, HF_HUB_DOWNLOAD_TIMEOUT } = process.env;
  const bar = startBar();
  return downloadModel(modelsDir(config), {
    endpoint: HF_ENDPOINT || undefined,
    timeoutMs: Number(HF_HUB_DOWNLOAD_TIMEOUT) * 1000 || undefined,
    onProgress: (bytes, total) => bar.show(`Downloading ${Math.round(total / 1e6)} MB`, bytes, total),
  }).finally(bar.clear);
}

function renderDownload({ model, dir, downloaded }: DownloadReport): string {
  const outcome = downloaded ? `Downloaded ${model} to` : `${model} is already in`;
  return `${outcome} ${safe(dir)}, and its checksums are right.\nSearches and dreams use it from now on.`;
}
