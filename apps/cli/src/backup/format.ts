import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { messageOf, propertyOf } from "@botholomew/base";
import { Ajv } from "ajv";
import { extract, pack } from "tar-stream";
import type { ConfigFile } from "../config/file.ts";
import { CliError } from "../errors.ts";
import { readInput } from "../input.ts";
import type { Registration } from "../projects/registry.ts";
import { count } from "../terminal/output.ts";

/** A backup is a gzipped tar file: the manifest, then a numbered folder for each of its projects, then an empty `end`. */
const HEADER = { format: "botholomew-backup", version: 1 } as const;
const [MANIFEST, END] = ["manifest.json", "end"];
const MAX_MANIFEST_BYTES = 64 * 1024 * 1024;
export const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
export const EXPORT = "knowledge.jsonl";
export const DIARIES = ["DREAMS.md", "DREAMS.archive.md"];
/** A project's threads, records of deleted ones, prompts, and what its guards held. No part of a name can lead outside. */
export const OWN_FILE =
  /^(?:threads\/\.deleted\/[^/\\.][^/\\]*\.json|threads(?:\/[^/\\.][^/\\]*)+\.csv|prompts\/[^/\\.][^/\\]*\.md|dreams\/holds\.jsonl)$/i;

export interface Manifest {
  created_at: string;
  /** The user's own, and those that `setup --all` gives a new repository. */
  settings: { user: ConfigFile; new_projects: ConfigFile | null };
  projects: SavedProject[];
}

export interface SavedProject {
  id: string;
  name: string;
  /** Of a `store` project, only the entries and records were found. */
  kind: Registration["kind"] | "user" | "store";
  registrations: Registration[];
  settings: { project: ConfigFile; personal: ConfigFile };
}

const object = (properties: object): object => ({ type: "object", properties, required: Object.keys(properties) });
const listOf = (items: object): object => ({ type: "array", items });
const [TEXT, OBJECT] = [{ type: "string" }, { type: "object" }];
const REGISTRATION = object({
  ...{ dir: TEXT, inside: TEXT, explicit: { type: "boolean" }, remote: { ...TEXT, nullable: true } },
  // One becomes part of a file's name, and the others arguments of git.
  inode: { ...TEXT, pattern: "^[\\d.-]*$" },
  first_commits: listOf({ ...TEXT, pattern: "^[\\da-f]+$" }),
});
const PROJECT = object({
  ...{ id: { ...TEXT, minLength: 1 }, name: TEXT, kind: { enum: ["repository", "folder", "user", "store"] } },
  ...{ registrations: listOf(REGISTRATION), settings: object({ project: OBJECT, personal: OBJECT }) },
});
const SETTINGS = object({ user: OBJECT, new_projects: { ...OBJECT, nullable: true } });

export function describeProjects(all: Pick<SavedProject, "kind">[]): string {
  const projects = all.filter(({ kind }) => kind !== "user").length;
  return `${count(projects, "project")}${projects < all.length ? " and your own memory" : ""}`;
}

/** The bytes of a backup, made only once they are asked for. `files` gives the path of each file by its name in the backup. */
export async function* packBackup(manifest: Manifest, files: Map<string, string>): AsyncIterable<Uint8Array> {
  const [tar, gzip] = [pack(), createGzip()];
  const fill = async (): Promise<void> => {
    tar.entry({ name: MANIFEST, mode: 0o600 }, JSON.stringify({ ...HEADER, ...manifest }, null, 2));
    for (const [name, file] of files) {
      // A thread may be added to or replaced meanwhile, so as much is read as the open file had.
      const fd = fs.openSync(file, "r");
      const { size, mtime } = fs.fstatSync(fd);
      const entry = tar.entry({ name, size, mtime, mode: 0o600 });
      await pipeline(fs.createReadStream(file, { fd, start: 0, end: Math.max(0, size - 1) }), entry as never);
    }
    tar.entry({ name: END }, "");
    tar.finalize();
  };
  tar.pipe(gzip as never);
  fill().catch((cause: unknown) => {
    const hint = "Mend that, and back up again. An earlier backup at this path is unchanged.";
    gzip.destroy(new CliError("unreadable_file", `The backup failed: ${messageOf(cause)}.`, { hint, cause }));
  });
  yield* gzip;
}

/** Writes a backup's files under `dir`. It returns only if the backup is whole, and holds nothing that a backup may not. */
export async function unpackBackup(file: string, dir: string): Promise<Manifest> {
  const hint = "Give a whole file as `botholomew backup` wrote it. Nothing was changed.";
  const tar = extract();
  const input = Readable.from(readInput(file, hint));
  const fed = pipeline(input, createGunzip(), tar as never).catch((error: Error): void => tar.destroy(error));
  let [manifest, last]: [Manifest?, string?] = [];
  try {
    for await (const entry of tar) {
      const { name, type, size } = entry.header;
      const [, number = "", inside = ""] = /^(0|[1-9]\d*)\/(.+)$/.exec(name) ?? [];
      const isAllowed =
        manifest?.projects[Number(number)] && ([EXPORT, ...DIARIES].includes(inside) || OWN_FILE.test(inside));
      const content = entry as AsyncIterable<Uint8Array>;
      if (!manifest)
        manifest = parseManifest(name === MANIFEST && size < MAX_MANIFEST_BYTES ? await json(content) : null);
      else if (name === END) entry.resume();
      else if (!isAllowed || type !== "file") throw new Error(`it holds ${JSON.stringify(name)}, which no backup does`);
      else {
        fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true, mode: 0o700 });
        await fs.promises.writeFile(path.join(dir, name), content, { flag: "wx", mode: 0o600 });
      }
      last = name;
    }
    await fed;
    if (!manifest || last !== END) throw new Error("it is cut short");
    return manifest;
  } catch (cause) {
    if (cause instanceof CliError || propertyOf(cause, "code") === "ENOSPC") throw cause;
    const why = manifest ? `is damaged (${messageOf(cause)})` : "is not a backup of Botholomew's, or is damaged";
    throw new CliError("invalid_backup", `${file} ${why}.`, { hint, cause });
  }
}

function parseManifest(value: unknown): Manifest {
  const version = propertyOf(value, "format") === HEADER.format ? Number(propertyOf(value, "version")) : 0;
  if (version > HEADER.version) {
    const message = `The backup has format version ${version}, and this release reads ${HEADER.version}.`;
    throw new CliError("backup_too_new", message, { hint: "Upgrade Botholomew. Nothing was changed." });
  }
  const schema = object({ created_at: TEXT, settings: SETTINGS, projects: listOf(PROJECT) });
  if (version === HEADER.version && new Ajv().validate<Manifest>(schema, value)) return value;
  throw new Error("it has no manifest");
}
