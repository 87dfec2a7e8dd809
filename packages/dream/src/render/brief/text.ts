import { createHash } from "node:crypto";

/** Wraps untrusted text in tags named after its own hash, which the text therefore cannot contain. */
export function fence(text: string): string {
  const tag = `data-${createHash("sha256").update(text).digest("hex").slice(0, 12)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}

export function numberLines(text: string): string {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  return lines.map((line: string, index: number): string => `${index + 1}| ${line}`).join("\n");
}
