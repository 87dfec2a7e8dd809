/** The tools of the MCP server that `setup` installs. They are sent with every request, so they are few. */
export const OWN_TOOLS: string[] = ["remember", "forget", "recall", "membot_read", "view_thread"];

/** Matches the two that write, as hosts name them, whether the server is the plugin's or `setup`'s. */
export const WRITING_TOOLS = "mcp__.*botholomew.*__(remember|forget)";
