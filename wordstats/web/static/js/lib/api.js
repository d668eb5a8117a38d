// Talking to the server.

import { ApiError, UNREACHABLE } from "./errors.js";
import { report, showConnection } from "./messages.js";
import { shownPlayer } from "./player.js";
import { withProgress } from "./progress.js";
import { sleep } from "./timing.js";

const TIMEOUT_MS = 10_000;
// These may take a while, or wait behind an export or an import. Giving up would stop their work.
const LONG_WORK = /^\/(class|cards|groups|undo|stats|list|paper|players\/\d)/;
const LONG_TIMEOUT_MS = 120_000;
const RETRY_MS = 700;

/** @typedef {Record<string, string | number | null | undefined>} Query */

/** @type {(error: ApiError) => void} */
let endThePage = () => {};

/** `listener` hears of any refusal that ends the page. @param {typeof endThePage} listener */
export function whenTurnedAway(listener) {
  endThePage = listener;
}

/** @param {string} method @param {string} path @param {object} [body] */
async function exchange(method, path, body, keepalive = false) {
  const player = shownPlayer();
  const isFile = body instanceof Blob; // It goes as it is, and takes as long as it takes.
  const timeoutMs = LONG_WORK.test(path) ? LONG_TIMEOUT_MS : TIMEOUT_MS;
  try {
    const response = await fetch(`/api${path}`, {
      method,
      headers: {
        ...(body && { "content-type": isFile ? "application/octet-stream" : "application/json" }),
        "x-wordstats-utc-offset": String(-new Date().getTimezoneOffset()),
        ...(player !== null && { "x-wordstats-player": String(player) }),
      },
      body: isFile ? body : body && JSON.stringify(body),
      keepalive,
      signal: isFile ? null : AbortSignal.timeout?.(timeoutMs),
    });
    const text = await response.text();
    showConnection(true);
    const isJson = text && response.headers.get("content-type")?.includes("json");
    return { response, reply: isJson ? JSON.parse(text) : null };
  } catch {
    showConnection(false);
    throw new ApiError(UNREACHABLE, "The server cannot be reached. Try again in a moment.");
  }
}

/** @param {string} method @param {string} path @param {object} [body] */
async function send(method, path, body, keepalive = false) {
  const asking = exchange(method, path, body, keepalive);
  const isLong = LONG_WORK.test(path);
  const { response, reply } = await (isLong ? withProgress("Working", asking) : asking);
  if (response.ok) return reply;
  const message = reply?.detail ?? "The server could not do that.";
  const error = new ApiError(response.status, message, reply?.remedy);
  if (error.endsThePage) endThePage(error);
  throw error;
}

/**
 * "?a=1", without the values that are empty.
 * @param {Query} values
 */
export function queryString(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  const query = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return query && `?${query}`;
}

/**
 * @template Table
 * @typedef {<Path extends keyof Api.ByPath<Table> & string>(
 *   path: Path, ...body: Api.Body<Api.ByPath<Table>[Path]>
 * ) => Promise<Api.Reply<Api.ByPath<Table>[Path]>>} Sender
 */

/** The paths, bodies and replies are those of the server's schema. */
export const api = {
  /**
   * @type {<Path extends keyof Api.ByPath<Api.Gets>>(path: Path, query?: Query)
   *   => Promise<Api.Reply<Api.ByPath<Api.Gets>[Path]>>}
   */
  get: (path, query = {}) => send("GET", path + queryString(query)),
  /** @type {Sender<Api.Posts>} */
  post: (path, ...body) => send("POST", path, body[0]),
  /** @type {(path: keyof Api.ByPath<Api.Posts> & string, query: Query) => Promise<unknown>} */
  postWith: (path, query) => send("POST", path + queryString(query)),
  /** It goes through even if the page is frozen or closed. @type {Sender<Api.Posts>} */
  postOnLeaving: (path, ...body) => send("POST", path, body[0], true),
  /**
   * @type {<Path extends keyof Api.ByPath<Api.Posts>>(path: Path, file: Blob, query: Query)
   *   => Promise<Api.Reply<Api.ByPath<Api.Posts>[Path]>>}
   */
  upload: (path, file, query) => send("POST", path + queryString(query), file),
  /** @type {Sender<Api.Puts>} */
  put: (path, ...body) => send("PUT", path, body[0]),
  /** @type {Sender<Api.Patches>} */
  patch: (path, ...body) => send("PATCH", path, body[0]),
  /** @type {(path: keyof Api.ByPath<Api.Deletes>) => Promise<null>} */
  delete: (path) => send("DELETE", path),
};

/**
 * Tries until the server answers. Only for requests that are safe to send twice.
 * @template T
 * @param {(attempt: number) => T | Promise<T>} request @param {AbortSignal} [signal]
 */
export async function persist(request, signal) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(attempt);
    } catch (error) {
      if (!(error instanceof ApiError && error.isPassing) || signal?.aborted) throw error;
      if (error.status !== UNREACHABLE) report(error); // A lost connection has its own banner.
      await sleep(RETRY_MS);
    }
  }
}
