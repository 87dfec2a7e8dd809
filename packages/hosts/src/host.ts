import type { Json } from "@botholomew/base";

/** Why a hook is called. The CLI has a handler for each, in `apps/cli/src/hooks/`. */
export type Occasion = "start" | "prompt" | "call" | "stop" | "failure" | "written" | "end";

/** One of an agent's events that we serve. */
export interface HookEvent {
  occasion: Occasion;
  /** Which tools it is for. */
  matcher?: string;
  /** In the agent's own unit. */
  timeout?: number;
}

/** One call of a hook, whichever agent made it. */
export interface HookCall {
  host: Host;
  event: string;
  occasion: Occasion;
  cwd: string;
  /** Names the context that the answer goes into. A subagent has its own. */
  conversation: string;
  /** The kind of subagent, or "" in the main conversation. */
  subagent: string;
  /** Whether what it was given earlier is no longer in that context. */
  isEmptied: boolean;
  /** All that the agent sent. */
  input: Json;
}

export interface HookAnswer {
  /** For the model. */
  context?: string;
  /** One line for the person, which the model does not see. */
  message?: string;
  /** Keeps a call from running, or a turn from ending. With `ask`, the person decides. */
  hold?: { reason: string; ask?: boolean };
}

/** What one record of an agent's log says of a tool call. */
export interface LoggedCall {
  id: string;
  made?: { tool: string; input: unknown };
  /** Without `failed`, only the output tells. */
  ended?: { failed?: boolean; output: string };
  /** What the agent was told of calls that went on in the background. */
  notice?: string;
}

/** All that we know of one agent. */
export interface Host<Name extends string = string> {
  /** The same as the source that imports its history. */
  name: Name;
  title: string;
  /** By the name in the hook's input. */
  events: Record<string, HookEvent>;
  /** The most context that reaches the model whole, and how the agent measures it. */
  context: { most: number; sizeOf(text: string): number };
  /** The text of each instruction file that this conversation loads by itself. */
  readInstructions(call: HookCall): string[];
  /** What went wrong in a tool call, or "" if nothing did. */
  errorOf(input: Json): string;
  /** The JSON Lines files of a conversation and its subagents, and the calls in one record. */
  log?: { list(transcript: string): string[]; read(record: Json): LoggedCall[] };
  /** Whether a call that is answered with `ask` goes to the person. */
  canAsk?(input: Json): boolean;
  /** The JSON that a hook prints. */
  renderAnswer(call: HookCall, answer: HookAnswer): Json;
}

/** An agent that `setup` can connect. */
export interface ConnectableHost<Name extends string = string> extends Host<Name> {
  program: string;
  /** The folder of the user's own settings. */
  home(): string;
  /** In that folder, where hooks are set. */
  hooksFile: string;
  /** In that folder, the instructions that it reads everywhere. */
  userInstructions: string;
  /** The files in which it keeps notes of its own on the repository at `root`. We never write them. */
  listNotes(root: string): string[];
  /** Where it lists the user's MCP servers, and whether its settings must allow each of their tools. */
  servers?: { file(): string; needsPermission: boolean };
  /** What the person has to do after it is connected. */
  afterSetup?: string;
}
