const SHOWN_LENGTH = 40;

/** A record or a link is unreadable or wrong. */
export class RecordError extends Error {
  /**
   * @param {string} code
   * @param {{line?: number, number?: number, word?: string}} [place]
   * @param {import("../backend/errors.js").ApiError} [cause] the backend's refusal
   */
  constructor(code, { line, number, word } = {}, cause = undefined) {
    super(line ? `${code} on line ${line}` : code, { cause });
    this.name = "RecordError";
    this.code = code;
    this.line = line ?? null;
    this.number = number ?? null;
    this.word = word?.slice(0, SHOWN_LENGTH) ?? null;
    this.reason = cause?.reason ?? null;
  }
}
