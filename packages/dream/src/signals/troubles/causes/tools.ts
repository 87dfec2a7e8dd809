import type { Cause } from "./cause.ts";

export const TOOL_CAUSES: Cause[] = [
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
    notInChecks: true,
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

  {
    id: "edit-on-main",
    error: /hook\b.*\b(?:edit|writ|chang|modif)\w*\b.* on (?:the )?\W?(?:main|master)\b/i,
    says: (action) =>
      `A hook refuses ${action} on the main branch: make a feature branch or a worktree before changing files`,
  },
  {
    id: "runtime-version",
    error:
      /UNSUPPORTED_ENGINE|engine "node" is incompatible|different Node\.js version|requires (?:go|rustc|a different Python)\b|Unsupported class file major|invalid (?:source|target) release|Your Ruby version is|compatible \.NET SDK was not found|No version is set for|JAVA_HOME is not|Unable to locate a Java/,
    command: /^(?!cd\b)/,
    hasCure: true,
    says: (action) =>
      `The shell's default runtime is not the version that \`${action}\` needs: switch to the one that the project pins first`,
  },
  {
    id: "missing-browser",
    error: /Executable doesn't exist at \S*playwright|Could not find (?:Chrome|Chromium)/,
    says: (action) =>
      `\`${action}\` needs a browser that is not downloaded here: install the test runner's browsers first`,
  },
  {
    id: "untrusted-config",
    error: /Config files? in \S+ (?:are|is) not trusted|\.envrc is blocked/,
    says: (action) =>
      `In a new checkout \`${action}\` fails until the mise or direnv config is trusted: ask the user to trust it`,
  },
];
