import type { Scope } from "@botholomew/dream";
import type { EntryKind } from "@botholomew/knowledge";
import type { GlobalArgs } from "../command.ts";

interface InScope extends GlobalArgs {
  scope?: Scope;
}

export interface ScopeArgs extends InScope {
  prefix?: string;
  allProjects?: boolean;
}

export interface ListArgs extends ScopeArgs {
  includeRetired?: boolean;
  limit?: string;
}

/** The command's own two words, then any that no positional took, such as those after `--`. */
export interface SpareWords {
  _: (string | number)[];
}

export interface SearchArgs extends ScopeArgs {
  query: string;
  limit: string;
}

export interface PathArgs extends InScope {
  path: string;
}

export interface ReadArgs extends PathArgs {
  at?: string;
}

export interface DiffArgs extends PathArgs {
  from?: string;
  to?: string;
}

export interface RemoveArgs extends PathArgs {
  note?: string;
  expectedVersion?: string;
}

export interface MoveArgs extends RemoveArgs {
  destination: string;
}

export interface WriteArgs extends RemoveArgs {
  content?: string;
  file?: string;
  kind?: EntryKind;
  expires?: string;
}

export interface ExportArgs extends InScope {
  file?: string;
  allProjects?: boolean;
}

export interface ImportArgs extends InScope {
  membot?: string;
  file?: string;
}
