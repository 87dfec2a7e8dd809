import type { Cause } from "./cause.ts";

export const GIT_CAUSES: Cause[] = [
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
    id: "option-order",
    error: /must come before non-option arguments/,
    command: /^git (?:diff|log|show)/,
    says: (action) => `\`${action}\` takes its options first, and paths last`,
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
    id: "index-lock",
    error: /Unable to create '\S+index\.lock': File exists/,
    command: /^git /,
    says: (action) =>
      `Another git process often holds index.lock here, which stops \`${action}\`: run git commands one at a time, and try again`,
  },
  {
    id: "git-identity",
    error: /Author identity unknown|unable to auto-detect email address/,
    command: /^git /,
    says: (action) => `Git has no user name or email here, which stops \`${action}\`: ask the user which to set`,
  },
  {
    id: "hook-rewrites",
    error: /files were modified by this hook/,
    command: /^git commit/,
    says: (action) =>
      `The pre-commit hooks reformat files and then reject \`${action}\`: run the formatter first, or stage the changes and commit again`,
  },
  {
    id: "branch-in-use",
    error: /cannot delete branch \S+ (?:checked out|used by worktree) at/i,
    command: /^(?:git branch|gh pr)/,
    says: (action) => `\`${action}\` cannot delete a branch that a worktree holds: remove the worktree first`,
  },
  {
    id: "default-repository",
    error: /No default remote repository|none of the git remotes configured/,
    command: /^gh /,
    hasCure: true,
    says: (action) => `\`${action}\` cannot tell which repository is meant here: name it with the repo option`,
  },
  {
    id: "guessed-repository",
    error: /Could not resolve to a Repository/,
    command: /^gh /,
    says: (action) =>
      `A guessed owner or repository name keeps failing in \`${action}\`: take both from the git remote`,
  },
  {
    id: "untyped-field",
    error: /For '[\w/]+', \W*\w+\W* is not an? (?:integer|number|boolean|array)/,
    command: /^gh api/,
    says: (action) =>
      `\`${action}\` sends a lower-case -f field as a string: use -F for numbers and booleans, or send JSON`,
  },
];
