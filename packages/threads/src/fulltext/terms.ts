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
  /**
   * A hash table of terms, each shifted left by eight bits, plus its count. It fits in a processor's cache, and so takes
   * half the time of a Map, or of an array with a place for every term.
   */
  #counts = new Uint32Array(1 << 13);
  #filled: number[] = [];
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

  #count(term: number, times: number = 1): void {
    const counts = this.#counts;
    let slot = term & (counts.length - 1);
    while (counts[slot] !== 0 && (counts[slot] ?? 0) >>> 8 !== term) slot = (slot + 1) & (counts.length - 1);
    const count = (counts[slot] ?? 0) & 0xff;
    if (count < 0xff) counts[slot] = (term << 8) | (count + times);
    if (count > 0 || 2 * this.#filled.push(slot) < counts.length) return;
    this.#counts = new Uint32Array(2 * counts.length);
    for (const held of this.#filled.splice(0).map((at) => counts[at] ?? 0)) this.#count(held >>> 8, held & 0xff);
  }

  /** Gives each term added since the last call, with its count (up to 255) and that of all the words. */
  drain(visit: (term: number, count: number, words: number) => void): void {
    for (const slot of this.#filled) {
      const held = this.#counts[slot] ?? 0;
      visit(held >>> 8, held & 0xff, this.#words);
      this.#counts[slot] = 0;
    }
    this.#filled = [];
    this.#words = 0;
  }
}

function spread(hash: number, bits: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> (32 - bits);
}
