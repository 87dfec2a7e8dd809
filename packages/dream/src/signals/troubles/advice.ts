import type { Mishap, Remedy } from "../../domain/counts.ts";
import { compareText } from "../../domain/text.ts";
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
    const remedy = usualRemedy(mishaps, kind === "branch-policy" ? 1 : 2);
    return said(`${placeOf(mishaps, "Under `$`: ")}${cause.says(action)}`, remedy);
  }
  if (kind === "too-large") {
    const places = largePlaces(mishaps);
    const trouble = `Files such as ${places.join(" and ") || "these"} are too large for one ${action} call: take them in pieces, or search them`;
    return said(trouble, usualRemedy(mishaps, 1), places.length > 0);
  }
  if (kind === "ignored") return said(`Git ignores \`${subject}\`, so leave it out of \`${action}\``);
  if (kind === "missing-path" && subject === "node_modules")
    return said(
      "Packages are often not where they are looked for under `node_modules`: resolve a package's real folder before reading it",
    );
  if (kind === "missing-path") {
    const paths = [...new Set(mishaps.map((mishap) => mishap.subject))].sort();
    return said(`There is no \`${paths.join("` or `")}\`, so do not look for it`, usualRemedy(mishaps, 2));
  }
  if (kind === "needs") return said(`\`${action}\` often fails at first`, usualRemedy(mishaps, 1));
  if (kind === "refused" && subject === "")
    return said(
      `A hook or a permission rule refuses \`${action}\` here: do not try it, and tell the user if it is needed`,
    );
  if (kind === "refused")
    return said(`A hook refuses some ${action} calls${placeOf(mishaps, " under `$`")}`, null, false);
  const fixed = FIXED[kind];
  if (fixed) return said(fixed);

  const remedy = usualRemedy(mishaps, agreeing > 1 && subject !== "" ? 1 : 2);
  const call = [action, agreeing > 1 ? subject : ""].filter(Boolean).join(" ");
  return said(`\`${call}\` keeps failing here in the same way`, remedy, remedy !== null);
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

/** Up to two files, or else folders, that came up more than once. */
function largePlaces(mishaps: Mishap[]): string[] {
  const places = mishaps.map(({ subject }) => {
    const segments = subject.split("/");
    const isRepeated = mishaps.filter((other) => other.subject === subject).length > 1;
    const folders = segments.slice(0, -1);
    const lasting = folders.slice(folders.findLastIndex((folder) => /^-|\d{3}|[\da-f]{8}/.test(folder)) + 1).slice(-2);
    if (isRepeated) return `\`${[...lasting, segments.at(-1)].join("/")}\``;
    const ending = /\.\w+$/.exec(subject)?.[0];
    return lasting.length > 0 && ending ? `the \`${ending}\` files in \`${lasting.join("/")}/\`` : "";
  });
  return ranked(places.filter(Boolean))
    .filter(([, times]) => times > 1)
    .slice(0, 2)
    .map(([place]) => place);
}

/** `template` with the first folder that every mishap's path has in it, or "". */
function placeOf(mishaps: Mishap[], template: string): string {
  const [first = [], ...others] = mishaps.map(({ subject }) => subject.split("/").slice(0, -1));
  const folder = first.find((name) => others.every((folders) => folders.includes(name)));
  return folder === undefined ? "" : template.replace("$", () => `${folder}/`);
}

function commonest(texts: string[]): [text?: string, times?: number] {
  return ranked(texts)[0] ?? [];
}

function ranked(texts: string[]): [string, number][] {
  const times = new Map<string, number>();
  for (const text of texts) times.set(text, (times.get(text) ?? 0) + 1);
  return [...times].sort(([a, first], [b, second]) => second - first || a.length - b.length || compareText(a, b));
}
