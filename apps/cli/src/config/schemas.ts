import type { SchemaObject } from "ajv";
import { KEYS, MODEL_KEYS } from "./keys.ts";

/** The schema of each key's value, by the key's name. Each is a copy, since ajv tells schemas apart by identity. */
export const SCHEMAS: Record<string, SchemaObject> = Object.fromEntries([
  ...Object.entries(KEYS).map(([name, { field }]) => [name, { ...field.schema }]),
  ...Object.entries(MODEL_KEYS).map(([name, field]) => [name, { ...field.schema }]),
]);
