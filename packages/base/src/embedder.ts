/** Turns texts into vectors whose dot product says how alike they are in meaning. `@botholomew/embed` has one. */
export interface Embedder {
  /** Names the model. Vectors are kept under it, so it changes whenever they would. */
  readonly id: string;
  /** One vector of unit length for each text, in order. */
  embed(texts: readonly string[], options?: { signal?: AbortSignal }): Promise<Float32Array[]>;
}
