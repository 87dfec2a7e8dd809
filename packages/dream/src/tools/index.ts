export { type AgentToolsOptions, agentTools } from "../operations/agent-tools.ts";
export { dreamingTools } from "../operations/dreaming-tools.ts";
export { runToolLoop, type ToolLoopEvent, type ToolLoopOptions } from "./loop.ts";
export type { Tool } from "./tool.ts";
