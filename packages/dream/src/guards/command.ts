import { posix } from "node:path";
import type { ShellCommand } from "@botholomew/base/shell";
import { fits } from "./patterns.ts";

/** By program, the flags that can stand before a subcommand and take the next word as their value. */
const VALUED: [program: RegExp, flag: RegExp][] = [
  [/^git$/, /^(?:-[Cc]|--(?:git-dir|work-tree|namespace))$/],
  [/^(?:gh|glab)$/, /^(?:-R|--repo)$/],
  [
    /^(?:p?npm|yarn|bun|turbo|uv|poetry|make|go|just)$/,
    /^(?:-[CF]|--(?:filter|cwd|dir|directory|prefix|project|workspace))$/,
  ],
  [/^npm$/, /^-w$/],
  [/^dotenv$/, /^-[ef]$/],
  [/^(?:p?npx|bunx|uvx?|pipx)$/, /^(?:-p|--(?:package|python|with|from|spec|extra|group|env-file))$/],
  [/^(?:make|just|mvnw?|gradlew?|cargo)$/, /^(?:-f|-pl?|--(?:(?:just)?file|project-dir|manifest-path))$/],
  [/^(?:kubectl|helm|aws|gcloud)$/, /^(?:-n|--(?:namespace|(?:kube-)?context|kubeconfig|profile|region|project))$/],
  [/^docker(?:-compose)?$/, /^(?:-H|--(?:context|host|file|profile|env-file|project-name))$/],
];
/** What runs the program that is named after it. `rtk` only shortens that program's output. */
const RUNNER =
  /^(?:p?npx|bunx|uvx|cross-env|dotenv|rtk(?: (?:proxy|err|test|summary))?|(?:p?npm|yarn|bun|bundle|mise) (?:exec|dlx|x)|(?:uv(?: tool)?|poetry|pipenv|pipx|pdm|hatch|op) run|python[\d.]* -m|(?:pnpm|yarn)(?! (?:rm|ls|ln|test|env|patch|link|run) )) (?=\S)/;
/** Longer ones, such as `-delete`, are one flag. */
const RUN_TOGETHER = /^-[A-Za-z]{2,4}$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

interface Parts {
  words: string[];
  /** Where each of them stands among all of the command's words. */
  places: number[];
  /** Assignments count as flags. */
  flags: string[];
}

/** Whether a command's words, flags aside, begin with the pattern's, and it has the pattern's flags anywhere. */
export function isCommand(pattern: string, { words, wrappers, assignments }: ShellCommand): boolean {
  const given = wordsOf(pattern);
  const start = countAssignments(given);
  // A word that follows one of the pattern's flags may be that flag's value, and then goes wherever the flag does.
  const readings = [given, joinValues(given)].map((each) => partsOf(each.slice(start), each.slice(0, start)));
  // A pattern may name the wrapper itself, as `sudo` does.
  return [...withInner(words), ...wrappers.map((wrapper) => [wrapper, ...words])].some((each) => {
    const found = spaced(partsOf(each, []).words);
    return readings.some(
      (wanted) =>
        fits(spaced(wanted.words).replace(/\* $/, "*").concat("*"), found) &&
        wanted.flags.every((flag) => hasFlag(flag, each, assignments)),
    );
  });
}

/** The words of a command, and those of what it runs, as `npx prisma` runs `prisma`, and `make lint test` runs `make test`. */
function withInner(words: string[]): string[][] {
  const isPython = /^python/.test(posix.basename(words[0] ?? ""));
  const parts = partsOf(words, []);
  const [name = "", ...targets] = parts.words;
  if (name === "make" && targets.length > 1) return [words, ...targets.map((target) => [name, target, ...parts.flags])];
  const exec = name === "find" ? words.findIndex((word) => /^-(?:exec|ok)(?:dir)?$/.test(word)) : -1;
  if (exec > 0) return [words, ...withInner(words.slice(exec + 1))];
  const plain = isPython ? [parts.words[0] ?? "", ...words.slice(1)] : parts.words;
  const count = (RUNNER.exec(spaced(plain))?.[0].split(" ").length ?? 1) - 1;
  if (count === 0) return [words];
  const inner = words.slice(isPython ? count : parts.places[count]);
  const [program = "", ...rest] = inner.slice(countAssignments(inner));
  return [words, ...withInner([program.replace(/(?<=\w)@[\w.^~-]+$/, ""), ...rest])];
}

/** How many stand before the program. */
function countAssignments(words: string[]): number {
  const program = words.findIndex((word) => !ASSIGNMENT.test(word));
  return Math.max(0, program);
}

export function hasWord(pattern: string, { words, wrappers, assignments }: ShellCommand): boolean {
  const [wanted, all] = [wordsOf(pattern), [...wrappers, ...words]];
  if (joinValues(wanted).every((flag) => hasFlag(flag, words, assignments))) return true;
  if (wanted.length > 1) return fits(`* ${spaced(wanted)}*`, ` ${spaced(all)}`);
  return all.some((each) => fits(wanted[0] ?? "", each));
}

/** The branch that a command checks out, if it does. */
export function branchAfter({ words }: ShellCommand): string | undefined {
  const { words: operands, flags } = partsOf(withInner(words).at(-1) ?? words, []);
  const [program, verb, branch, more] = operands;
  if (program !== "git" || (verb !== "checkout" && verb !== "switch")) return undefined;
  const creates = flags.some((flag) => /^-(?:\w*[bBcC]|-create|-orphan)$/.test(flag));
  const restoresFiles = flags.includes("--") || more !== undefined || /\.[a-z]*$/.test(branch ?? "");
  return creates || verb === "switch" || !restoresFiles ? branch : undefined;
}

export function partsOf([path = "", ...rest]: string[], assignments: string[]): Parts {
  const [program, count] = [posix.basename(path), rest.length];
  const parts: Parts = { words: [program], places: [0], flags: [...assignments] };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const flag = word;
    // `docker compose -f FILE up` has a value where `docker rm -f NAME` has none.
    const isValued =
      (/^docker[ -]compose$/.test(parts.words.join(" ")) && /^-[fp]$/.test(flag)) ||
      VALUED.some(
        ([name, valued]) => name.test(program) && valued.test(flag) && (program !== "git" || parts.words.length === 1),
      );
    if (/^-[^\s=]+(?:=|$)/.test(word)) parts.flags.push(isValued && rest.length > 0 ? `${word}=${rest.shift()}` : word);
    else {
      parts.words.push(word);
      parts.places.push(count - rest.length);
    }
  }
  return parts;
}

/** Writes each `--flag value` as `--flag=value`. */
function joinValues(words: string[]): string[] {
  const takesNext = (at: number): boolean => /^-[^\s=]+$/.test(words[at] ?? "") && /^[^-]/.test(words[at + 1] ?? "");
  return words.flatMap((word, at) => (takesNext(at) ? `${word}=${words[at + 1]}` : takesNext(at - 1) ? [] : word));
}

function hasFlag(wanted: string, words: string[], assignments: string[]): boolean {
  const flags = [words, joinValues(words)].flatMap((each) => partsOf(each, assignments).flags);
  if (flags.some((flag) => fits(wanted, flag) || fits(`${wanted}=*`, flag))) return true;
  const letters = flags.filter((flag) => flag.length === 2 || RUN_TOGETHER.test(flag)).join("");
  return /^-[A-Za-z]{1,3}$/.test(wanted) && [...wanted].every((letter) => letters.includes(letter));
}

function wordsOf(pattern: string): string[] {
  return (pattern.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));
}

/** A space ends each word, and stands inside none. */
function spaced(words: string[]): string {
  return words.map((word) => `${word.replaceAll(" ", "\0")} `).join("");
}
