import type { Entry } from "../../conversation.ts";

export const HEARTBEAT =
  /^(?:Read HEARTBEAT\.md|\[(?:heartbeat|OpenClaw heartbeat)|HEARTBEAT(?:_OK)?$|A scheduled (?:reminder|cron event))|reply HEARTBEAT_OK/;

/**
 * A person's chat may be mostly the agent answering its scheduler. Heartbeats are left out, and so is what the agent
 * said to any scheduled prompt, unless the person spoke next. Its calls stay.
 */
export function dropScheduledChatter(entries: Entry[], isChat: boolean): Entry[] {
  const dropped = new Set<Entry>();
  let chatter: Entry[] | null = null;
  const dropChatter = (): void => {
    for (const entry of chatter ?? []) dropped.add(entry);
  };
  for (const entry of entries) {
    if (entry.role === "user") chatter = null;
    else if (entry.role === "system") {
      dropChatter();
      const isHeartbeat = HEARTBEAT.test(entry.content);
      if (isHeartbeat) dropped.add(entry);
      chatter = isHeartbeat || (isChat && entry.content.startsWith("[cron")) ? [] : null;
    } else if (entry.kind === "message" || entry.kind === "thinking") chatter?.push(entry);
  }
  dropChatter();
  return entries.filter((entry: Entry): boolean => !dropped.has(entry));
}
