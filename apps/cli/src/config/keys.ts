import { AGENT_SOURCES } from "@botholomew/threads/sources";
import {
  address,
  command,
  counting,
  either,
  type Field,
  flag,
  listOf,
  nonNegative,
  objectOf,
  oneOf,
  positive,
  share,
  text,
} from "./fields.ts";

export const ENGINES = ["auto", "local", "claude-code", "codex", "anthropic", "openai", "command"] as const;
export const MODES = ["consolidate", "reflect", "organize"] as const;

export interface Key<T, Fallback> {
  field: Field<T>;
  about: string;
  fallback: Fallback;
  /** A project's file arrives with a clone, so it may not name something to run or somewhere to send data. */
  userOnly?: boolean;
}

const weights = objectOf({
  relevance: share,
  frequency: share,
  diversity: share,
  recency: share,
  consolidation: share,
  richness: share,
});
const publishTarget = either(
  text,
  objectOf({ path: text, format: oneOf("markdown", "hermes"), max_characters: counting }, "path"),
);
const logLevel = oneOf("trace", "debug", "info", "warn", "error", "fatal", "silent");
const sourceName = oneOf(...AGENT_SOURCES, "notes");

/** Every config key. The reference in the docs is generated from it. A key with no fallback takes its library's default. */
export const KEYS = {
  dream_engine: preset(
    oneOf(...ENGINES),
    "auto",
    "What proposes changes. `auto` is `anthropic` if there is a key, else `local`. Only you can choose `claude-code` or `codex`.",
  ),
  dream_mode: preset(oneOf(...MODES), "consolidate", "What a dream does besides storing facts."),
  dream_lookback_hours: preset(positive, 24, "How far back a dream looks, at the least."),
  dream_pattern_days: preset(positive, 7, "How long candidates wait, and how far back `reflect` looks."),
  dream_review: preset(flag, false, "Save each plan for approval, and apply nothing."),
  dream_sources: preset(listOf(sourceName), [], "Histories to import before each dream."),
  dream_sources_all: userOnly(
    preset(flag, false, "Import every conversation of those sources, not just this folder's."),
  ),
  dream_publish: preset(listOf(publishTarget), [], "Files to keep current with what is known."),
  dream_publish_user: userOnly(
    preset(listOf(text), [], "Files to keep current with your memory for all projects, such as `~/.claude/CLAUDE.md`."),
  ),
  dream_diary_path: preset(text, "DREAMS.md", "The diary, beside the project's threads."),
  dream_promotion_threshold: preset(share, 0.6, "Local engine: the score that a candidate needs."),
  dream_min_recall_count: preset(counting, 2, "Local engine: how often a candidate must come up."),
  dream_max_candidates: preset(counting, 50, "Local engine: candidates for each day's messages."),
  dream_weights: optional(weights, "Local engine: the weight of each signal."),
  dream_model: optional(text, "The model for dreams, where it differs from the project's."),
  dream_max_turns: optional(counting, "The most requests that one dream may make."),
  dream_max_tokens: optional(counting, "The most tokens that one dream may use."),
  dream_max_cost_usd: optional(positive, "The most that one dream may cost."),
  anthropic_workspace_id: optional(text, "The workspace, for a key that belongs to an organisation."),
  allowed_model_urls: userOnly(
    preset(listOf(address), [], "Addresses that a project's `llm` block may send conversations to."),
  ),
  dream_command: userOnly(optional(command, "What the `command` engine runs.")),
  dream_command_timeout_seconds: optional(
    positive,
    "How long that command, Claude Code or Codex may take over one request.",
  ),
  dream_enabled: preset(flag, false, "Whether `dream --scheduled` runs."),
  dream_quiet_minutes: preset(nonNegative, 60, "`dream --scheduled` skips if a person spoke this recently."),
  dream_schedule: preset(text, "0 3 * * *", "When to dream, as a cron expression."),
  dream_reflect_schedule: optional(text, "When to dream in `reflect` mode."),
  dream_organize_schedule: optional(text, "When to dream in `organize` mode."),
  dream_delivery: userOnly(
    optional(objectOf({ webhook: address, command }), "Where to send a summary of a change or a failure."),
  ),
  hook_enabled: preset(flag, true, "Whether hooks give agents memory."),
  hook_max_characters: preset(
    counting,
    4000,
    "How much a hook gives at the start of a conversation, up to the 10,000 that agents take.",
  ),
  hook_messages: preset(flag, true, "Whether hooks show you, in one line, what was remembered or given."),
  hook_embeddings: userOnly(preset(flag, false, "Let the prompt hook match by meaning too, which makes it slower.")),
  hook_learning: preset(flag, true, "Whether each conversation is imported and read by the local engine when it ends."),
  hook_dream_hours: userOnly(
    optional(positive, "Also dream with a model when a conversation ends, at most once in this many hours."),
  ),
  membot_scope: preset(
    oneOf("global", "project"),
    "global",
    "Whether knowledge is stored in `$BOTHOLOMEW_HOME` or in the project.",
  ),
  knowledge_url: userOnly(optional(text, "A `postgres://` URL, to store knowledge there.")),
  models_dir: userOnly(optional(text, "Where the embedding model is kept. By default, `$BOTHOLOMEW_HOME/models`.")),
  log_level: preset(logLevel, "info", "How much goes to `logs/`."),
};

/** Where Botholomew 0.18 keeps its model's settings. */
export const MODEL_KEYS = {
  anthropic_api_key: text,
  model: text,
  "llm.api_key": text,
  "llm.base_url": address,
  "llm.model": text,
  "llm.max_input_tokens": nonNegative,
  "llm.supports_tools": flag,
};

export type Settings = {
  [Name in keyof typeof KEYS]: (typeof KEYS)[Name] extends Key<infer T, infer Fallback> ? T | Fallback : never;
};

function preset<T>(field: Field<T>, fallback: NoInfer<T>, about: string): Key<T, T> {
  return { field, fallback, about };
}

function optional<T>(field: Field<T>, about: string): Key<T, undefined> {
  return { field, fallback: undefined, about };
}

function userOnly<T, Fallback>(key: Key<T, Fallback>): Key<T, Fallback> {
  return { ...key, userOnly: true };
}
