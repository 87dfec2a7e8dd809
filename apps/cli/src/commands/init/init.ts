import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { openProject } from "@botholomew/dream";
import { isObject } from "@botholomew/hosts";
import { findHistory } from "@botholomew/threads/import";
import { projectConfigPath, readConfigFile, updateConfigFile, userConfigPath } from "../../config/file.ts";
import { expandHome, readConfig } from "../../config/read.ts";
import { CliError } from "../../errors.ts";
import { count, printResult, safe, style } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";
import { LAYOUT } from "./layout.ts";

interface InitResult {
  dir: string;
  created: string[];
  published: { path: string; config: string } | null;
  history: { source: string; conversations: number }[];
}

export async function initCommand(args: GlobalArgs & { publish?: string }): Promise<void> {
  const dir = path.resolve(args.dir ?? ".");
  if (args.publish !== undefined && !/\.(?:md|markdown|mdc)$/i.test(args.publish)) {
    throw new CliError("usage", `--publish takes a Markdown file, not "${args.publish}".`, {
      hint: "Try --publish CLAUDE.md",
    });
  }
  const created = [...Object.keys(LAYOUT), "dreams/project.json"].filter((file) => !existsSync(path.join(dir, file)));
  for (const [file, content] of Object.entries(LAYOUT).filter(([file]) => created.includes(file))) {
    await mkdir(path.dirname(path.join(dir, file)), { recursive: true });
    await writeFile(path.join(dir, file), content, { flag: "wx" });
  }
  await (await openProject(dir, { knowledge: ":memory:" })).close();
  const published = args.publish === undefined ? null : await addPublished(dir, args.publish);
  const history = await findHistory({ projectDir: dir, env: process.env, homeDir: os.homedir() });
  printResult(args, { dir, created, published, history }, renderInit);
}

/** A file outside the project goes in the user's own config, since a project's may not name one. */
async function addPublished(dir: string, file: string): Promise<InitResult["published"]> {
  readConfig(dir);
  const absolute = path.resolve(dir, expandHome(file));
  const relative = path.relative(dir, absolute).split(path.sep);
  const outside = relative[0] === ".." || path.isAbsolute(relative.join("/"));
  const [target, config] = outside ? [absolute, userConfigPath()] : [relative.join("/"), projectConfigPath(dir)];
  const listed = [readConfigFile(config).dream_publish || []].flat();
  const known = listed.some((item) => (isObject(item) ? item.path : item) === target);
  if (!known) await updateConfigFile(config, { dream_publish: [...listed, target] });
  return { path: target, config };
}

function renderInit({ dir, created, published, history }: InitResult): string {
  const fresh = created.length > 0;
  const imports = history.filter(({ source }) => source !== "notes");
  const next = [
    ...imports.map(({ source, conversations }) => [
      `botholomew thread import ${source}`,
      `found ${count(conversations, "conversation")} for this folder`,
    ]),
    ...(imports.length > 0 ? [] : [["botholomew thread import --help", "bring in another agent's history"]]),
    ...(published ? [] : [["botholomew init --publish CLAUDE.md", "hand what is learned to your agent"]]),
    [
      "botholomew dream",
      `review the last day${history.length > imports.length ? ", daily notes included" : ""}; --since 30d goes further back`,
    ],
  ];
  const width = Math.max(...next.map(([command = ""]) => command.length));
  return [
    safe(fresh ? `Set up ${dir}:\n${created.map((file) => `  ${file}`).join("\n")}` : `${dir} is already set up.`),
    fresh &&
      "Threads, logs, caches and stores stay out of git. To commit threads, delete threads/.gitignore.\nDo commit dreams/project.json: the project's knowledge is filed under the id in it.",
    published && safe(`Dreams will keep ${published.path} current (dream_publish in ${published.config}).`),
    `Next:\n${next.map(([command = "", why = ""]) => `  ${command.padEnd(width)}  ${style("dim", why)}`).join("\n")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
