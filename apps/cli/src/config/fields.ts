import type { SchemaObject } from "ajv";

/** One type of config value. */
export interface Field<T> {
  /** Completes "must be …". */
  expected: string;
  schema: SchemaObject;
  /** Never set. It carries the type of a value that fits the schema. */
  value?: T;
}

export const text: Field<string> = { expected: "text", schema: { type: "string" } };

export const flag: Field<boolean> = { expected: "true or false", schema: { type: "boolean" } };

export const positive: Field<number> = {
  expected: "a number above 0",
  schema: { type: "number", exclusiveMinimum: 0 },
};

export const nonNegative: Field<number> = { expected: "a number, 0 or more", schema: { type: "number", minimum: 0 } };

export const counting: Field<number> = {
  expected: "a whole number, 1 or more",
  schema: { type: "integer", minimum: 1 },
};

export const share: Field<number> = {
  expected: "a number from 0 to 1",
  schema: { type: "number", minimum: 0, maximum: 1 },
};

export const command: Field<string[]> = {
  expected: 'a program and its arguments as a list, such as ["claude", "-p"]',
  schema: { type: "array", items: text.schema, minItems: 1 },
};

export const address: Field<string> = {
  expected: "an http or https address",
  schema: { type: "string", pattern: "^https?://", format: "url" },
};

export function oneOf<const T extends string>(...choices: T[]): Field<T> {
  return { expected: `one of ${choices.join(", ")}`, schema: { enum: choices } };
}

export function listOf<T>(item: Field<T>): Field<T[]> {
  return { expected: `a list, each item ${item.expected}`, schema: { type: "array", items: item.schema } };
}

export function either<A, B>(first: Field<A>, second: Field<B>): Field<A | B> {
  return { expected: `${first.expected}, or ${second.expected}`, schema: { anyOf: [first.schema, second.schema] } };
}

/** An object with no other keys, of which only the `required` need be there. */
export function objectOf<T, Needed extends keyof T & string = never>(
  fields: { [Key in keyof T]: Field<T[Key]> },
  ...required: Needed[]
): Field<Partial<T> & Pick<T, NoInfer<Needed>>> {
  const known = Object.entries<Field<unknown>>(fields);
  const properties = Object.fromEntries(known.map(([key, field]) => [key, field.schema]));
  return {
    expected: `an object with ${known.map(([key, field]) => `${key} (${field.expected})`).join(", ")}`,
    schema: { type: "object", properties, required, additionalProperties: false },
  };
}
