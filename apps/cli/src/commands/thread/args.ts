import type { MessageKind, Role, ThreadType } from "@botholomew/threads";
import type { SourceName } from "@botholomew/threads/import";
import type { GlobalArgs } from "../command.ts";

export interface FilterArgs extends GlobalArgs {
  type?: ThreadType;
  since?: string;
  until?: string;
  limit: string;
}

export interface SearchArgs extends FilterArgs {
  pattern?: string;
  /** The command's own words, then whatever followed `--`. */
  _: (string | number)[];
  role?: Role;
  kind?: MessageKind;
  ignoreCase?: boolean;
  fixedStrings?: boolean;
  ranked?: boolean;
  includeDreams?: boolean;
}

export interface ViewArgs extends GlobalArgs {
  id: string;
  only?: string;
  around?: string;
  full?: boolean;
}

export interface ImportArgs extends GlobalArgs {
  source: SourceName;
  path?: string;
  all?: boolean;
}

export interface DeleteArgs extends GlobalArgs {
  id: string;
  yes?: boolean;
}
