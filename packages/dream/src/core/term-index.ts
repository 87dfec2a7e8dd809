/** Finds items by their terms, without comparing each with every other. */
export class TermIndex<T> {
  readonly #byTerm = new Map<string, Set<T>>();

  add(item: T, terms: Iterable<string>): void {
    for (const term of terms) this.#byTerm.set(term, (this.#byTerm.get(term) ?? new Set<T>()).add(item));
  }

  delete(item: T, terms: Iterable<string>): void {
    for (const term of terms) this.#byTerm.get(term)?.delete(item);
  }

  /** Those that have all of the terms, or the first few of them. */
  having(terms: string[], most: number = Infinity): T[] {
    const sets = terms.map((term) => this.#byTerm.get(term) ?? new Set<T>());
    const [fewest = [], ...others] = sets.sort((a, b) => a.size - b.size);
    const found: T[] = [];
    for (const item of fewest) if (others.every((set) => set.has(item)) && found.push(item) >= most) break;
    return found;
  }

  /** How many of the terms each item has, if it has any. */
  sharing(terms: Iterable<string>): Map<T, number> {
    const shared = new Map<T, number>();
    for (const term of terms) {
      for (const item of this.#byTerm.get(term) ?? []) shared.set(item, (shared.get(item) ?? 0) + 1);
    }
    return shared;
  }
}
