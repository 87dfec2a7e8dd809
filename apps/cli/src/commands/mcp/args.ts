import type { GlobalArgs } from "../command.ts";

export interface McpArgs extends GlobalArgs {
  allowWrites?: boolean;
  anywhere?: boolean;
}
