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
    id: "missing-branch",
    patterns: [
      /(?:pathspec|ambiguous argument|remote ref|invalid reference:|bad revision|not a valid object name:?|invalid upstream) '?(?:origin\/)?(main|master|develop|trunk)(?![\w/-]|\.\w)/i,
    ],
    byAction: false,
    says: (_, name) => `Git has no branch \`${name}\` here, so look up the default branch's name`,
  },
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
    patterns: named(
      `${UNKNOWN} (?:sub)?command:? «»`,
      "(?<= )«» is not an? \\w+ command",
      "invalid choice: «»",
      "no such tool «»",
    ),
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
      "(?:command|task) «» (?:not found(?!, (?:did|but))|does not exist|could not be found|is not defined)",
      "(?:know how to build task|couldn't find a script named|no task named) «»",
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
      "^command «» not found, (?:did|but)",
      "exec: «»: executable file not found",
      "failed to spawn: «»",
      "^(python3?) was not found; run without",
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

/** How any program says that a thing which it was asked for is not there. */
export const ABSENT: RegExp =
  /\b(?:not found|no such|does(?: not|n't) (?:exist|contain|have)|(?:could ?n[o']t|cannot|unable to) (?:be )?(?:find|found|resolve|locate)|did not match|no \w+ (?:\w+ )?(?:named|found|matched)|does not appear to be|unknown \w+)\b/i;

/** How a build tool says that it was started in the wrong folder. */
export const LOST: RegExp =
  /not a git repository|(?:no|not (?:find|read|locate)) (?:\w+ )?\W?(?:package\.json|Cargo\.toml|go\.mod|pyproject\.toml|Gemfile|POM|makefile|mix\.exs|pubspec\.yaml|Package\.swift|composer\.json|config\w* file|project\b)|go\.mod file not found|(?:not contain|cannot find) main module|does not contain a Gradle build|NO_IMPORTER_MANIFEST|NO_PKG_MANIFEST/i;

/** A check that prints this has found fault with the code, which is its job. */
export const RED: RegExp =
  /\bFAIL(?:ED|URES?)?\b|[Aa]ssert|\b\d+ (?:failed|failing|problems?|errors?)\b|\berror(?: TS|\[E| CS)\d|:\d+:\d+\b|[✖✗×]/;

export const GIT_HOOK: RegExp = /husky - |lint-staged|pre-(?:commit|push)|lefthook|\.{5}Failed|\[FAILED\]/i;
/** A lesson may name these although only an error did, since the list is ours. */
export const CHECKERS: RegExp =
  /\b(?:markdownlint|eslint|oxlint|stylelint|prettier|biome|tsc|knip|ruff|black|flake8|mypy|pyright|clippy|rustfmt|gofmt|golangci-lint|rubocop|swiftlint|ktlint|shellcheck|yamllint|actionlint|codespell|cspell|gitleaks)\b/i;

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
