import { PbfReader } from "pbf";

/** Field numbers in onnx.proto. */
const MODEL = { graph: 7 };
const GRAPH = { node: 1, initializer: 5 };
const NODE = { input: 1, name: 3 };
const TENSOR = { floats: 4, name: 8, raw: 9 };

export interface Weights {
  /** A tensor's values, little-endian. */
  tensor(name: string): Uint8Array;
  /** The name of a node's second input, which for a product is its matrix. */
  operandOf(node: string): string;
}

interface Tensor {
  name: string;
  bytes: Uint8Array;
}

/** Reads an ONNX file for its weights alone. */
export function parseWeights(file: Uint8Array): Weights {
  const tensors = new Map<string, Uint8Array>();
  const operands = new Map<string, string | undefined>();
  const reader = new PbfReader(file);

  const readTensor = (field: number, tensor: Tensor): void => {
    if (field === TENSOR.name) tensor.name = reader.readString();
    else if (field === TENSOR.raw || field === TENSOR.floats) tensor.bytes = reader.readBytes();
  };
  const readNode = (field: number, node: { name: string; inputs: string[] }): void => {
    if (field === NODE.name) node.name = reader.readString();
    else if (field === NODE.input) node.inputs.push(reader.readString());
  };
  const readGraph = (field: number): void => {
    if (field === GRAPH.initializer) {
      const { name, bytes } = reader.readMessage<Tensor>(readTensor, { name: "", bytes: new Uint8Array() });
      tensors.set(name, bytes);
    } else if (field === GRAPH.node) {
      const { name, inputs } = reader.readMessage(readNode, { name: "", inputs: [] });
      operands.set(name, inputs[1]);
    }
  };
  reader.readFields((field) => field === MODEL.graph && reader.readMessage(readGraph, null), null);
  return { tensor: (name) => lookUp(tensors, name), operandOf: (node) => lookUp(operands, node) };
}

function lookUp<T>(values: Map<string, T | undefined>, name: string): T {
  const value = values.get(name);
  if (value === undefined) throw new Error(`The model has no ${name}.`);
  return value;
}
