import { isObject, objectOf, parseJson } from "@botholomew/base";

const HEADER_LENGTH = 400;
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/im;
const REFUSED =
  /^(?:Script (?:failed|error)|(?:apply_patch verification|\w+) failed\b|failed (?:to|in sandbox)|(?:exec command|patch) rejected|[\w ]+ blocked by PreToolUse hook|aborted by user|unsupported (?:custom tool )?call|execution error|Error executing)/;

/** For logs with no mark of their own: whether the wrapping that the harness put round a result says that it failed. */
export function reportsFailure(result: string): boolean {
  const wrapped = result.startsWith("{") ? parseJson(result) : undefined;
  if (isObject(wrapped)) {
    const code = wrapped.exit_code ?? objectOf(wrapped.metadata).exit_code;
    return typeof code === "number" ? code !== 0 : wrapped.success === false || Boolean(wrapped.error);
  }
  const [header = ""] = result.slice(0, HEADER_LENGTH).split(/^Output:/m);
  const code = EXIT_CODE.exec(header)?.[1];
  return code === undefined ? REFUSED.test(header) : code !== "0";
}
