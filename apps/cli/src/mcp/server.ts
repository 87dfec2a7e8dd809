import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Tool } from "@botholomew/dream/tools";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  type CallToolRequest,
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  type ListToolsResult,
  McpError,
  type Tool as McpTool,
} from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../../../package.json" with { type: "json" };

/** What the host says of a call, beside its input. */
export type CallMeta = Record<string, unknown>;

/** Serves until the client closes stdin and every call has been answered. */
export async function serveTools(instructions: string, toolsFor: (meta: CallMeta) => Tool[]): Promise<void> {
  // The low-level server, because the tools have JSON Schemas of their own and validate their own input.
  const server = new Server(
    { name: manifest.name, version: manifest.version },
    { capabilities: { tools: {} }, instructions },
  );
  const running = new Set<Promise<unknown>>();
  server.setRequestHandler(ListToolsRequestSchema, (): ListToolsResult => ({ tools: toolsFor({}).map(describeTool) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }: CallToolRequest): Promise<CallToolResult> => {
    const tool = toolsFor(params._meta ?? {}).find(({ name }: Tool): boolean => name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool named ${params.name}.`);
    const call = tool.call(params.arguments ?? {});
    running.add(call);
    const { content, isError } = await call.finally((): boolean => running.delete(call));
    return { content: [{ type: "text", text: content }], isError };
  });
  const ended = once(process.stdin, "end");
  await server.connect(new StdioServerTransport());
  await ended;
  await setImmediate();
  await Promise.allSettled(running);
}

function describeTool({ name, description, inputSchema, readOnly }: Tool): McpTool {
  const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };
  return { name, description, inputSchema, annotations };
}
