import { stripBlocks } from "../own-output.ts";

/** Elements that harnesses and their plugins put in the same text as a person's words. */
const MIXED_IN = [
  "system-reminder",
  "ide_opened_file",
  "ide_selection",
  "ide_diagnostics",
  "task-notification",
  "user-prompt-submit-hook",
  "environment_context",
  "active_memory_plugin",
  "relevant-memories",
  "memory-context",
  "hook_context",
];

/** Harnesses keep adding elements. Theirs have a dash, an underscore or capitals in the name, as HTML's don't. */
const OPENS_AS_HARNESS = /^<(?!pasted)(?:[a-z]+(?:[-_][a-z]+)+|[A-Z_]{4,}|skill|permissions|heartbeat|channel)[\s>]/;

/** What is left of a `user` block once the harness's own elements are gone. Empty if it was all theirs. */
export function stripHarnessElements(text: string): string {
  let rest = text;
  for (const name of MIXED_IN) {
    // An element that is never closed is a person talking about one, unless it is how the block starts.
    if (rest.includes(`</${name}>`) || rest.startsWith(`<${name}>`))
      rest = stripBlocks(rest, `<${name}>`, `</${name}>`);
  }
  rest = withoutPreamble(rest.trim());
  return OPENS_AS_HARNESS.test(rest) && /<\/[\w -]+>$/.test(rest.slice(-80)) ? "" : rest;
}

/** An app that wraps an agent puts its own instructions ahead of what the person typed. */
function withoutPreamble(text: string): string {
  const name = OPENS_AS_HARNESS.exec(text)?.[0].slice(1, -1) ?? "";
  const end = /system|instruction|context|reminder/i.test(name) ? text.indexOf(`</${name}>`) : -1;
  return end < 0 ? text : withoutPreamble(text.slice(end + name.length + 3).trim());
}

export function elementText(text: string, name: string): string {
  return text.split(`<${name}>`)[1]?.split(`</${name}>`)[0]?.trim() ?? "";
}
