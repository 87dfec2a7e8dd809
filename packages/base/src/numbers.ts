export function sum(values: readonly number[]): number {
  return values.reduce((total, value): number => total + value, 0);
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}

/** FNV-1a, for naming things on a hook's path, where loading Node's crypto module would cost too much. */
export function shortHash(text: string): string {
  return Buffer.from(text)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5)
    .toString(16);
}
