export const UNREACHABLE = 0;
const SHUT_OUT = 401;

/** A request that the server refused, or that never reached it. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message @param {Api.Remedy | null} remedy */
  constructor(status, message, remedy = null) {
    super(message);
    this.status = status;
    this.remedy = remedy;
  }

  get isShutOut() {
    return this.status === SHUT_OUT;
  }

  /** Whether every request from this page will be refused in the same way. */
  get endsThePage() {
    return this.isShutOut || this.remedy?.step === "choose_player";
  }

  /** Whether the same request may work in a moment. */
  get isPassing() {
    return this.status === UNREACHABLE || this.status === 429 || this.status >= 502;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
