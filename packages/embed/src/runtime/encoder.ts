import { Machine } from "./kernels.ts";
import type { Weights } from "./onnx.ts";

export const MAX_TOKENS = 256;
const WIDTH = 384;
const INNER_WIDTH = 1536;
const LAYERS = 6;
/** Eleven megabytes of weights, and the rest to work in. */
const MEMORY_BYTES = 16 * 2 ** 20;
/** The byte that stands for zero in the tables of tokens. */
const TABLE_ZERO = 128;

/** Reads `count` rows at one address, and writes as many at another. */
type Step = (count: number, from: number, to: number) => void;

/** MiniLM's forward pass: token ids in, their mean vector out, of unit length. A text's result depends on no other. */
export function createEncoder(weights: Weights): (tokens: number[]) => Float32Array {
  const machine = new Machine(MEMORY_BYTES);
  const { pack, quantize, linear, gelu, addAndNormalize, attend } = machine.kernels;
  const reserveRows = (width: number): number => machine.reserve(MAX_TOKENS * width * 4);
  const [state, change] = [reserveRows(WIDTH), reserveRows(WIDTH)];
  const [queries, keys, values] = [reserveRows(WIDTH), reserveRows(WIDTH), reserveRows(WIDTH)];
  const [inner, quantized, scales] = [reserveRows(INNER_WIDTH), reserveRows(INNER_WIDTH / 2), reserveRows(1)];

  const loadDense = (name: string, inputs: number, outputs: number): Step => {
    const matrix = weights.operandOf(`/${name.replace(/\.(?!\d)/g, "/")}/MatMul_quant`);
    const packed = machine.reserve(inputs * outputs);
    pack(machine.write(weights.tensor(matrix), inner), packed, inputs, outputs);
    const columnScales = machine.write(weights.tensor(matrix.replace(/quantized$/, "scale")));
    const bias = machine.write(weights.tensor(`${name}.bias`));
    return (count, from, to) => {
      quantize(from, quantized, scales, count, inputs);
      linear(quantized, scales, packed, columnScales, bias, to, count, inputs, outputs);
    };
  };

  const loadNorm = (name: string): Step => {
    const gain = machine.write(weights.tensor(`${name}.LayerNorm.weight`));
    const bias = machine.write(weights.tensor(`${name}.LayerNorm.bias`));
    return (count, from, to) => addAndNormalize(to, from, gain, bias, count, WIDTH);
  };

  const loadLayer = (name: string): ((count: number) => void) => {
    const query = loadDense(`${name}.attention.self.query`, WIDTH, WIDTH);
    const key = loadDense(`${name}.attention.self.key`, WIDTH, WIDTH);
    const value = loadDense(`${name}.attention.self.value`, WIDTH, WIDTH);
    const mix = loadDense(`${name}.attention.output.dense`, WIDTH, WIDTH);
    const addMixed = loadNorm(`${name}.attention.output`);
    const widen = loadDense(`${name}.intermediate.dense`, WIDTH, INNER_WIDTH);
    const narrow = loadDense(`${name}.output.dense`, INNER_WIDTH, WIDTH);
    const addNarrowed = loadNorm(`${name}.output`);
    return (count) => {
      query(count, state, queries);
      key(count, state, keys);
      value(count, state, values);
      attend(queries, keys, values, change, inner, count, WIDTH);
      mix(count, change, change);
      addMixed(count, change, state);
      widen(count, state, inner);
      gelu(inner, count * INNER_WIDTH);
      narrow(count, inner, change);
      addNarrowed(count, change, state);
    };
  };

  const addWord = loadTable(weights, "word");
  const addPosition = loadTable(weights, "position");
  const addType = loadTable(weights, "token_type");
  const addTokens = loadNorm("embeddings");
  const layers = Array.from({ length: LAYERS }, (_, layer) => loadLayer(`encoder.layer.${layer}`));

  return (tokens: number[]): Float32Array => {
    const rows = machine.floats(state, tokens.length * WIDTH).fill(0);
    const input = machine.floats(change, rows.length).fill(0);
    tokens.forEach((token, position) => {
      const row = input.subarray(position * WIDTH);
      addWord(token, row);
      addPosition(position, row);
      addType(0, row);
    });
    addTokens(tokens.length, change, state);
    for (const layer of layers) layer(tokens.length);
    return pool(rows);
  };
}

/** Returns a function that adds one of the table's rows to `sum`. */
function loadTable(weights: Weights, kind: string): (row: number, sum: Float32Array) => void {
  const table = weights.tensor(`embeddings.${kind}_embeddings.weight_quantized`);
  const scale = Buffer.from(weights.tensor(`embeddings.${kind}_embeddings.weight_scale`)).readFloatLE();
  return (row, sum) => {
    for (let at = 0; at < WIDTH; at++) sum[at] = (sum[at] ?? 0) + ((table[row * WIDTH + at] ?? 0) - TABLE_ZERO) * scale;
  };
}

function pool(rows: Float32Array): Float32Array {
  const sum = new Float32Array(WIDTH);
  for (let at = 0; at < rows.length; at++) sum[at % WIDTH] = (sum[at % WIDTH] ?? 0) + (rows[at] ?? 0);
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
