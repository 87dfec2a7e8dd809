const DIMENSIONS = 384;

/**
 * The model knows English. It finds any two texts in another script alike, whatever they say. So such a text gets a
 * vector from its hash, which is like no other text's. Null for a text that the model can read.
 */
export async function vectorIfUnreadable(text: string): Promise<Float32Array | null> {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  if (count(/[^\P{L}\p{sc=Latin}]/gu) * 2 <= count(/\p{sc=Latin}/gu)) return null;
  const bits = Buffer.from(await crypto.subtle.digest("SHA-384", Buffer.from(text)));
  const signOf = (place: number): number => ((bits.readUInt8(place >> 3) >> (place & 7)) & 1 ? 1 : -1);
  return Float32Array.from({ length: DIMENSIONS }, (_, place) => signOf(place) / Math.sqrt(DIMENSIONS));
}
