import { DreamError } from "../../core/errors.ts";
import { type FailureCode, modelFailure } from "../../tools/model-failures.ts";

export interface Server {
  model: string;
  baseUrl: string;
  timeoutMs: number;
}

/** Both SDKs have these three kinds of error. */
interface Sdk {
  APIConnectionTimeoutError: new (...args: never[]) => Error;
  APIConnectionError: new (...args: never[]) => Error;
  APIError: new (
    ...args: never[]
  ) => Error & { status?: number; type?: string | null; headers?: Headers; apiMessage?: string | null };
}

/** A dream holds the project's lock while it waits, so it does not wait longer than this to try again. */
const LONGEST_WAIT_MS = 30_000;

/** Waiting mends these. */
const PASSING: FailureCode[] = ["rate_limited", "overloaded", "timeout", "api_error"];

/** An error inside a stream has a type and no status; one from a proxy has a status and no type. */
const API_ERRORS: { code: FailureCode; statuses: number[]; types: string[]; words?: RegExp }[] = [
  {
    code: "no_credit",
    statuses: [402],
    types: ["billing_error", "insufficient_quota"],
    words: /credit balance|usage limit|spend_limit/i,
  },
  { code: "bad_key", statuses: [401, 403], types: ["authentication_error", "permission_error"] },
  { code: "unknown_model", statuses: [404], types: ["not_found_error"] },
  { code: "rate_limited", statuses: [429], types: ["rate_limit_error"] },
  { code: "overloaded", statuses: [503, 529], types: ["overloaded_error"] },
  { code: "timeout", statuses: [408, 504], types: ["timeout_error"] },
  {
    code: "request_too_large",
    statuses: [413],
    types: ["request_too_large", "exceed_context_size_error"],
    words: /prompt is too long|context (?:length|size|window)/i,
  },
  { code: "no_tools", statuses: [], types: [], words: /does not support tools|requires --(?:jinja|enable-auto-tool)/i },
  { code: "no_workspace", statuses: [], types: [], words: /anthropic-workspace-id/i },
];

export function checkAccess(baseUrl: string, apiKey: string | undefined): void {
  if (apiKey !== undefined && !/^[!-~]+$/.test(apiKey)) {
    throw new DreamError("bad_key", "The API key is empty, or holds a character that no key has.", {
      hint: "Copy the key again, with nothing around it.",
    });
  }
  if (!URL.canParse(baseUrl) || !/^https?:\/\//i.test(baseUrl)) {
    throw new DreamError("invalid_base_url", "The model's base URL is not an http or https address.", {
      hint: "Write it like http://localhost:11434.",
    });
  }
}

/**
 * A `fetch` for an SDK. It sends only the `forwarded` headers and our `own`, since SDKs add others from the environment,
 * and follows no redirect, which would carry the key to another server.
 */
export function guardedFetch(forwarded: string[], own: Record<string, string | undefined>): typeof fetch {
  return async (url, init): Promise<Response> => {
    const headers = new Headers([...new Headers(init?.headers)].filter(([name]) => forwarded.includes(name)));
    for (const [name, value] of Object.entries(own)) if (value) headers.set(name, value);
    const response = await fetch(url, { ...init, headers, redirect: "manual" });
    if (response.status < 400 || waitAskedFor(response.headers) <= LONGEST_WAIT_MS) return response;
    const final = new Headers(response.headers);
    final.set("x-should-retry", "false");
    return new Response(response.body, { status: response.status, headers: final });
  };
}

/** `begun` says whether any of the reply had arrived. */
export function nameFailure(
  error: unknown,
  sdk: Sdk,
  { model, baseUrl, timeoutMs }: Server,
  begun: boolean,
): DreamError {
  const { host } = new URL(baseUrl);
  const isUnreachable: boolean = error instanceof sdk.APIConnectionError;
  const isSilent: boolean = error instanceof sdk.APIConnectionTimeoutError;
  if (isSilent) return modelFailure("timeout", `${host} sent nothing for ${timeoutMs / 1000} s`, error);
  if (error instanceof sdk.APIError && !isUnreachable) {
    const { status = 0, type, message, apiMessage, headers } = error;
    const { code = "api_error" } =
      API_ERRORS.find(
        (each) => each.statuses.includes(status) || each.types.includes(type ?? "") || each.words?.test(message),
      ) ?? {};
    const wait = headers ? waitAskedFor(headers) : 0;
    const asked = code === "unknown_model" ? `, asked for ${model},` : "";
    const minutes = wait > LONGEST_WAIT_MS && `${Math.ceil(wait / 60_000)} min`;
    const waits = minutes ? ` asked for a wait of ${minutes}, and` : "";
    const failure = modelFailure(code, `${host}${asked}${waits} said: ${apiMessage ?? message}`, error);
    if (!minutes || !PASSING.includes(code)) return failure;
    return new DreamError(code, failure.message, { hint: `Try again in ${minutes}.`, cause: error });
  }
  if (begun) return modelFailure("reply_cut_off", `the stream from ${host} ended early`, error);
  return modelFailure(isUnreachable ? "unreachable" : "bad_reply", `${host}: ${rootCause(error)}`, error);
}

/** In milliseconds. `Retry-After` holds seconds or a date. */
function waitAskedFor(headers: Headers): number {
  const after = headers.get("retry-after") ?? "";
  const exact = Number.parseFloat(headers.get("retry-after-ms") ?? "");
  return exact || Number.parseFloat(after) * 1000 || Date.parse(after) - Date.now() || 0;
}

function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause === undefined ? "" : rootCause(error.cause)) || error.message;
}
