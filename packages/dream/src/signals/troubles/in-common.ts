import type { Mishap } from "../../core/counts.ts";
import { compareText } from "../../core/text.ts";
import { tailOf } from "../calls.ts";

/** Up to two kinds of file that came up more than once: one file, or those of one type in one folder. */
export function largePlaces(mishaps: Mishap[]): string[] {
  const paths = mishaps.map(({ subject }) => subject);
  const sortOf = (path: string): string => `${path.split("/").at(-2)} ${/\.\w+$/.exec(path)?.[0]}`;
  return ranked(paths.map(sortOf))
    .filter(([, times]) => times > 1)
    .slice(0, 2)
    .flatMap(([place]) => {
      const alike = paths.filter((path) => sortOf(path) === place);
      const [file, folder] = [
        commonEnd(alike),
        tailOf(commonEnd(alike.map((path) => path.replace(/\/?[^/]*$/, ""))), 2),
      ];
      const ending = /\.\w+$/.exec(alike[0] ?? "")?.[0];
      return file ? `\`${file}\`` : folder && ending ? `\`${ending}\` files in \`${folder}/\`` : [];
    });
}

/** The last segments that all the paths share, which leaves out the names of worktrees and machines. */
export function commonEnd([first = "", ...others]: string[]): string {
  const segments = first.split("/");
  const ends = segments.map((_, at) => segments.slice(at).join("/"));
  return ends.find((end) => others.every((path) => `/${path}`.endsWith(`/${end}`))) ?? "";
}

/** Names the first folder that every mishap's path has in it, or is "". */
export function placeOf(mishaps: Mishap[]): string {
  const [first = [], ...others] = mishaps.map(({ subject }) => subject.split("/").slice(0, -1));
  const folder = first.find((name) => others.every((folders) => folders.includes(name)));
  return folder === undefined ? "" : ` under \`${folder}/\``;
}

export function commonest(texts: string[]): [text?: string, times?: number] {
  return ranked(texts)[0] ?? [];
}

function ranked(texts: string[]): [string, number][] {
  const times = new Map<string, number>();
  for (const text of texts) times.set(text, (times.get(text) ?? 0) + 1);
  return [...times].sort(([a, first], [b, second]) => second - first || a.length - b.length || compareText(a, b));
}
