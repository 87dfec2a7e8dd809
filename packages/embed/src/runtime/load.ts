import { Tokenizer } from "@huggingface/tokenizers";
import { MODEL, readModelFile } from "../model.ts";
import { createEncoder, MAX_TOKENS } from "./encoder.ts";
import { parseWeights } from "./onnx.ts";

/** More than `MAX_TOKENS` of any ordinary text, so that the rest of a long one is never split into tokens. */
const MAX_CHARACTERS = MAX_TOKENS * 8;

/** Returns the function that embeds one text, or as much of its start as the model reads. */
export async function loadModel(modelsDir: string): Promise<(text: string) => Float32Array> {
  const [weights, vocabulary] = await Promise.all([
    readModelFile(modelsDir, MODEL.weights),
    readModelFile(modelsDir, MODEL.tokenizer),
  ]);
  const tokenizer = new Tokenizer(JSON.parse(vocabulary.toString()), {});
  const encode = createEncoder(parseWeights(weights));
  return (text: string): Float32Array => {
    const tokens: number[] = tokenizer.encode(text.replace(/\s+/g, " ").slice(0, MAX_CHARACTERS)).ids;
    // The last token marks the end, and stays.
    if (tokens.length > MAX_TOKENS) tokens.splice(MAX_TOKENS - 1, tokens.length - MAX_TOKENS);
    return encode(tokens);
  };
}
