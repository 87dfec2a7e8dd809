import type { Argv, CommandModule, InferredOptionType, Options, PositionalOptions } from "yargs";
import { CliError } from "../errors.ts";

export interface GlobalArgs {
  dir?: string;
  json?: boolean;
}

export type Command = CommandModule<GlobalArgs, GlobalArgs>;

type Declared = Record<string, Options & { gathers?: true }>;

interface Definition<Takes extends Declared> {
  aliases?: string[];
  /** Those that the usage names are positional, and the others are options. */
  takes?: Takes;
  /** Whether words past the last positional are let through, so that a sentence needs no quotes. */
  anyWords?: boolean;
  /** It imports its handler only when it runs, so that start-up stays quick. */
  run(args: Parsed<Takes> & SpareWords): Promise<unknown>;
}

/** With false for `describe`, the help leaves it out. */
export function command<const Takes extends Declared>(
  usage: string,
  describe: string | false,
  { aliases, takes, anyWords, run }: Definition<Takes>,
): Command {
  const positionals: string[] = usage.match(/(?<=[<[])\w+/g) ?? [];
  const declared = Object.entries<Declared[string]>(takes ?? {});
  const lists = declared.filter(([, { array, gathers }]) => array || gathers).map(([name]) => name);
  const builder = (parser: Argv<GlobalArgs>): Argv<GlobalArgs> => {
    if (anyWords) parser.strict(false).strictOptions();
    parser.middleware(refuseNegated(declared.flatMap(([name, { type }]) => (type === "string" ? name : []))), true);
    if (lists.length > 0) gatherLists(parser, lists);
    for (const [name, options] of declared) {
      if (positionals.includes(name)) parser.positional(name, options as PositionalOptions);
      else parser.option(name, options);
    }
    return parser;
  };
  return { command: usage, describe, aliases, builder, handler: run as Command["handler"] };
}

/** Commands under one word, which all take `shared`. */
export function group(words: string[], describe: string, commands: Command[], shared: Declared = {}): Command {
  const builder = (parser: Argv<GlobalArgs>): Argv<GlobalArgs> =>
    parser.options(shared).command(commands).demandCommand(1, `Name a ${words[0]} command.`);
  return { command: words, describe, builder, handler: (): void => undefined };
}

/** Lets the named arguments gather every value that they are given. All others still take their last. */
function gatherLists(parser: Argv<GlobalArgs>, lists: string[]): void {
  const keepLast = (args: Record<string, unknown>): void => {
    for (const [key, value] of Object.entries(args))
      if (Array.isArray(value) && key !== "_" && !lists.includes(key)) args[key] = value.at(-1);
  };
  parser.parserConfiguration({ "parse-positional-numbers": false, "dot-notation": false }).middleware(keepLast, true);
}

/** The parser reads `--no-path` as false, even where the option takes a value. */
export function refuseNegated(names: string[]): (args: Record<string, unknown>) => void {
  return (args) => {
    const name = names.find((each) => [args[each]].flat().includes(false));
    if (name) throw new CliError("usage", `There is no --no-${name}.`, { hint: `--${name} takes a value.` });
  };
}

/** An option whose values may be parted by commas, or each be given their own flag. */
export function commaList<T>(
  parse: (text: string) => T,
): typeof VALUE & { gathers: true; coerce(given: string | string[]): T } {
  return { ...VALUE, gathers: true, coerce: (given) => parse([given].flat().join(",")) };
}

/** An option that takes one value, which stays text. */
export const VALUE = { type: "string", requiresArg: true } as const;
export const YES = { alias: "y", type: "boolean", describe: "Do not ask first" } as const;

/** A positional argument that may be left out, and one that may not. */
export const optional = (describe?: string): { type: "string"; describe?: string } => ({ type: "string", describe });
export const needed = (describe?: string): { type: "string"; describe?: string; demandOption: true } => ({
  ...optional(describe),
  demandOption: true,
});

/** For an option's `coerce`, where an error is reported as wrong usage. */
export function wholeNumber(flag: string, least: number = 1): (text: string) => number {
  return (text) => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= least) return Number(text);
    throw new Error(`${flag} is ${JSON.stringify(text)}. Give a whole number, ${least} or more.`);
  };
}

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Name;

type Parsed<Takes extends Declared> = GlobalArgs & {
  [Name in keyof Takes as CamelCase<Name>]: InferredOptionType<Takes[Name]>;
};

/** What a handler is given for these options. */
export type ArgsOf<Takes extends Declared> = Partial<Parsed<Takes>>;

/** The command's own words, then any that no positional took. */
export interface SpareWords {
  _: (string | number)[];
}
