export { type AgentToolsOptions, agentTools } from "./agent-tools.ts";
export { dreamingTools } from "./dreaming-tools.ts";
export { runToolLoop, type ToolLoopEvent, type ToolLoopOptions } from "./loop.ts";
export { type RememberingOptions, rememberingTools } from "./remembering-tools.ts";
export type { Tool } from "./tool.ts";
