import type { Config } from "../../config/read.ts";
import type { GlobalArgs } from "../command.ts";

export interface SetupArgs extends GlobalArgs {
  yes?: boolean;
  dryRun?: boolean;
  remove?: boolean;
  all?: boolean;
  except?: string[];
  purge?: boolean;
  everywhere?: boolean;
  agents?: string;
  sources?: string;
  engine?: Config["dream_engine"];
  since?: string;
  embeddings?: boolean;
  review?: boolean;
  dreamHours?: string;
  publish?: string;
  publishUser?: boolean;
}
