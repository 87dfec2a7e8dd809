import { BotholomewError, isObject } from "@botholomew/base";
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  type ParseError,
  parse,
  parseTree,
} from "jsonc-parser/lib/esm/main.js";
import type { FileEdit } from "./file-edit.ts";

const EMPTY = /^\s*{\s*}\s*$/;

export function editJson(file: string, why: string, change: (settings: JsonText) => void): FileEdit {
  return {
    path: file,
    why,
    edit(text, mustStay) {
      const settings = new JsonText(file, text);
      const before = settings.text;
      change(settings);
      if (settings.text === before) return text;
      if (!EMPTY.test(settings.text)) return settings.text;
      return mustStay ? settings.text.replace(/{\s*}/, "{}") : null;
    },
  };
}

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

  get text(): string {
    return this.#mark + this.#text;
  }

  /** An index of -1 appends. */
  set(at: JSONPath, value: unknown): void {
    const indent = /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? "  ";
    const insertSpaces = !indent.startsWith("\t");
    const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4 };
    this.#text = applyEdits(this.#text, modify(this.#text, at, value, { formattingOptions }));
  }

  /** Removes a value, and each list or object that is then empty. Comments stay, which `modify` would take with it. */
  remove(at: JSONPath): void {
    const node = this.#find(at);
    if (!node || at.length === 0) return;
    const item = node.parent?.type === "property" ? node.parent : node;
    const [start, end] = [item.offset, item.offset + item.length];
    const previous = item.parent?.children?.findLast(({ offset }) => offset < start);
    const comma = this.#commaAfter(item) ?? (previous && this.#commaAfter(previous));
    const slice = (from: number, to: number): string =>
      comma !== undefined && from <= comma && comma < to
        ? this.#text.slice(from, comma) + this.#text.slice(comma + 1, to)
        : this.#text.slice(from, to);
    const [before, after] = [slice(0, start), slice(end, this.#text.length)];
    // A line comment before it must still end where it did.
    const needsBreak = /\/\/[^\n]*$/.test(before.trimEnd()) && !/^\r?\n/.test(after);
    this.#text = (needsBreak ? before : before.trimEnd()) + after;
    const parent = this.#find(at.slice(0, -1));
    if (parent && this.#text.slice(parent.offset + 1, parent.offset + parent.length - 1).trim() === "")
      this.remove(at.slice(0, -1));
  }

  #commaAfter({ offset, length }: Node): number | undefined {
    const scanner = createScanner(this.#text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    return this.#text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
  }

  #find(at: JSONPath): Node | undefined {
    const root = parseTree(this.#text, [], { allowTrailingComma: true });
    return root && findNodeAtLocation(root, at);
  }

  fault(what: string): BotholomewError {
    return new BotholomewError("invalid_settings", `${this.#file} ${what}.`, {
      hint: "Correct it, then run `botholomew setup` again. Nothing was changed.",
    });
  }
}
