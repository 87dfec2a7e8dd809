import { wordSet } from "@botholomew/base";
import type { Call } from "../calls.ts";
import { type Command, operandsOf } from "../command.ts";
import type { Signature } from "./signature.ts";

/** Commands that no short flag can make write or run anything. `find`, `sed`, `sort` and `git branch` are not among them. */
const READS =
  /^(?:ls|cat|head|tail|wc|e?grep|rg|jq|pwd|which|git (?:status|log|diff|show|ls-files)|gh (?:pr|issue|run|release|repo) (?:view|list|diff|checks|status))$/;
const READING_FLAG =
  /^(?:-(?!c$)[A-Za-z]{1,4}|--(?:name-only|name-status|stat|numstat|oneline|short|cached|staged|patch|json|jq|limit|include))$/;
const READING_TOOL = /^(?:read|read_?file|view|grep|glob)$/i;
const READING_ARGUMENT = wordSet("offset limit head_limit pages start_line end_line view_range");
/** Source and prose, outside hidden folders. Settings and data may hold secrets. */
const READABLE =
  /^(?!.*(?:^|\/)\.)(?!.*(?:secret|credential|passw|token|key)).*\.(?:mdx?|rst|[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|swift|php|[ch](?:pp)?)$/i;

/** For any other program, `test` may as well be a database or a server. */
const BUILD_TOOLS =
  wordSet(`make just task npm pnpm yarn bun deno turbo nx cargo go mvn mvnw gradle gradlew dotnet swift mix
  rake composer bazel zig flutter dart sbt`);
/** A verb may be narrowed, as `test:unit` is, but only by these words: `test:reset-db` is not harmless. */
const VERB =
  /^(?:run )?(?:build|compile|tests?|lint|check|verify|vet|clippy|type-?check)(?:[:_-](?:all|unit|ci|fix|check|types?|js|ts|py|python|css|md|web|app|lib|core|client|server))*$/;
/** A redirection that writes, or a substitution. */
const REACHES_OUT = /\$\(|`|<\(|>(?!&[12]|\s*\/dev\/null)/;

/**
 * Whether a call that worked after a failure is of a sort that an agent may be told to make: it only reads, or it is the
 * same program with a build, test or lint verb and nothing added. Whatever is not known to be harmless is not. It is pure.
 */
export function isSafeToAdvise(failed: Call, signature: Signature, worked: Call, command?: Command): boolean {
  // Even reading is a way round a hook that refused to let the agent read.
  if (signature.reason === "refused" || /denied|forbidden|not permitted/i.test(signature.line)) return false;
  const added = Object.keys(worked.arguments).filter((name) => !(name in failed.arguments));
  if (!command) {
    const isReadable = worked.path === failed.path || READABLE.test(worked.path.split("/").slice(-2).join("/"));
    return READING_TOOL.test(worked.tool) && isReadable && added.every((name) => READING_ARGUMENT.has(name));
  }
  const before = signature.command;
  const { text, words, action, program, assignments, flags } = command;
  // A wrapper such as `sudo` stands in the text before the program, and one of the same name in a folder is another program.
  const isBare = text.startsWith(words[0] ?? "") && (words[0] === program || words[0] === before?.words[0]);
  if (!isBare || assignments.length > 0 || REACHES_OUT.test(text) || setsUp(worked, command, failed)) return false;
  if (added.some((name) => !/^(?:description|timeout)$/.test(name))) return false;
  if (READS.test(action)) return flags.every((flag) => READING_FLAG.test(flag));
  const known = [...(before?.words ?? []), before?.program];
  return (
    BUILD_TOOLS.has(program) &&
    known.includes(program) &&
    VERB.test(action.slice(program.length + 1)) &&
    [...operandsOf(command), ...words.filter((word) => word.startsWith("-"))].every((word) => known.includes(word))
  );
}

/** Whether the line changed the shell before the command, as `export SKIP=1` does. */
function setsUp({ commands }: Call, command: Command, failed: Call): boolean {
  return commands
    .slice(0, commands.indexOf(command))
    .some(({ program, text }) => /^(?:export|source|\.|unset|alias|set)$/.test(program) && !failed.line.includes(text));
}

/** Whether a lesson may advise a flag that the failing call lacked. `code` is the command that it stands in. */
export function isReadingFlag(flag: string, code: string): boolean {
  const words = code.split(" ");
  const reads = [1, 2, 3].some((length) => READS.test(words.slice(0, length).join(" ")));
  return flag === "-C" || (READING_FLAG.test(flag) && (reads || flag.startsWith("--")));
}

/** Whether it is the name of a command or tool that only reads or moves about, which any lesson may mention. */
export function isReader(name: string): boolean {
  return READS.test(name) || READING_TOOL.test(name) || name === "cd";
}
