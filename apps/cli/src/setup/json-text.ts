import { applyEdits, type JSONPath, modify, type ParseError, parse } from "jsonc-parser/lib/esm/main.js";
import { isObject } from "../config/file.ts";
import { CliError } from "../errors.ts";

/** A settings file that is edited in place, so that its comments, order, indentation and line endings stay. */
export class JsonText {
  readonly #file: string;
  readonly #mark: string;
  #text: string;

  constructor(file: string, text: string | null) {
    this.#file = file;
    this.#mark = text?.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#text = text?.trim() ? text.slice(this.#mark.length) : "{}\n";
  }

  get value(): Record<string, unknown> {
    const errors: ParseError[] = [];
    const value: unknown = parse(this.#text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error) throw this.fault(`is not valid JSON at line ${this.#text.slice(0, error.offset).split("\n").length}`);
    if (!isObject(value)) throw this.fault("is not a JSON object");
    return value;
  }

  /** Null once nothing is left in it. */
  get text(): string | null {
    return /^\s*{\s*}\s*$/.test(this.#text) ? null : this.#mark + this.#text;
  }

  /** `undefined` removes, and an index of -1 appends. */
  set(at: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? "  ";
    const insertSpaces = !indent.startsWith("\t");
    const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4 };
    this.#text = applyEdits(this.#text, modify(this.#text, at, value, { formattingOptions }));
  }

  fault(what: string): CliError {
    return new CliError("invalid_settings", `${this.#file} ${what}.`, {
      hint: "Correct it, then run `botholomew setup` again. Nothing was changed.",
    });
  }
}
