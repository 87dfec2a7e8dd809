import type { Cause } from "./cause.ts";

/** Troubles that any program can have. They are tried last, since an error that names a word of the call says more. */
export const BROAD_CAUSES: Cause[] = [
  {
    id: "needs-terminal",
    byAction: true,
    error:
      /is not a (?:tty|terminal)|\bnot a tty|_NO_TTY|\/dev\/tty\W* (?:failed|no such|device not)|Terminal is dumb|(?:requires|needs) an? (?:interactive )?(?:tty|terminal)|non-interactive (?:mode|environment)|environment is non-interactive|Raw mode is not supported/i,
    says: (action) =>
      `\`${action}\` wants a terminal, and the shell tool has none: run it without prompts, or ask the user to run it`,
  },
  {
    id: "needs-login",
    byAction: true,
    notInChecks: true,
    error:
      /not (?:logged in|authenticated)|requires authentication|authentication (?:is )?(?:required|failed)|ENEEDAUTH|HTTP 401|401 Unauthorized|Bad credentials|(?:token|session|credentials?) (?:has |have |is )?expired|Permission denied \(publickey|Unable to locate credentials/i,
    says: (action) =>
      `\`${action}\` is often not logged in here: check its login before relying on it, and ask the user to sign in`,
  },
  {
    id: "needs-variable",
    byAction: true,
    error:
      /(?:[Ee]nvironment|[Ee]nv) var(?:iable)?s?\b.{0,60}(?:not (?:set|found|defined)|missing|required)|(?:[Mm]issing|Invalid)(?: required)? env(?:ironment)? var|[Ee]rror: Missing [A-Z]+_[A-Z]|\b[A-Z]+_[A-Z_]+\W? (?:is not set|must be set|is required)/,
    says: (action) =>
      `\`${action}\` needs environment variables that the shell lacks: load the project's env file, or set them, first`,
  },
  {
    id: "bare-python",
    error: /No module named /,
    command: /^(?:python[\d.]*|pytest)\b/,
    hasCure: true,
    says: () => "The Python on the PATH lacks the project's modules: run it through the project's virtual environment",
  },
  {
    id: "needs-service",
    byAction: true,
    error:
      /(?:ECONNREFUSED|[Cc]onnection refused).{0,80}\b(?:5432|3306|6379|27017)\b|\b(?:5432|3306|6379|27017)\b.{0,80}[Cc]onnection refused|Can't reach database server|Is the server running/,
    says: (action) => `\`${action}\` needs a database that is often not running: start it first`,
  },
  {
    id: "too-many-arguments",
    byAction: true,
    notInChecks: true,
    error:
      /accepts (?:at most )?\d+ arg\(s\), received [2-9]|too many (?:positional )?arguments|unexpected extra argument/i,
    says: (action) =>
      `\`${action}\` takes fewer arguments than it keeps being given, so no extra paths or names: filter its output instead`,
  },
  {
    id: "too-slow",
    byAction: true,
    error: /^(?:Exit code \d+\s+)?Command timed out/,
    says: (action) =>
      `\`${action}\` often outlasts the shell tool's timeout: run it in the background, or on less at a time`,
  },
];
