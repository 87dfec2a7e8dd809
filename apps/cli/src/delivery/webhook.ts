import { codeOf, propertyOf } from "@botholomew/base";

const TIMEOUT_MS = 10_000;
const DISCORD_MAX_LENGTH = 2000;
const DISCORD_SUPPRESS_EMBEDS = 4;

/** Returns why it failed, or null. A webhook's address is its password, so the reason names only the host. */
export async function postSummary(url: string, summary: string): Promise<string | null> {
  const webhook = `the webhook at ${new URL(url).host}`;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(renderPayload(summary)),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response.ok ? null : `${webhook} answered with status ${response.status}`;
  } catch (error) {
    if (propertyOf(error, "name") === "TimeoutError")
      return `${webhook} did not answer in ${TIMEOUT_MS / 1000} seconds`;
    const code = codeOf(propertyOf(error, "cause"));
    return `${webhook} could not be reached${code ? ` (${code})` : ""}`;
  }
}

/** Slack reads `text` and Discord reads `content`. Neither may take a fact for a mention or a disguised link. */
function renderPayload(summary: string): object {
  const defused = summary.replaceAll("@", "@\u200b");
  const content = defused.replace(/[\\[\]<]/g, "\\$&");
  return {
    text: defused.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    unfurl_links: false,
    unfurl_media: false,
    content: content.slice(0, DISCORD_MAX_LENGTH).replace(/\p{Cs}$/u, ""),
    allowed_mentions: { parse: [] },
    flags: DISCORD_SUPPRESS_EMBEDS,
  };
}
