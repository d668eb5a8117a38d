// Talking to the server.

import { report, showConnection } from "./messages.js";
import { sleep } from "./timing.js";

const TIMEOUT_MS = 10_000;
const RETRY_MS = 700;
const UNREACHABLE = 0;

export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may work in a moment. */
  get isPassing() {
    return this.status === UNREACHABLE || this.status === 429 || this.status >= 502;
  }
}

async function exchange(method, path, body) {
  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers: body ? { "content-type": "application/json" } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    const text = await response.text();
    showConnection(true);
    const isJson = text && response.headers.get("content-type")?.includes("json");
    return [response, isJson ? JSON.parse(text) : null];
  } catch {
    showConnection(false);
    throw new ApiError(UNREACHABLE, "The server cannot be reached. Try again in a moment.");
  }
}

async function send(method, path, body) {
  const [response, reply] = await exchange(method, path, body);
  if (response.ok) return reply;
  throw new ApiError(response.status, reply?.detail ?? "The server could not do that.");
}

/** "?a=1", without the values that are empty. */
export function queryString(values) {
  const query = String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
  return query && `?${query}`;
}

export const api = {
  get: (path, query = {}) => send("GET", path + queryString(query)),
  post: (path, body) => send("POST", path, body),
  put: (path, body) => send("PUT", path, body),
  patch: (path, body) => send("PATCH", path, body),
  delete: (path) => send("DELETE", path),
};

/** Tries until the server answers. Only for requests that are safe to send twice. */
export async function persist(request, signal) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(attempt);
    } catch (error) {
      if (!error.isPassing || signal?.aborted) throw error;
      if (error.status !== UNREACHABLE) report(error); // A lost connection has its own banner.
      await sleep(RETRY_MS);
    }
  }
}
