import type { Cause } from "./cause.ts";

export const SHELL_CAUSES: Cause[] = [
  {
    id: "escaped-bang",
    error:
      /\\!=|unexpected (?:token|character) ['"]\\+['"]|unrecognized token: "\\"|UNKNOWN_CHAR|INVALID_CHARACTER|Expected unicode escape/,
    command: /!/,
    says: (action) =>
      `The shell tool escapes an exclamation mark, which breaks != in inline queries and scripts, as for \`${action}\`: negate another way, or use a file`,
  },
  {
    id: "read-only-variable",
    error: /read-only variable: status/,
    says: () => "The shell is zsh, where the variable named status is read-only: pick another name",
  },
  {
    id: "leading-equals",
    error: /^(?:\(eval\)|zsh):(?:\d+:)? =\S* not found/m,
    command: / ==/,
    says: () =>
      "The shell is zsh, which takes a bare word that begins with an equals sign for a command, as in an echoed separator: put it in quotes",
  },
  {
    id: "foreground-sleep",
    error: /Blocked: (?:standalone )?sleep/,
    command: /^sleep/,
    says: () =>
      "A command that opens with a long `sleep` is refused: start the job in the background, or poll for what it awaits",
  },
  {
    id: "windows-path",
    error: /\b[A-Z]:[A-Za-z][^\s\\/]{8,}: (?:No such file|command not found)/,
    command: /[A-Z]:\\/,
    says: () =>
      "The shell is bash, which drops the backslashes of a Windows path and then finds no such file: use forward slashes",
  },
  {
    id: "bsd-sed",
    error:
      /sed: \d+: ".*(?:invalid command code|undefined label|extra characters|expects \\ followed|unterminated substitute)/,
    command: /^sed\b.* -i/,
    says: () => "`sed` here is the BSD one of macOS, whose -i takes a suffix: pass an empty one, or use the edit tool",
  },
  {
    id: "not-executable",
    error: /permission denied: \S+\.sh|\.sh: Permission denied/,
    command: /\.sh\b/,
    says: (action) => `Scripts such as \`${action}\` lack the permission to execute: run them through bash`,
  },

  {
    id: "foreign-shell",
    error: /cd: too many arguments|\b(?:Get|Set|Select|Remove|New|Test)-[A-Z]\w+: command not found/,
    command: /^cd \/d |\b[A-Z]\w+-[A-Z]\w+/,
    says: () => "The shell is bash although this is Windows, so cmd and PowerShell syntax fails: write POSIX commands",
  },
  {
    id: "old-powershell",
    error: /'(?:&&|\|\|)' is not a valid statement separator/,
    says: () => "The shell is Windows PowerShell 5, which has no && or ||: separate commands with a semicolon",
  },
  {
    id: "old-bash",
    error:
      /declare: -A: invalid option|(?:mapfile|readarray): command not found|command not found: (?:mapfile|readarray)/,
    says: () => "The shell lacks the features of bash 4, such as mapfile and associative arrays: write POSIX shell",
  },
  {
    id: "windows-encoding",
    error: /'(?:charmap|cp\d+|gbk)' codec can't/,
    says: (action) =>
      `Python does not default to UTF-8 here, which breaks \`${action}\`: set PYTHONUTF8=1, or name the encoding`,
  },
  {
    id: "line-endings",
    error: /\$'\\r': command not found|\^M: bad interpreter|bash\\r.: No such file/,
    says: (action) => `Scripts here have CRLF line endings, which breaks \`${action}\`: convert them to LF first`,
  },
];
