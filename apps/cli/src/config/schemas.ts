import type { SchemaObject } from "ajv";
import type { Field } from "./fields.ts";
import { KEYS, MODEL_KEYS } from "./keys.ts";

/** The schema of each key's value, by the key's name. Each is a copy, since ajv tells schemas apart by identity. */
export const SCHEMAS: Record<string, SchemaObject> = Object.fromEntries([
  ...Object.entries(KEYS).map(([name, { field }]): [string, SchemaObject] => [name, { ...field.schema }]),
  ...Object.entries<Field<unknown>>(MODEL_KEYS).map(([name, field]): [string, SchemaObject] => [
    name,
    { ...field.schema },
  ]),
]);
