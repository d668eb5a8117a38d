export const UNREACHABLE = 0;

/** A request that the server refused, or that never reached it. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may work in a moment. */
  get isPassing() {
    return this.status === UNREACHABLE || this.status === 429 || this.status >= 502;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
