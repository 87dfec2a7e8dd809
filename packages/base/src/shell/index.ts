import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { programOf, scriptOf, unwrap } from "./wrappers.ts";

/** One simple command of a shell line. */
export interface ShellCommand {
  /** As written, with its wrappers and redirections but not the body of a here-document. */
  text: string;
  /** Without quotes, redirections, assignments and wrappers. Variables and substitutions stay as they were written. */
  words: string[];
  /** The first word, without its folder. */
  program: string;
  /** The wrappers that it runs under, such as `sudo`. */
  wrappers: string[];
  /** The files that its output is redirected to. */
  outputs: string[];
  /** The text of its here-document or here-string. */
  input: string;
  /** The variables set for it, as `NAME=value`. */
  assignments: string[];
  /** It reads a pipe. */
  piped: boolean;
  /** The line could have succeeded although this command failed. `set -e` and `pipefail` are not taken into account. */
  masked: boolean;
  /** It stands in a substitution, such as `$(…)`, so its output goes to another command. */
  substituted: boolean;
}

type Place = Pick<ShellCommand, "piped" | "masked" | "substituted" | "assignments" | "wrappers" | "outputs"> & {
  source: string;
  depth: number;
};

/** Of `bash -c` within `bash -c`. */
const MAX_DEPTH = 8;

/**
 * Every simple command of a shell line, in the order in which they start, so a substitution comes before the command
 * that holds it. A malformed line gives the commands that can be made out. It never throws, and runs nothing.
 */
export function parseShell(line: string): ShellCommand[] {
  const found: ShellCommand[] = [];
  const source = line.replaceAll("\r\n", "\n");
  try {
    visit(
      parse(source),
      { source, depth: 0, assignments: [], wrappers: [], outputs: [], piped: false, masked: false, substituted: false },
      found,
    );
  } catch {
    // A line nested deeply enough overflows the stack.
  }
  return found;
}

function visit(node: SyntaxNode, place: Place, found: ShellCommand[]): void {
  if (node.type === "Command") {
    visitCommand(node, place, found);
    return;
  }
  const source = (node.type === "Script" && node.source) || place.source;
  const outputs = node.type === "Redirected" ? outputsOf(node.redirects, place) : place.outputs;
  forEachChild(node, (child): void => {
    const piped = node.type === "Pipeline" && node.commands.slice(1).some((command) => command === child);
    const masked = place.masked || masks(node, child);
    visit(child, { ...place, source, outputs, masked, piped: place.piped || piped }, found);
  });
}

function visitCommand(node: Command, place: Place, found: ShellCommand[]): void {
  // With no program, as in `out=$(make)`, the status is the substitution's.
  const inside = {
    ...place,
    outputs: [],
    piped: false,
    substituted: true,
    masked: place.masked || node.name !== undefined,
  };
  forEachChild(node, (child): void => visit(child, inside, found));
  if (!node.name) return;
  const unquoted = (word: SyntaxNode): string[] => {
    if (word.type === "Word") return [word.value];
    if (word.type !== "Assignment") return [];
    return [word.value.type === "Word" ? `${word.name}=${word.value.value}` : word.text];
  };
  const { words, ...around } = unwrap({
    words: [node.name, ...node.args].flatMap(unquoted),
    assignments: [...place.assignments, ...node.prefix.flatMap(unquoted)],
    wrappers: place.wrappers,
  });
  const script = place.depth < MAX_DEPTH ? scriptOf(words) : undefined;
  const { source, depth, ...flags } = { ...place, outputs: outputsOf(node.redirects, place) };
  if (script) visit(parse(script), { ...flags, ...around, source: script, depth: depth + 1 }, found);
  else
    found.push({
      ...flags,
      ...around,
      input: node.redirects.map(inputOf).join(""),
      text: source.slice(node.pos, node.end),
      words,
      program: programOf(words),
    });
}

/** What is redirected around a group or a `bash -c` is redirected for each command in it. */
function outputsOf(redirects: readonly Redirection[], around: Place): string[] {
  const own = redirects.flatMap(
    (each) => (each.type === "Redirect" && /^&?>[>|]?$/.test(each.operator) && each.target?.value) || [],
  );
  return [...around.outputs, ...own];
}

function inputOf(redirect: Redirection): string {
  if (redirect.type === "HereString") return redirect.target?.value ?? "";
  return redirect.type === "HereDoc" ? redirect.body.text : "";
}

/** Whether `node` can succeed although its `child` fails. */
function masks(node: SyntaxNode, child: SyntaxNode): boolean {
  switch (node.type) {
    case "Script":
    case "CompoundList":
      return child !== node.commands.at(-1);
    case "Pipeline":
      return child !== node.commands.at(-1) || node.prefixes.some(({ type }) => type === "Negation");
    case "AndOr":
      return node.commands.some((command, at) => command === child && node.operators.includes("||", at));
    case "Statement":
      return node.background === true;
    case "If":
    case "Elif":
      return child === node.clause;
    // A later round of a loop hides an earlier one, and a function may never be called.
    case "For":
    case "ArithmeticFor":
    case "While":
    case "Select":
    case "Function":
    case "Coproc":
      return true;
    default:
      return false;
  }
}
