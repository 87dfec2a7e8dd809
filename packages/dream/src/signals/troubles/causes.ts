/** A trouble that common tools report in fixed words. Its lesson is in our words, so that none of the error's are needed. */
export interface Cause {
  id: string;
  error: RegExp;
  /** Which command of the line it comes from. Without one, the call as a whole. */
  command?: RegExp;
  /** The agent's remedy is worth telling even if it was seen only once. */
  hasCure?: boolean;
  /** `place` is " under `FOLDER`" if the calls' files had a folder in common. */
  says(action: string, place: string): string;
}

export const CAUSES: Cause[] = [
  {
    id: "unmerged-branch",
    error: /is not fully merged/,
    command: /^git branch/,
    says: () =>
      "Deleting with git branch -d fails while the local main branch lacks the merge, as it does until a pull, and for good after a squash",
  },
  {
    id: "branch-in-worktree",
    error: /is already (?:checked out|used by worktree) at/,
    command: /^(?:git (?:checkout|switch|worktree)|gh pr)/,
    says: (action) =>
      `\`${action}\` fails when it switches to a branch, such as the main one, that another worktree holds: fetch and work from the remote branch`,
  },
  {
    id: "branch-policy",
    error: /base branch policy prohibits|required status checks?\b.*(?:expected|failing)|approving review is required/i,
    command: /^gh pr merge/,
    hasCure: true,
    says: (action) => `Branch policy stops \`${action}\` until the checks and reviews are in, so look at those first`,
  },
  {
    id: "protected-branch",
    error:
      /GH006|GH013|protected branch|(?:commit|push)\w* (?:directly )?(?:to|on) (?:the )?\W?(?:main|master)\b.*(?:not allowed|blocked|forbidden)|(?:cannot|not|never|no) (?:direct )?(?:commit|push)\w* (?:directly )?(?:to|on) \W?(?:main|master)/i,
    command: /^git (?:push|commit)/,
    says: (action) =>
      `The main branch is protected, and \`${action}\` is refused there: use a feature branch and a pull request`,
  },
  {
    id: "no-upstream",
    error:
      /has no upstream branch|upstream branch of your current branch|no tracking information|must first push the current branch/,
    command: /^(?:git pu(?:sh|ll)|gh pr create)/,
    says: (action) =>
      `\`${action}\` fails on a new branch until it is pushed under its own name, with its upstream set`,
  },
  {
    id: "behind-remote",
    error: /\[rejected\].*\((?:fetch first|non-fast-forward)\)/,
    command: /^git push/,
    says: (action) =>
      `The remote often moves ahead, and \`${action}\` is then rejected: pull and rebase before pushing`,
  },
  {
    id: "divergent-branches",
    error: /how to reconcile divergent branches|Not possible to fast-forward/,
    command: /^git (?:pull|merge)/,
    says: (action) => `\`${action}\` fails here on diverged branches unless it is told to rebase or to merge`,
  },
  {
    id: "uncommitted-changes",
    error: /local changes to the following files would be overwritten|cannot (?:pull with )?rebase: You have unstaged/,
    command: /^(?:git (?:pull|checkout|switch|rebase|merge)|gh pr)/,
    says: (action) => `Uncommitted changes often stop \`${action}\` here: commit or stash them first`,
  },
  {
    id: "commit-signing",
    error: /gpg failed to sign|failed to write commit object|1Password: /,
    command: /^git (?:commit|rebase|merge|tag)/,
    says: (action) =>
      `Signing makes \`${action}\` fail while the key's agent is locked: ask the user to unlock it, then try again`,
  },
  {
    id: "commit-message",
    error: /\[(?:(?:subject|type|scope)-(?:case|empty|enum|full-stop)|(?:header|body|footer)-max-(?:line-)?length)\]/,
    command: /^git commit/,
    says: (action) =>
      `Commitlint checks the message of \`${action}\`: give it a conventional type, a lower-case subject and short lines`,
  },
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
    id: "foreground-sleep",
    error: /Blocked: (?:standalone )?sleep/,
    command: /^sleep/,
    says: () =>
      "A command that opens with a long `sleep` is refused: start the job in the background, or poll for what it awaits",
  },
  {
    id: "frontmatter",
    error: /hook.*(?:must|missing|requires?)\b.*front.?matter/i,
    says: (action, place) =>
      `A hook refuses ${action} for a Markdown file${place} that has no frontmatter, so begin the file with it`,
  },
  {
    id: "guessed-schema",
    error:
      /no such (?:column|table)|(?:column|relation) \S+ does not exist|Unknown column|Invalid (?:column|object) name/,
    says: (action) =>
      `Guessed table and column names keep failing in \`${action}\`: read the schema before writing a query`,
  },
  {
    id: "managed-python",
    error: /externally-managed-environment/,
    command: /pip/,
    says: (action) => `The system's Python refuses \`${action}\`: work in a virtual environment`,
  },
  {
    id: "docker-not-running",
    error: /(?:Cannot|failed to) connect to the docker (?:daemon|API)/i,
    command: /docker/,
    says: () => "The `docker` daemon is often not running here: check that it is up before using it",
  },
  {
    id: "port-in-use",
    error: /EADDRINUSE|address already in use|port is already allocated/i,
    says: (action) =>
      `The port that \`${action}\` wants is often taken: look for a server that is already running first`,
  },
  {
    id: "token-scope",
    error: /token is missing required scopes|has not been granted the required scopes/,
    command: /^gh /,
    says: (action) =>
      `The token lacks a scope that \`${action}\` needs: ask only for the fields that you need, or have the user refresh it`,
  },
  {
    id: "pending-checks",
    error: /^Exit code 8\b/,
    command: /^gh pr checks/,
    says: (action) => `\`${action}\` exits with 8 while checks are pending, which is no error: chain nothing after it`,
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
    id: "option-order",
    error: /must come before non-option arguments/,
    command: /^git (?:diff|log|show)/,
    says: (action) => `\`${action}\` takes its options first, and paths last`,
  },
  {
    id: "not-executable",
    error: /permission denied: \S+\.sh|\.sh: Permission denied/,
    command: /\.sh\b/,
    says: (action) => `Scripts such as \`${action}\` lack the permission to execute: run them through bash`,
  },
  {
    id: "classic-projects",
    error: /Projects \(classic\) is being deprecated/,
    command: /^gh (?:pr|issue)/,
    hasCure: true,
    says: (action) =>
      `\`${action}\` fails on a retired Projects API in this version of gh: ask for JSON fields, or go through the REST API with gh api`,
  },
  {
    id: "own-pull-request",
    error: /Can ?not (?:approve|request changes on) your own pull request/,
    command: /^gh (?:pr review|api)/,
    says: (action) => `\`${action}\` may not approve or block a PR that the same account opened: leave a comment`,
  },
  {
    id: "stale-lockfile",
    error: /OUTDATED_LOCKFILE|lockfile is frozen|package-lock\.json.* are in sync/,
    command: /^(?:pnpm|npm|bun|yarn)/,
    says: (action) =>
      `\`${action}\` fails while the lockfile is behind the manifest: update the lockfile along with any dependency`,
  },
  {
    id: "stray-tests",
    error: /^ *(?:FAIL +)?(?:\.\/)?(?:te?mp|dist|\.worktrees|\.claude\/worktrees)\/\S+\.(?:test|spec)\.\w+/m,
    command: /\btest\b|^git commit/,
    says: () =>
      "Test runs, in commit hooks too, pick up stray test files from scratch folders (tmp/, dist/ or nested worktrees): clear those, or name the source folder",
  },
  {
    id: "ambiguous-project",
    error: /MSB1003|MSB1011|Couldn't find a project to run/,
    command: /^dotnet/,
    says: (action) => `\`${action}\` cannot tell which project or solution is meant here: give it the path to one`,
  },
];
