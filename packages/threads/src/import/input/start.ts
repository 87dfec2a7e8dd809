import type { LogStart } from "../source.ts";
import { stringOf } from "./json.ts";
import { timeOf } from "./time.ts";

export function startOf(folder: unknown, time: unknown): LogStart {
  return { folder: stringOf(folder) || null, time: timeOf(time) };
}
