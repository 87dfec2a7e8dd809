import type { Entry } from "@botholomew/knowledge";
import { type Assertion, assertionOf, keyOf } from "../../../core/assertion.ts";
import { restsOnPerson } from "../../../core/changes.ts";
import { messageKey } from "../../../core/evidence.ts";
import type { Citation } from "../../../core/proposal.ts";
import { fingerprint, words } from "../../../core/text.ts";
import type { Mention } from "../light/mention.ts";
import { spellOut } from "../text/sentences.ts";
import { FUNCTION_WORDS } from "../words/grammar.ts";

/** An entry as this batch has left it so far. */
export interface Known extends Pick<Entry, "logical_path" | "kind" | "content" | "retired" | "expires" | "as_of"> {
  assertion: Assertion;
  /** Whether only an agent's notes attest it. */
  noted: boolean;
}

/** Anything longer is a document, which one remark must not replace. */
const LONGEST_FACT = 1000;
const LONGEST_NAME = { words: 5, characters: 60 };
const SAYS_LITTLE = /^\d|^(?:use|used|using|keep|love|hate|prefer|stand|goal)$/;
const BETWEEN_UNSPACED = /(?<=[\u3040-\u9fff])-(?=[\u3040-\u9fff])/g;

/** The store's entries, found by their wording. */
export class KnownEntries {
  readonly #byPath = new Map<string, Known>();
  /** A statement that certainly repeats or changes another begins as that one does. */
  readonly #pathsByOpening = new Map<string, Set<string>>();
  readonly #citing = new Map<string, { path: string; quote: string }[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries.filter(({ kind }) => kind !== "reflection")) {
      const { logical_path, kind, content, retired, expires, as_of, evidence } = entry;
      const assertion = assertionOf(content.length > LONGEST_FACT || kind === "procedure" ? "" : content);
      // An entry that was undone is as if it had never been written.
      const since = entry.restores === 0 ? "" : as_of;
      this.put({
        logical_path,
        kind,
        content,
        retired,
        expires,
        as_of: since,
        assertion,
        noted: !restsOnPerson(entry),
      });
      for (const cited of evidence) {
        const others = this.#citing.get(messageKey(cited)) ?? [];
        this.#citing.set(messageKey(cited), [...others, { path: logical_path, quote: cited.quote }]);
      }
    }
  }

  get current(): Known[] {
    return [...this.#byPath.values()].filter(({ retired }) => !retired);
  }

  put(entry: Known): void {
    const opening = entry.assertion.terms[0] ?? "";
    this.#byPath.set(entry.logical_path, entry);
    this.#pathsByOpening.set(opening, (this.#pathsByOpening.get(opening) ?? new Set<string>()).add(entry.logical_path));
  }

  /** Those that begin with the same word, current ones first. */
  like({ terms: [opening] }: Assertion): Known[] {
    const paths = [...((opening && this.#pathsByOpening.get(opening)) || [])];
    return paths.flatMap((path) => this.#byPath.get(path) ?? []).sort((a, b) => Number(a.retired) - Number(b.retired));
  }

  /** The stored entry that was drawn from these very words, by whichever engine and in whatever version. */
  citing(citation: Citation): Known | undefined {
    const { quote } = citation;
    const found = this.#citing
      .get(messageKey(citation))
      ?.find((each) => each.quote.includes(quote) || quote.includes(each.quote));
    return found && this.#byPath.get(found.path);
  }

  /** A path that no entry has. The user's memory cannot be seen from here, so a path in it names the very statement. */
  freePath({ kind, content, scope }: Pick<Mention, "kind" | "content" | "scope">): string {
    const name = `${kind}s/${slugOf(content) || "note"}`;
    const mark = fingerprint(keyOf(assertionOf(content)));
    const paths = [...(scope ? [] : [`${name}.md`]), `${name}-${mark.slice(0, 6)}.md`];
    return (
      paths.find((path) => !this.#byPath.has(path)) ??
      `${name}-${fingerprint(mark + this.#byPath.size).slice(0, 12)}.md`
    );
  }
}

/** A name made of the first words that mean something. Values change while a path stays, so numbers are left out. */
export function slugOf(text: string): string {
  const all = words(spellOut(text).replace(/'s\b|\S+:\/\/\S+/g, ""));
  const named = all.filter((word) => !FUNCTION_WORDS.has(word) && !SAYS_LITTLE.test(word));
  const spelt = named.join("-").replace(BETWEEN_UNSPACED, "").split("-").slice(0, LONGEST_NAME.words).join("-");
  const plain = spelt
    .replaceAll("++", "pp")
    .replace(/(?<=\p{L})#/gu, "-sharp")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return [...plain].slice(0, LONGEST_NAME.characters).join("").replace(/^-|-$/g, "").normalize("NFC");
}
