import type { GlobalArgs } from "../command.ts";

export interface ChatArgs extends GlobalArgs {
  threadId?: string;
  model?: string;
}
