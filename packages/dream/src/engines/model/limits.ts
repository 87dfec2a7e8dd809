import { countTokens, type EngineContext, NO_TOKENS, type Tokens } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Model, ModelRequest, Reply } from "../../tools/model.ts";

export interface Limits {
  maxTurns: number;
  maxTokens: number;
  maxCostUsd: number;
}

/** A model, what it may spend, and how many bytes of digest it is shown at once. */
export interface ModelSetting {
  model: Model;
  limits: Limits;
  room: number;
}

type Account = Pick<EngineContext, "usage" | "spend" | "warn">;
/** Prose and code run at three bytes a token or more, so this overestimates. */
const BYTES_PER_TOKEN = 2;
/** A request with less room than this to answer in would only be cut off. */
const MIN_OUTPUT_TOKENS = 1024;

export function parseLimits({ maxTurns = 40, maxTokens = 1_000_000, maxCostUsd = 2 }: Partial<Limits>): Limits {
  const limits: Limits = { maxTurns, maxTokens, maxCostUsd };
  for (const [name, value] of Object.entries(limits)) {
    if (value >= 0) continue;
    throw new DreamError("invalid_option", `${name} must be a number from 0 up, not ${value}.`, {
      hint: "Leave it out to take the default.",
    });
  }
  return limits;
}

/** The model, for one conversation, refusing any request that could take the account past a limit. */
export function withinLimits(model: Model, limits: Limits, account: Account): Model {
  if (account.usage.requests === 0 && model.cost({ ...NO_TOKENS, input_tokens: 1, output_tokens: 1 }) === null)
    account.warn(`${model.id} has no known price, so only the limits on turns and tokens hold.`);
  let measured = { bytes: 0, tokens: 0 };

  async function respond(request: ModelRequest): Promise<Reply> {
    if (account.usage.requests >= limits.maxTurns) throw limitReached("maxTurns", limits);
    const bytes = Buffer.byteLength(JSON.stringify([request.system, request.tools, request.turns]));
    const input = measured.tokens + Math.ceil((bytes - measured.bytes) / BYTES_PER_TOKEN);
    const room = roomToAnswer(model, limits, account, input);
    if (room.tokens < MIN_OUTPUT_TOKENS) throw limitReached(room.limit, limits);

    let charged: Tokens | undefined;
    const spend = (tokens: Tokens): void => {
      // A server that reports no usage is charged the estimate, so that the limits still hold.
      charged = countTokens(tokens) > 0 ? tokens : { ...NO_TOKENS, input_tokens: input };
      measured = { bytes, tokens: countTokens(charged) };
      account.spend({ model: model.id, requests: 1, ...charged, cost_usd: model.cost(charged) });
    };
    try {
      const maxOutputTokens = Math.min(request.maxOutputTokens, room.tokens);
      const reply = await model.respond({ ...request, maxOutputTokens, onTokens: spend });
      if (!charged) spend(NO_TOKENS);
      return reply;
    } catch (error) {
      const cutOff = error instanceof DreamError && error.code === "reply_cut_off";
      throw cutOff && (charged?.output_tokens ?? 0) >= room.tokens ? limitReached(room.limit, limits) : error;
    }
  }

  return { id: model.id, cost: (tokens: Tokens): number | null => model.cost(tokens), respond };
}

/** How many tokens of fresh input the limits would allow in all. */
export function affordableTokens(model: Pick<Model, "cost">, limits: Limits): number {
  const price = model.cost({ ...NO_TOKENS, cache_write_tokens: 1 });
  return Math.min(limits.maxTokens, price ? limits.maxCostUsd / price : Number.POSITIVE_INFINITY);
}

/** The output that is left once the input is paid for at its dearest, and which limit leaves least. */
function roomToAnswer(
  model: Model,
  limits: Limits,
  { usage }: Account,
  input: number,
): { tokens: number; limit: keyof Limits } {
  const byTokens = limits.maxTokens - countTokens(usage) - input;
  const inputCost = model.cost({ ...NO_TOKENS, cache_write_tokens: input });
  const withAnswer = model.cost({ ...NO_TOKENS, cache_write_tokens: input, output_tokens: MIN_OUTPUT_TOKENS });
  if (inputCost === null || withAnswer === null) return { tokens: byTokens, limit: "maxTokens" };
  const outputPrice = (withAnswer - inputCost) / MIN_OUTPUT_TOKENS;
  const byCost = Math.floor((limits.maxCostUsd - (usage.cost_usd ?? 0) - inputCost) / outputPrice);
  return byCost < byTokens ? { tokens: byCost, limit: "maxCostUsd" } : { tokens: byTokens, limit: "maxTokens" };
}

export function limitReached(limit: keyof Limits, limits: Limits): DreamError {
  const [amount, key] = {
    maxTurns: [`${limits.maxTurns} ${limits.maxTurns === 1 ? "turn" : "turns"}`, "dream_max_turns"],
    maxTokens: [`${limits.maxTokens.toLocaleString("en-US")} tokens`, "dream_max_tokens"],
    maxCostUsd: [`$${limits.maxCostUsd}`, "dream_max_cost_usd"],
  }[limit];
  return new DreamError("limit_reached", `Going on could take this dream past its limit of ${amount} (${key}).`, {
    hint: `What was not reviewed is left for the next dream. Raise ${key} to let one dream do more.`,
  });
}
