import { KERNELS_BASE64 } from "./binary.ts";

const PAGE_BYTES = 65_536;

/** Their parameters, all addresses and counts, are described in assembly/kernels.ts. */
export type Kernels = Record<
  "pack" | "quantize" | "linear" | "gelu" | "addAndNormalize" | "attend",
  (...parameters: number[]) => void
>;

/** As much of the global as is used here. TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

/** The kernels, and the memory that they work in. What is reserved is never freed. */
export class Machine {
  readonly kernels: Kernels;
  readonly #buffer: ArrayBuffer;
  #used = 0;

  constructor(bytes: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const module = new WebAssembly.Module(Buffer.from(KERNELS_BASE64, "base64"));
    this.kernels = new WebAssembly.Instance(module, { env: { memory } }).exports;
    this.#buffer = memory.buffer;
  }

  /** Returns an address, on a cache line's boundary. */
  reserve(bytes: number): number {
    const address = this.#used;
    this.#used += Math.ceil(bytes / 64) * 64;
    return address;
  }

  write(bytes: Uint8Array, address: number = this.reserve(bytes.length)): number {
    new Uint8Array(this.#buffer).set(bytes, address);
    return address;
  }

  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.#buffer, address, count);
  }
}
