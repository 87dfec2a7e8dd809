import { expect, test } from "@jest/globals";
import { inline, parseInline } from "../src/publish/markdown-text.ts";

test.each([
  [String.raw`Write to D:\studio\glazes\out on this machine.`],
  ["Build into C:\\out\\"],
  [String.raw`Keep it in C:\Users\me\.config\kiln.`, "Keep it in `C:\\Users\\me\\.config\\kiln`."],
  [String.raw`Use \\nas\share, never Z:`, "Use `\\\\nas\\share`, never Z:"],
  [String.raw`a \<b> \@c`, "a \\\\\\<b> \\\\`@c`"],
])("a backslash is published as it was said, and opens no markup: %s", (text, line = undefined) => {
  expect(inline(text)).toBe(line ?? text);
  expect(parseInline(inline(text)).replaceAll("`", "")).toBe(text);
});
