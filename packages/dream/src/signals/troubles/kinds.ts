/** A kind of trouble whose error names a word of the call. The patterns capture that word. */
export interface NamedKind {
  id: string;
  patterns: RegExp[];
  /** Whether each program that has the trouble gets a lesson of its own. */
  byAction: boolean;
  says(action: string, subject: string): string;
}

/** In a pattern, « and » stand round the word, which may be in any kind of quotes. */
function named(...sources: string[]): RegExp[] {
  const quote = "[\\\\'\"`‘’“”]{0,2}";
  const word = `${quote}(-{0,2}[\\w@][\\w@:./-]*(?<![:.]))${quote}`;
  return sources.map((source) => new RegExp(source.replace("«»", word), "im"));
}

const UNKNOWN = "(?:unknown|unrecogni[sz]ed|invalid|illegal|unexpected|unsupported|no such|bad)";

export const NAMED_KINDS: NamedKind[] = [
  {
    id: "unknown-flag",
    patterns: named(
      `${UNKNOWN} (?:shorthand )?(?:option|flag|argument|switch)s?:? (?:-- )?«»`,
      "flag provided but not defined: «»",
      "(?<= )«»: (?:unknown (?:primary|option|predicate)|invalid option)",
    ),
    byAction: true,
    says: (action, flag) => `\`${action}\` has no \`${flag}\``,
  },
  {
    id: "unknown-subcommand",
    patterns: named(`${UNKNOWN} (?:sub)?command:? «»`, "(?<= )«» is not an? \\w+ command", "invalid choice: «»"),
    byAction: true,
    says: (action, name) => `\`${action}\` has no subcommand \`${name}\``,
  },
  {
    id: "unknown-field",
    patterns: named(
      `${UNKNOWN} (?:json )?(?:field|property|key):? «»`,
      "field «» doesn't exist on type",
      "cannot query field «»",
    ),
    byAction: true,
    says: (action, field) => `\`${action}\` has no field \`${field}\``,
  },
  {
    id: "missing-script",
    patterns: named(
      "(?:missing script:|script not found|no rule to make target|could not find task|does not contain recipe) «»",
      "(?:command|task) «» not found",
      "packages has an? «» script",
    ),
    byAction: true,
    says: (action, name) => `\`${action}\` finds no script or command \`${name}\` here`,
  },
  {
    id: "missing-command",
    patterns: named(
      "command not found: «»",
      "(?:^|: )«»:? (?:command )?not found\\s*$",
      "(?:^|term )«» is not recognized as",
      "^env: «»: No such file",
      "^which: no «» in",
    ),
    byAction: false,
    says: (_, name) => `The command \`${name}\` is not installed here, so use something else`,
  },
  {
    id: "missing-module",
    patterns: named("(?:no module named|cannot find (?:module|package)|cannot load such file --) «»"),
    byAction: false,
    says: (action, name) => `\`${action}\` cannot load \`${name}\`, which is not installed where it was run`,
  },
  {
    id: "unknown-label",
    patterns: named("label:? «» not found"),
    byAction: false,
    says: (action, name) => `The repository has no label \`${name}\`, so leave it out of \`${action}\``,
  },
  {
    id: "unknown-name",
    patterns: named(
      `${UNKNOWN} (?:skill|agent|slash command|tool)(?: available)?:? «»`,
      "(?:agent type|skill|server) «» not found",
    ),
    byAction: true,
    says: (action, name) => `The ${action} tool has nothing named \`${name}\` here, so do that work without it`,
  },
];

/** Each captures the path, except the last, which leaves it to the call. */
export const MISSING_PATH: RegExp[] = [
  /no such file or directory(?::|, \w+) '?([^\s']+)/i,
  /(?:^|\s)'?([^\s':]+)'?: No such file or directory/im,
  /(?:pathspec|ambiguous argument|can't open file|cannot find path|cannot find module|path does not exist:|file does not exist\.\s+Switch:) '?([^\s']*[^\s'.])/i,
  /(?:file|directory|path) (?:does not exist|not found)/i,
];

export const TOO_LARGE: RegExp = /exceeds (?:the )?maximum|(?:file|output|content) (?:is )?too (?:large|big|long)/i;
export const IGNORED: RegExp = /ignored by one of your \.gitignore files:(?:\s+|\\n)([^\s\\]+)/;
export const UNMATCHED_GLOB: RegExp = /no matches found: (\S+)/;
export const REFUSED: RegExp =
  /PreToolUse\S* (?:hook|denied)|^\W*(?:tool_use_error>)?blocked\b|(?:blocked|denied|rejected) by (?:\w+ ){0,2}(?:hook|policy|rule)|Permission to use \S+ with command/im;

/** What any agent meets in any project, and what says nothing of the call. */
export const EVERYDAY: RegExp =
  /has not been read yet|(?:unexpectedly |been )modified|String to replace|matches of the string|No changes to make|old_string|Cancelled: parallel|Sibling tool call|user doesn't want|interrupted by user|InputValidationError|No task found|not in plan mode|EISDIR|don't ask mode|requires? approval|timed out/i;
