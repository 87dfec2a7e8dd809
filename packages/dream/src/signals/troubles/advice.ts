import type { Mishap, Remedy } from "../../core/counts.ts";
import { tailOf } from "../calls.ts";
import { BROAD_CAUSES } from "./causes/broad.ts";
import { CAUSES } from "./causes/index.ts";
import { commonEnd, commonest, largePlaces, placeOf } from "./in-common.ts";
import { NAMED_KINDS } from "./kinds.ts";
import { preparationOf } from "./other-command.ts";
import { COMPLAINT } from "./trouble.ts";

export interface Advice {
  /** What goes wrong, as a sentence without its full stop. */
  trouble: string;
  remedy: Remedy | null;
  /** Whether an agent that read only this could avoid the mistake. */
  actionable: boolean;
}

/** Troubles that one sentence covers. */
const SENTENCES: Record<string, (action: string, subject: string) => string> = {
  "unmatched-glob": () =>
    "The shell is zsh, where a glob that matches nothing aborts the whole command: quote the pattern, or use find",
  "unquoted-brackets": () =>
    "The shell is zsh, which reads square brackets in a path as a glob: put such paths in quotes",
  ignored: (action, path) => `Git ignores \`${path}\`, so leave it out of \`${action}\``,
  sandbox: (action) => `The sandbox blocks \`${action}\`: ask the user to allow it before relying on it`,
  "closed-site": (tool, host) => `\`${host}\` turns ${tool} away, so get what you need from another source`,
  "bad-argument": (tool, argument) =>
    `${tool} rejects \`${argument.replace(" ", "` set to `")}\`, so give it a specific value`,
};
const UNTIL: Record<string, string> = {
  install: "the dependencies are installed, as in a new worktree",
  format: "the code is formatted",
  build: "the project is built",
  update: "the checkout is up to date",
  start: "the services are started",
};
const WRONG_FOLDER =
  "The shell stays in the directory of its last cd, so a relative path often misses its file: use absolute paths, or cd to the repository root first";
/** What these do depends on what they are given, or on the state of the work, so that failing is no trait of theirs. */
const OPEN_ENDED = /^(?:git |gh (?:api|pr checks|run)|[a-z][\w.-]*$)| (?:run|exec|dlx|x)$/;

/** Words a trouble from its mishaps. Only our own words and the agent's calls go into it. */
export function adviceFor(mishaps: Mishap[]): Advice {
  const kind = mishaps[0]?.kind ?? "";
  const [action = ""] = commonest(mishaps.map((mishap) => mishap.action));
  const [subject = "", agreeing = 0] = commonest(mishaps.map((mishap) => mishap.subject));

  const named = NAMED_KINDS.find(({ id }) => id === kind);
  if (named) return said(named.says(action, subject), usualRemedy(mishaps, 1));
  const cause = [...CAUSES, ...BROAD_CAUSES].find(({ id }) => id === kind);
  if (cause) {
    const remedy = cause.command || cause.byAction ? usualRemedy(mishaps, cause.hasCure ? 1 : 2) : null;
    return said(cause.says(action, placeOf(mishaps)), remedy);
  }
  const sentence = SENTENCES[kind];
  if (sentence) return said(sentence(action, subject));
  switch (kind) {
    case "too-large": {
      const places = largePlaces(mishaps);
      const trouble = `${action} fails on large files, such as ${places.join(" and ") || "logs"}: search them, or take them in pieces by offset`;
      return said(trouble, usualRemedy(mishaps, 2), places.length > 0);
    }
    case "missing-path":
      return missingPath(mishaps, subject);
    case "wrong-folder":
      return wrongFolder(mishaps);
    case "refused":
      return refused(mishaps, action);
    case "unknown-target":
      return said(
        `\`${action}\` knows nothing named \`${subject}\` here, so look the name up`,
        usualRemedy(mishaps, 1),
      );
    case "hook-check":
      return said(
        `A git hook runs ${subject}, which often rejects \`${action}\`: run ${subject} on the changed files first`,
        usualRemedy(mishaps, 2),
      );
    case "needs": {
      const step = usualRemedy(mishaps, 1);
      const [needy = action] = commonest(
        mishaps.flatMap((each) => (each.remedy?.text === step?.text ? each.action : [])),
      );
      const until = UNTIL[preparationOf(step?.text ?? "") ?? ""] ?? "another step has been run";
      return said(`\`${needy}\` keeps failing until ${until}`, step, step !== null);
    }
  }
  const remedy = usualRemedy(mishaps, agreeing > 1 && subject !== "" ? 1 : 2);
  const call = [action, agreeing > 1 ? subject : ""].filter(Boolean).join(" ");
  const isTrait = !OPEN_ENDED.test(action) || action.startsWith("mcp__");
  if (
    !remedy &&
    isTrait &&
    mishaps.every((mishap) => mishap.sign !== null && !mishap.remedy && COMPLAINT.test(mishap.error.quote))
  )
    return said(
      `\`${call}\` keeps failing here in the same way, and no retry has helped: do the work another way, or ask the user`,
    );
  return said(`\`${call}\` keeps failing here`, remedy, remedy !== null);
}

function said(trouble: string, remedy: Remedy | null = null, actionable: boolean = true): Advice {
  return { trouble, remedy, actionable };
}

function missingPath(mishaps: Mishap[], subject: string): Advice {
  if (subject === "node_modules")
    return said(
      "Packages are often not where they are looked for under `node_modules`: resolve a package's real folder before reading it",
    );
  const all = mishaps.map((mishap) => mishap.subject);
  const names = [...new Set(all.map((path) => tailOf(path, 1)))].sort();
  const paths = names.map((name) => commonEnd(all.filter((path) => tailOf(path, 1) === name)));
  return said(`There is no \`${paths.join("` or `")}\` here`, usualRemedy(mishaps, 2));
}

/** If most of it is one tool that belongs in one folder, that is the thing to say. */
function wrongFolder(mishaps: Mishap[]): Advice {
  const remedy = usualRemedy(mishaps, Math.max(2, mishaps.length / 2));
  const [action] = commonest(mishaps.flatMap((each) => (each.remedy?.text === remedy?.text ? each.action : [])));
  return said(remedy ? `\`${action}\` fails in the wrong working directory, so cd first` : WRONG_FOLDER, remedy);
}

/** A call that also went through is refused only in some cases, and must not be given up. */
function refused(mishaps: Mishap[], action: string): Advice {
  const always = 2 * mishaps.filter(({ sign }) => sign !== null).length > mishaps.length;
  const never = "do not try it, and tell the user if it is needed";
  if (mishaps.some(({ subject }) => subject !== "")) {
    const file = commonEnd(mishaps.map(({ subject }) => subject));
    const place = file ? ` for \`${file}\`` : placeOf(mishaps);
    return said(`A hook refuses ${action}${place}: ${never}`, null, always && file !== "");
  }
  if (always) return said(`A hook or a permission rule refuses \`${action}\` here: ${never}`);
  const remedy = usualRemedy(
    mishaps.filter((each) => each.remedy?.how === "after" || each.remedy?.how === "without"),
    2,
  );
  return said(`A hook or a permission rule refuses some uses of \`${action}\``, remedy, remedy !== null);
}

export function renderAdvice({ trouble, remedy }: Pick<Advice, "trouble" | "remedy">): string {
  if (!remedy) return `${trouble}.`;
  const { how, text } = remedy;
  if (how === "instead") return `${trouble}; \`${text}\` worked.`;
  if (how === "folder") return `${trouble}; it worked in \`${text}\`.`;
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
