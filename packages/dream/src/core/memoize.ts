/** Keeps the latest results of a pure function of a text, at most so many. Callers share a result, and never change it. */
export function memoize<T>(most: number, compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (given: string): T => {
    const known = results.get(given);
    if (known !== undefined) return known;
    if (results.size >= most) results.clear();
    // A slice would keep alive the message that it was cut from. V8 copies shorter ones itself.
    const text = given.length > 12 ? structuredClone(given) : given;
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
