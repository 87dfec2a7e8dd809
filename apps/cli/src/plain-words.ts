/** No argument can hold this, so the parser takes a word that begins with it for plain text. */
const MARK = "\0";
const TAKES_TEXT = ["remember", "recall", "search", "write", "explain"];

/** Marks the words that yargs would not give to a command's arguments: those after `--`, and a text's last word "help". */
export function markPlainWords(args: string[]): string[] {
  const [dashes, command] = [args.indexOf("--"), args.findIndex((word) => TAKES_TEXT.includes(word))];
  return args.flatMap((word, at) => {
    if (at === dashes) return [];
    return (dashes >= 0 && at > dashes) || (word === "help" && command >= 0 && at > command) ? MARK + word : word;
  });
}

export function unmarkPlainWords(args: Record<string, unknown>): void {
  const unmark = (value: unknown): unknown => (typeof value === "string" ? value.replace(MARK, "") : value);
  for (const [key, value] of Object.entries(args)) args[key] = Array.isArray(value) ? value.map(unmark) : unmark(value);
}
