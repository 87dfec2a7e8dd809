import { rmSync } from "node:fs";
import path from "node:path";
import { type Json, readJson, writePrivate } from "@botholomew/base";
import { projectHooksDir } from "../hooks/activity.ts";

/** The one notice that is no failure, and so is not outdated by a pass that works. */
export const TAKEN_UP = "taken_up";

/** Keeps what went wrong in a pass, which has no terminal. The same failure again is not told again. */
export function saveNotice(projectId: string, code: string, message: string): void {
  if (readNotice(projectId).code !== code) writeNotice(projectId, { code, message, told: false });
}

export function clearNotice(projectId: string): void {
  if (readNotice(projectId).code !== TAKEN_UP) rmSync(fileOf(projectId), { force: true });
}

/** What the person has yet to be told, once. */
export function takeNotice(projectId: string): string | undefined {
  const notice = readNotice(projectId);
  if (notice.told !== false) return undefined;
  writeNotice(projectId, { ...notice, told: true });
  return String(notice.message);
}

function readNotice(projectId: string): Json {
  const notice = readJson(fileOf(projectId));
  return notice?.format === 1 ? notice : {};
}

function writeNotice(projectId: string, notice: Json): void {
  writePrivate(fileOf(projectId), JSON.stringify({ ...notice, format: 1 }));
}

function fileOf(projectId: string): string {
  return path.join(projectHooksDir(projectId), "notice.json");
}
