/** Changing a flag makes Node compile its own modules afresh, which a quick command should not pay for. */
const DELAY_MS = 1000;

/**
 * On a machine with much memory, V8 lets the heap reach four times what is in use before it collects. A dream over a
 * large archive would fill all of that with text that it has finished with.
 */
export function keepHeapSmall(): void {
  const limitGrowth = async (): Promise<void> =>
    (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30");
  setTimeout(limitGrowth, DELAY_MS).unref();
}
