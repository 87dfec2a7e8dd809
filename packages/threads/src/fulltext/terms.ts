import { FINDABLE, foreignStems, type Language, spaceWords, splitWords, stem as stemOf } from "@botholomew/base";

const TERM_BITS = 24;
const CACHE_BITS = 18;
const [FNV_OFFSET, FNV_PRIME] = [0x811c9dc5 | 0, 0x01000193];

/**
 * What the index knows of a word: 24 bits of its stem's hash. That tells a question's words from nearly all others, and
 * is far too little to hold a key or a token, whether or not anything could recognise it as one.
 */
export function termOf(stem: string): number {
  let hash = FNV_OFFSET;
  for (let at = 0; at < stem.length; at++) hash = Math.imul(hash ^ stem.charCodeAt(at), FNV_PRIME);
  return spread(hash, TERM_BITS);
}

/** Counts the terms of texts. It splits words as `splitWords` does, but makes a string only of those that it has not met. */
export class TermCounter {
  /** For each slot: two hashes of the word last met there, and its term. */
  readonly #met = new Int32Array(3 << CACHE_BITS);
  /** By term. Only the pages of terms that occur are ever touched. */
  readonly #counts = new Uint8Array(1 << TERM_BITS);
  #terms: number[] = [];
  #words = 0;

  add(text: string, language: Language | null): void {
    const folded = spaceWords(text, FINDABLE);
    if (language && language !== "en")
      for (const stem of foreignStems(splitWords(folded), language)) this.#count(termOf(stem));
    for (let at = 0; at < folded.length; at++) {
      const start = at;
      let hash = FNV_OFFSET;
      let check = 0;
      for (; at < folded.length; at++) {
        const code = folded.charCodeAt(at);
        if (!((code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39) || code >= 0x80)) break;
        hash = Math.imul(hash ^ code, FNV_PRIME);
        check = (Math.imul(check, 33) + code) | 0;
      }
      if (at === start) continue;
      const slot = 3 * spread(hash, CACHE_BITS);
      if (this.#met[slot] !== hash || this.#met[slot + 1] !== check) {
        this.#met[slot] = hash;
        this.#met[slot + 1] = check;
        this.#met[slot + 2] = termOf(stemOf(folded.slice(start, at)));
      }
      this.#count(this.#met[slot + 2] ?? 0);
      this.#words++;
    }
  }

  #count(term: number): void {
    const count = this.#counts[term] ?? 0;
    if (count === 0) this.#terms.push(term);
    if (count < 0xff) this.#counts[term] = count + 1;
  }

  /** Gives each term added since the last call, with its count (up to 255) and that of all the words. */
  drain(visit: (term: number, count: number, words: number) => void): void {
    for (const term of this.#terms) {
      visit(term, this.#counts[term] ?? 0, this.#words);
      this.#counts[term] = 0;
    }
    this.#terms = [];
    this.#words = 0;
  }
}

function spread(hash: number, bits: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - bits);
}
