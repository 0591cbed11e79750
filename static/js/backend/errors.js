/** The backend understood the request and refused it. */
export class ApiError extends Error {
  /** @param {import("./types.js").Problem} problem */
  constructor({ status, code, detail, reason, index }) {
    super(detail);
    this.name = "ApiError";
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.reason = reason ?? null;
    this.index = index ?? null;
  }
}

/** The backend could not answer. The same call may succeed later. */
export class UnavailableError extends Error {
  /**
   * @param {import("./types.js").Mode} mode
   * @param {unknown} cause
   */
  constructor(mode, cause) {
    super(`The ${mode} cannot compute the game: ${cause}`, { cause });
    this.name = "UnavailableError";
    this.mode = mode;
  }
}
