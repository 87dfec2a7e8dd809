import type { Argv, InferredOptionType, Options } from "yargs";

export interface GlobalArgs {
  dir?: string;
  json?: boolean;
}

/** Adds a command's definition. Its handler is imported only when it runs, so that start-up stays quick. */
export type Register = (parser: Argv<GlobalArgs>) => void;

/** An option that takes one value, which stays text. */
export const VALUE = { type: "string", requiresArg: true } as const;

/** A positional argument that may be left out, and one that may not. */
export const optional = (describe: string): { type: "string"; describe: string } => ({ type: "string", describe });
export const needed = (describe: string): { type: "string"; describe: string; demandOption: true } => ({
  ...optional(describe),
  demandOption: true,
});

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Name;

/** What a handler is given for these options. */
export type ArgsOf<Given extends Record<string, Options>> = GlobalArgs & {
  [Name in keyof Given as CamelCase<Name>]?: InferredOptionType<Given[Name]>;
};

/** The command's own words, then any that no positional took, such as those after `--`. */
export interface SpareWords {
  _: (string | number)[];
}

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
