/** One simple command of a shell line. */
export interface Command {
  /** As written. */
  text: string;
  /** Without quotes, redirections, leading variables and wrappers such as `timeout`. The first is the program. */
  words: string[];
  /** The program and its subcommands, as `gh pr diff`. */
  action: string;
  /** The line could have succeeded although this command failed. */
  masked: boolean;
  /** It reads a pipe. */
  piped: boolean;
}

const LONGEST_LINE = 4000;
const HEREDOC = /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n[\s\S]*?(?:\n\s*\2\b|$)/g;
const TOKEN =
  /(&&|\|\||[;|\n]|&(?![>\d]))|#[^\n]*|((?:'[^']*'|"(?:[^"\\]|\\.)*"|\$\((?:[^()]|\([^()]*\))*\)|\\[^\n]|>&|&>|[^\s;|&\\])+)/gs;
const PRELUDE = /^(?:\w+=.*|time|timeout|env|nice|nohup|sudo|do|then|else|if|while|until|\d+[smh]?|[!({]?)$/s;
const REDIRECTION = /^[\d&]?[<>]/;
const SUBCOMMAND = /^[a-z][\w:-]*$/i;
const TAKES_VALUE = /^(?:-[CcFR]|--(?:filter|cwd|dir|prefix|workspace|repo|project|with))$/;

/** Programs whose arguments are not subcommands. */
const PLAIN =
  /^(?:ls|cat|cd|rm|cp|mv|mkdir|rmdir|touch|echo|printf|[eu]?grep|rg|find|sed|awk|head|tail|wc|sort|cut|jq|which|curl|kill|pkill|sleep|source|chmod|ln|diff|tree|ps|lsof|test|export|for|psql|sqlite3|pytest|tsc|ssh|tar|xargs)$/;
const TWO_LEVELS = /^(?:gh|glab|aws|az|gcloud)$/;
const HAS_OBJECT = /^(?:run|exec|dlx|x|compose|worktree|stash|tool|ef)$/;

/** Enough of the shell's grammar to tell which commands a line runs. It never fails, and runs nothing. */
export function parseCommands(line: string): Command[] {
  const text = (line.includes("<<") ? line.replace(HEREDOC, "$3") : line).slice(0, LONGEST_LINE);
  const commands: Command[] = [];
  let [words, start, piped]: [string[], number, boolean] = [[], 0, false];
  for (const { 1: operator, 2: word, index } of `${text.replaceAll("\\\n", "  ").trimEnd()}\n`.matchAll(TOKEN)) {
    if (word !== undefined) words.push(word);
    if (operator === undefined) continue;
    const own = ownWords(words);
    if (own.length > 0) {
      const masked = operator !== "&&" && index < text.trimEnd().length;
      commands.push({ text: text.slice(start, index).trim(), words: own, action: actionOf(own), masked, piped });
    }
    [words, start, piped] = [[], index + operator.length, operator === "|"];
  }
  return commands;
}

function ownWords(words: string[]): string[] {
  const first = words.findIndex((word) => !PRELUDE.test(word));
  return words
    .filter(
      (word, at) => first >= 0 && at >= first && !REDIRECTION.test(word) && !/^[\d&]?[<>]+$/.test(words[at - 1] ?? ""),
    )
    .map((word, at) => (at === 0 ? word.replace(/^\(/, "") : word).replace(/^(['"])(.*)\1$/s, "$2"));
}

function actionOf([path = "", ...rest]: string[]): string {
  const program = path.slice(path.lastIndexOf("/") + 1);
  const action = [program];
  let room = PLAIN.test(program) ? 0 : TWO_LEVELS.test(program) ? 2 : 1;
  for (const [at, word] of rest.entries()) {
    if (room === 0) break;
    if (word.startsWith("-") || TAKES_VALUE.test(rest[at - 1] ?? "")) continue;
    const script = action.length === 1 ? /[\w-]+\.(?:[cm]?[jt]s|py|sh|rb|ps1)$/.exec(word)?.[0] : undefined;
    if (!script && !SUBCOMMAND.test(word)) break;
    action.push(script ?? word);
    if (!HAS_OBJECT.test(word) || action.length > 2) room--;
  }
  return action.join(" ");
}

/** Whether it only moves about, prints or looks, so that it can be neither a cause nor a cure. */
export function onlyLooks({ action, piped }: Command): boolean {
  return (
    piped ||
    /^(?:cd|pwd|echo|printf|ls|cat|head|tail|wc|[eu]?grep|rg|find|which|command|tree|test|true|set|export|source|for|done|fi|\W+|git (?:status|log|diff|show))(?: |$)/.test(
      action,
    )
  );
}
