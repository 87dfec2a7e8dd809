import type { Argv } from "yargs";

/**
 * Lets the named arguments gather every value that they are given. All others still take their last, as they do in
 * every command.
 */
export function withLists<T>(command: Argv<T>, lists: string[]): Argv<T> {
  const keepLast = (args: Record<string, unknown>): void => {
    for (const [key, value] of Object.entries(args))
      if (Array.isArray(value) && key !== "_" && !lists.includes(key)) args[key] = value.at(-1);
  };
  return command
    .parserConfiguration({ "parse-positional-numbers": false, "dot-notation": false })
    .middleware(keepLast, true);
}
