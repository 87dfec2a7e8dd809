import type { DeadPath } from "../core/signal.ts";

/** Fenced code, comments and published blocks. */
const NOT_PROSE =
  /<!-- botholomew:(\w+):start[\s\S]*?botholomew:\1:end -->|<!--[\s\S]*?-->|^[ \t]*(```|~~~)[\s\S]*?^[ \t]*\2/gm;
const MENTION = /`([^`\s]+)`|\]\(([^)\s#]+)[^)]*\)|(?<!\S)@(\S*\w)/g;
const RELATIVE_PATH = /^(?:\.\/)?(?:\.?\w[\w.-]*\/)*(?:\.?\w[\w.-]*\/|\w[\w.-]*\.[a-z]{1,5})$/;
/** Made by a build, kept out of a clone, a pattern for a name, or an address. */
const MAY_BE_ABSENT =
  /(?:^|\/)(?:dist|build|out|target|coverage|node_modules|te?mp|logs?|worktrees|\.(?:next|cache|venv|worktrees))\/|\.(?:local|env|log|db|sqlite)\b|YYYY|XX|NN|\b(?:foo|example|my|your|path\/to)\b|^[\w.-]+\.(?:com|org|net|io|dev)\//;
const NOT_A_POINTER =
  /\b(?:creat|generat|delet|remov|renam|ignor)\w+|\b(?:e\.g|for example|such as|if (?:it )?(?:exists|present)|never|not|no longer|don['’]t|write|save)\b/i;

/** The files and folders of the project to which some Markdown points. */
export function pathsNamedIn(markdown: string): Omit<DeadPath, "file">[] {
  const prose = markdown.replace(NOT_PROSE, (block) => block.replace(/[^\r\n]+/g, ""));
  return prose.split(/\r\n?|\n/).flatMap((text, at) => {
    const paths = [...text.matchAll(MENTION)].flatMap(([, code, link, imported]) => {
      // A bare name in backticks could be any file, or none.
      if (code !== undefined) return code.includes("/") && !NOT_A_POINTER.test(text) ? code.replace(/:\d+$/, "") : [];
      return link ?? (imported && /\/|\.md$/.test(imported) ? imported : []);
    });
    return [...new Set(paths)]
      .filter((path) => RELATIVE_PATH.test(path) && !MAY_BE_ABSENT.test(path))
      .map((path) => ({ line: at + 1, path }));
  });
}
