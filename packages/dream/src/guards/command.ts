import { posix } from "node:path";
import { parseShell, type ShellCommand } from "@botholomew/base/shell";
import { type Edit, parsePatch } from "./call.ts";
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
  [/^(?:npx|bunx|uvx?)$/, /^(?:-p|--(?:package|python|with|from|extra|group|env-file))$/],
  [/^(?:make|just|mvnw?|gradlew?|cargo)$/, /^(?:-f|-pl?|--(?:(?:just)?file|project-dir|manifest-path))$/],
  [/^(?:kubectl|helm|aws|gcloud)$/, /^(?:-n|--(?:namespace|(?:kube-)?context|kubeconfig|profile|region|project))$/],
  [/^docker(?:-compose)?$/, /^(?:-H|--(?:context|host|file|profile|env-file|project-name))$/],
];
/** Longer ones, such as `-delete`, are one flag. */
const RUN_TOGETHER = /^-[A-Za-z]{2,4}$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

interface Parts {
  words: string[];
  /** Assignments count as flags. */
  flags: string[];
}

/** The commands of a line. `rtk` runs the command after it, and only shortens its output. */
export function commandsOf(line: string): ShellCommand[] {
  return parseShell(line).map((command) => {
    if (command.program !== "rtk") return command;
    const words = command.words.slice(/^(?:proxy|err|test|summary)$/.test(command.words[1] ?? "") ? 2 : 1);
    return { ...command, words, program: posix.basename(words[0] ?? ""), wrappers: [...command.wrappers, "rtk"] };
  });
}

/** Whether a command's words, flags aside, begin with the pattern's, and it has the pattern's flags anywhere. */
export function isCommand(pattern: string, { words, wrappers, assignments }: ShellCommand): boolean {
  const given = wordsOf(pattern);
  const start = Math.max(
    0,
    given.findIndex((word) => !ASSIGNMENT.test(word)),
  );
  // A word that follows one of the pattern's flags may be that flag's value, and then goes wherever the flag does.
  const readings = [given, joinValues(given)].map((each) => partsOf(each.slice(start), each.slice(0, start)));
  // A pattern may name the wrapper itself, as `sudo` does.
  return [words, ...wrappers.map((wrapper) => [wrapper, ...words])].some((each) => {
    const found = spaced(partsOf(each, []).words);
    return readings.some(
      (wanted) =>
        fits(spaced(wanted.words).replace(/\* $/, "*").concat("*"), found) &&
        wanted.flags.every((flag) => hasFlag(flag, each, assignments)),
    );
  });
}

export function hasWord(pattern: string, { words, wrappers, assignments }: ShellCommand): boolean {
  const [wanted, all] = [wordsOf(pattern), [...wrappers, ...words]];
  if (joinValues(wanted).every((flag) => hasFlag(flag, words, assignments))) return true;
  if (wanted.length > 1) return fits(`* ${spaced(wanted)}*`, ` ${spaced(all)}`);
  return all.some((each) => fits(wanted[0] ?? "", each));
}

/** The files that a command is seen to write. What a script or a build writes is not seen. */
export function editsBy({ text, program, words, outputs, input }: ShellCommand): Edit[] {
  if (program === "apply_patch") return parsePatch([...words, input].join("\n"));
  const { words: all, flags } = partsOf(words, []);
  const operands = all.slice(1).filter(Boolean);
  const appends = text.includes(">>") || (program === "tee" && flags.some((flag) => /^--?a/.test(flag)));
  const write = (added: string) => (file: string) => ({ file, added, removed: appends ? "" : null });
  const edits = outputs.map(write(/^(?:echo|printf)$/.test(program) ? operands.join(" ") : input));
  if (program === "tee") edits.push(...operands.map(write(input)));
  if (program === "cp" || program === "mv") {
    const target = operands.pop() ?? "";
    const isFolder = operands.length > 1 || /(?:^|\/)\.*$/.test(target);
    edits.push(...operands.map((file) => write("")(isFolder ? posix.join(target, posix.basename(file)) : target)));
  }
  if (/^(?:sed|perl)$/.test(program) && flags.some((flag) => /^-(?:\w*i|-in-place)/.test(flag))) {
    const [script = "", ...files] = operands;
    const [, , removed = "", added = ""] = /s([/|#,@])(.*?)\1(.*)\1/s.exec(script) ?? [];
    edits.push(...files.map((file) => ({ file, added, removed })));
  }
  return edits.filter(({ file }) => !file.startsWith("/dev/"));
}

/** The branch that a command checks out, if it does. */
export function branchAfter({ words }: ShellCommand): string | undefined {
  const {
    words: [program, verb, branch, more],
    flags,
  } = partsOf(words, []);
  if (program !== "git" || (verb !== "checkout" && verb !== "switch")) return undefined;
  const creates = flags.some((flag) => /^-(?:\w*[bBcC]|-create|-orphan)$/.test(flag));
  const restoresFiles = flags.includes("--") || more !== undefined || /\.[a-z]*$/.test(branch ?? "");
  return creates || verb === "switch" || !restoresFiles ? branch : undefined;
}

function partsOf([path = "", ...rest]: string[], assignments: string[]): Parts {
  const program = posix.basename(path);
  const parts: Parts = { words: [program], flags: [...assignments] };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const flag = word;
    // `docker compose -f FILE up` has a value where `docker rm -f NAME` has none.
    const isValued =
      (/^docker[ -]compose$/.test(parts.words.join(" ")) && /^-[fp]$/.test(flag)) ||
      VALUED.some(
        ([name, valued]) => name.test(program) && valued.test(flag) && (program !== "git" || parts.words.length === 1),
      );
    if (!/^-[^\s=]+(?:=|$)/.test(word)) parts.words.push(word);
    else parts.flags.push(isValued && rest.length > 0 ? `${word}=${rest.shift()}` : word);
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
