import { Ajv } from "ajv";
import { SCHEMAS } from "./schemas.ts";

let ajv: Ajv | undefined;

/**
 * Whether a config key may have this value. Loading ajv would slow every command, so the bundle has ajv's output in
 * place of this file: see scripts/precompile-config.ts.
 */
export function accepts(name: string, value: unknown): boolean {
  ajv ??= new Ajv({ schemas: SCHEMAS, formats: { url: URL.canParse } });
  return ajv.validate(name, value);
}
