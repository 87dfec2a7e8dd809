export type { EntryChange, PromptChange, SuggestionCounts, Theme } from "./domain/changes.ts";
export type { Embedder } from "./domain/embedder.ts";
export type { Candidate, Engine, EngineContext, ProposalDraft, ThreadReader, Usage } from "./domain/engine.ts";
export { DreamError, type DreamErrorCode } from "./domain/errors.ts";
export { type FactState, type FactWording, factState, factWordings } from "./domain/fact-state.ts";
export type { AppliedDream, RunSummary } from "./domain/history.ts";
export type { Model, ModelRequest, Reply, Tokens, ToolCall, ToolDefinition, ToolResult, Turn } from "./domain/model.ts";
export type {
  ChangeOptions,
  DreamEvent,
  DreamOptions,
  FileOptions,
  OwnMessage,
  Phase,
  PublishTarget,
  RunOptions,
  WindowOptions,
} from "./domain/options.ts";
export type {
  Citation,
  FactKind,
  Proposal,
  ProposedFact,
  ProposedMove,
  ProposedPromptEdit,
  ProposedRetirement,
  ProposedSuggestion,
  ProposedTheme,
} from "./domain/proposal.ts";
export type { Tally } from "./domain/ranges.ts";
export type { ReasonCode, Rejection } from "./domain/rejection.ts";
export type { DreamStatus, Failure, FileReport, Report } from "./domain/report.ts";
export type { ReviewChoice, ReviewItem, ReviewReport } from "./domain/review.ts";
export type { Scope, ScopedEntry } from "./domain/scope.ts";
export {
  type CommandSignal,
  type DatedCitation,
  type DeadPath,
  describeRecurrence,
  type FailureSignal,
  type Recurrence,
  type RequestSignal,
  type Signal,
} from "./domain/signal.ts";
export type { Mode, Snapshot, SnapshotMessage, SnapshotThread } from "./domain/snapshot.ts";
export type { Suggestion } from "./domain/suggestions.ts";
export { type AgentEngineOptions, agentEngine } from "./engines/agent/engine.ts";
export { type CommandEngineOptions, commandEngine } from "./engines/command/engine.ts";
export { localEngine } from "./engines/local/index.ts";
export type { LocalEngineOptions } from "./engines/local/options.ts";
export { type AnthropicModelOptions, anthropicModel } from "./engines/model/anthropic.ts";
export { type ModelEngineOptions, modelEngine } from "./engines/model/engine.ts";
export { type OpenaiModelOptions, openaiModel } from "./engines/model/openai.ts";
export { type ApplyOptions, applyProposal } from "./operations/apply-proposal.ts";
export { type Brief, createBrief } from "./operations/create-brief.ts";
export { deleteThread } from "./operations/delete-thread.ts";
export { dream } from "./operations/dream.ts";
export { type EditReport, editKnowledge } from "./operations/edit.ts";
export type { ExplainedCandidate, ExplainedStatement, Explanation } from "./operations/explain/explanation.ts";
export { type ExplainOptions, explain } from "./operations/explain/index.ts";
export { type FactHistory, listFacts } from "./operations/facts.ts";
export type { ForgetReport } from "./operations/forget.ts";
export {
  type ApproveOptions,
  approveDream,
  type DreamDetails,
  type NumberedItem,
  rejectDream,
  showDream,
} from "./operations/review.ts";
export { forget, type MoveReport, moveToScope, undoDream } from "./operations/scopes.ts";
export {
  type DiaryEntry,
  listDreams,
  listRuns,
  type ProjectStatus,
  readDiary,
  readStatus,
} from "./operations/status.ts";
export { applyReview, listReview, listSuggestions } from "./operations/suggestions.ts";
export type { UndoReport } from "./operations/undo.ts";
export type { EntryEdit } from "./plan/edit.ts";
export { openProject, type Project, type ProjectOptions } from "./project/open.ts";
export { listRecurrences } from "./project/recurrences.ts";
export { scopedKnowledge } from "./project/scoped-knowledge.ts";
export { threadReader } from "./recall/reader.ts";
