import { stringOf } from "@botholomew/base";
import type { Conversation } from "../conversation.ts";
import { blocksOf } from "../input/json.ts";

/** A reply's blocks, as Claude Code, Cursor and pi write them. */
export function readReply(conversation: Conversation, content: unknown): void {
  for (const block of blocksOf(content)) {
    const type = stringOf(block.type);
    if (type === "text") conversation.say("assistant", stringOf(block.text));
    else if (type === "thinking") conversation.think(stringOf(block.thinking ?? block.text));
    else if (type === "tool_use" || type === "toolCall")
      conversation.callTool(stringOf(block.id), stringOf(block.name), block.input ?? block.arguments);
    else if (!/_tool_(?:use|result)$|^compaction$/.test(type)) conversation.tally.unfamiliarPart(block);
  }
}
