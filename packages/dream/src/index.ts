export type { Embedder } from "@botholomew/base";
export type { EntryChange, PromptChange, SuggestionCounts, Theme } from "./core/changes.ts";
export type { Candidate, Engine, EngineContext, ProposalDraft, ThreadReader, Tokens, Usage } from "./core/engine.ts";
export { DreamError, type DreamErrorCode } from "./core/errors.ts";
export type { FactState, FactWording } from "./core/fact-state.ts";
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
} from "./core/options.ts";
export type {
  Citation,
  FactKind,
  Proposal,
  ProposedFact,
  ProposedGuard,
  ProposedMove,
  ProposedPromptEdit,
  ProposedRetirement,
  ProposedSuggestion,
  ProposedTheme,
} from "./core/proposal.ts";
export type { Tally } from "./core/ranges.ts";
export type { ReasonCode, Rejection } from "./core/rejection.ts";
export type { Contradiction, DreamStatus, Failure, FileReport, Report } from "./core/report.ts";
export type { AppliedDream, RunSummary } from "./core/run.ts";
export type { Scope, ScopedEntry } from "./core/scope.ts";
export type {
  CommandSignal,
  DatedCitation,
  DeadPath,
  FailureSignal,
  Recurrence,
  RequestSignal,
  Signal,
} from "./core/signal.ts";
export type { Mode, Snapshot, SnapshotMessage, SnapshotThread } from "./core/snapshot.ts";
export type { Suggestion } from "./core/suggestions.ts";
export { type ApplyOptions, applyProposal } from "./distill/apply-proposal.ts";
export { type Brief, createBrief } from "./distill/create-brief.ts";
export { dream } from "./dream.ts";
export { type AgentEngineOptions, agentEngine } from "./engines/agent/engine.ts";
export { type CommandEngineOptions, commandEngine } from "./engines/command/engine.ts";
export type { ExplainedCandidate, ExplainedStatement, Explanation } from "./engines/local/explain/explanation.ts";
export { type ExplainOptions, explain } from "./engines/local/explain/index.ts";
export { localEngine } from "./engines/local/index.ts";
export type { LocalEngineOptions } from "./engines/local/options.ts";
export { type AnthropicModelOptions, anthropicModel } from "./engines/model/anthropic.ts";
export { type ModelEngineOptions, modelEngine } from "./engines/model/engine.ts";
export { type OpenaiModelOptions, openaiModel } from "./engines/model/openai.ts";
export { deleteThread } from "./forget/delete-thread.ts";
export type { ForgetReport } from "./forget/forget.ts";
export { forget } from "./forget/forget.ts";
export type { GuardSummary } from "./guards/summary.ts";
export { openProject, type Project, type ProjectOptions } from "./project/open.ts";
export { listSuggestions } from "./project/suggestions.ts";
export { threadReader } from "./recall/reader.ts";
export type { EntryEdit } from "./remember/edit.ts";
export { type EditReport, editKnowledge } from "./remember/edit.ts";
export { type MoveReport, moveToScope } from "./remember/move-scope.ts";
export { type Remembered, type RememberOptions, remember, type ToRemember } from "./remember/remember.ts";
export { type ShareReport, share } from "./remember/share.ts";
export { type FactHistory, listFacts } from "./report/facts.ts";
export type { Expectation, Problem, Spend } from "./report/health.ts";
export {
  type DiaryEntry,
  listDreams,
  listRuns,
  type ProjectStatus,
  readDiary,
  readStatus,
  type StatusOptions,
} from "./report/status.ts";
export { type ApproveOptions, approveDream, rejectDream } from "./review/approve.ts";
export { applyReview, listReview } from "./review/review.ts";
export { type DreamDetails, type NumberedItem, showDream } from "./review/show.ts";
export type { ReviewChoice, ReviewItem, ReviewReport } from "./review/types.ts";
export { listRecurrences } from "./signals/recurrences.ts";
export type { Model, ModelRequest, Reply, ToolCall, ToolDefinition, ToolResult, Turn } from "./tools/model.ts";
export type { UndoReport } from "./undo/undo.ts";
export { undoDream } from "./undo/undo.ts";
