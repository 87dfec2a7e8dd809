import type { Mishap, Remedy } from "../../domain/counts.ts";
import { compareText } from "../../domain/text.ts";
import { tailOf } from "../calls.ts";
import { CAUSES } from "./causes.ts";
import { NAMED_KINDS } from "./kinds.ts";

export interface Advice {
  /** What goes wrong, as a sentence without its full stop. */
  trouble: string;
  remedy: Remedy | null;
  /** Whether an agent that read only this could avoid the mistake. */
  actionable: boolean;
}

const FIXED: Record<string, string> = {
  "wrong-folder":
    "The shell stays in the directory of its last cd, so a relative path often misses its file: use absolute paths, or cd to the repository root first",
  "unmatched-glob":
    "The shell is zsh, where a glob that matches nothing aborts the whole command: quote the pattern, or use find",
  "unquoted-brackets": "The shell is zsh, which reads square brackets in a path as a glob: put such paths in quotes",
};

/** Words a trouble from its mishaps. Only our own words and the agent's calls go into it. */
export function adviceFor(mishaps: Mishap[]): Advice {
  const kind = mishaps[0]?.kind ?? "";
  const [action = ""] = commonest(mishaps.map((mishap) => mishap.action));
  const [subject = "", agreeing = 0] = commonest(mishaps.map((mishap) => mishap.subject));
  const said = (trouble: string, remedy: Remedy | null = null, actionable: boolean = true): Advice => ({
    trouble,
    remedy,
    actionable,
  });

  const named = NAMED_KINDS.find(({ id }) => id === kind);
  if (named) return said(named.says(action, subject), usualRemedy(mishaps, 1));
  const cause = CAUSES.find(({ id }) => id === kind);
  if (cause) {
    const remedy = cause.command ? usualRemedy(mishaps, cause.hasCure ? 1 : 2) : null;
    return said(cause.says(action, placeOf(mishaps)), remedy);
  }
  if (kind === "too-large") {
    const places = largePlaces(mishaps);
    const trouble = `${action} fails on large files, such as ${places.join(" and ") || "logs"}: search them, or take them in pieces by offset`;
    return said(trouble, usualRemedy(mishaps, 2), places.length > 0);
  }
  if (kind === "ignored") return said(`Git ignores \`${subject}\`, so leave it out of \`${action}\``);
  if (kind === "missing-path" && subject === "node_modules")
    return said(
      "Packages are often not where they are looked for under `node_modules`: resolve a package's real folder before reading it",
    );
  if (kind === "missing-path") {
    const all = mishaps.map((mishap) => mishap.subject);
    const names = [...new Set(all.map((path) => tailOf(path, 1)))].sort();
    const paths = names.map((name) => commonEnd(all.filter((path) => tailOf(path, 1) === name)));
    return said(`There is no \`${paths.join("` or `")}\` in this project`, usualRemedy(mishaps, 2));
  }
  if (kind === "needs") {
    const step = usualRemedy(mishaps, 1);
    return said(`\`${action}\` keeps failing until another step has been run`, step, step !== null);
  }
  if (kind === "refused" && subject === "")
    return said(
      `A hook or a permission rule refuses \`${action}\` here: do not try it, and tell the user if it is needed`,
    );
  if (kind === "refused") return said(`A hook refuses some ${action} calls${placeOf(mishaps)}`, null, false);
  const fixed = FIXED[kind];
  if (fixed) return said(fixed);

  const remedy = usualRemedy(mishaps, agreeing > 1 && subject !== "" ? 1 : 2);
  const call = [action, agreeing > 1 ? subject : ""].filter(Boolean).join(" ");
  return said(`\`${call}\` keeps failing here`, remedy, remedy !== null);
}

export function renderAdvice({ trouble, remedy }: Pick<Advice, "trouble" | "remedy">): string {
  if (!remedy) return `${trouble}.`;
  const { how, text } = remedy;
  if (how === "instead") return `${trouble}; \`${text}\` worked.`;
  const words = how === "with" ? text.split(" ").join("` and `") : text;
  return `${trouble}; it worked ${how} \`${words}\`.`;
}

/** The commonest way round a guard, which only a person may turn into advice. */
export function riskyRemedy(mishaps: Mishap[]): Remedy | null {
  return usualRemedy(mishaps, 2, true);
}

function usualRemedy(mishaps: Mishap[], least: number, risky: boolean = false): Remedy | null {
  const remedies = mishaps.flatMap(({ remedy }) => (remedy?.text && remedy.risky === risky ? [remedy] : []));
  const [text, votes = 0] = commonest(remedies.map((remedy) => remedy.text));
  return votes >= least ? (remedies.findLast((remedy) => remedy.text === text) ?? null) : null;
}

/** Up to two kinds of file that came up more than once: one file, or those of one type in one folder. */
function largePlaces(mishaps: Mishap[]): string[] {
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
function commonEnd([first = "", ...others]: string[]): string {
  const segments = first.split("/");
  const ends = segments.map((_, at) => segments.slice(at).join("/"));
  return ends.find((end) => others.every((path) => `/${path}`.endsWith(`/${end}`))) ?? "";
}

/** Names the first folder that every mishap's path has in it, or is "". */
function placeOf(mishaps: Mishap[]): string {
  const [first = [], ...others] = mishaps.map(({ subject }) => subject.split("/").slice(0, -1));
  const folder = first.find((name) => others.every((folders) => folders.includes(name)));
  return folder === undefined ? "" : ` under \`${folder}/\``;
}

function commonest(texts: string[]): [text?: string, times?: number] {
  return ranked(texts)[0] ?? [];
}

function ranked(texts: string[]): [string, number][] {
  const times = new Map<string, number>();
  for (const text of texts) times.set(text, (times.get(text) ?? 0) + 1);
  return [...times].sort(([a, first], [b, second]) => second - first || a.length - b.length || compareText(a, b));
}
