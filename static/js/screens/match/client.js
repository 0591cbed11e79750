/** The API's routes for matches. No device can stand in for them, so they bypass the backend. */

import { ApiError, UnavailableError } from "../../backend/errors.js";

/** @import { Side } from "../../backend/types.js" */
/** @import { TimeControl } from "../../game/clock.js" */
/** @import { Match, MatchAction, MatchChanges, MatchEntry, Seat } from "./types.js" */

const TIMEOUT_MS = 10_000;
const LONGEST_WAIT_MS = 25_000;

/** A call rejects with an ApiError for the server's own refusals, or else an UnavailableError. */
export class MatchClient {
  #address;

  /** @param {string} address that of the route `matches` */
  constructor(address) {
    this.#address = address;
  }

  /**
   * @param {{side: Side, rules: string, position: string | null, clock?: TimeControl | undefined}} game
   * @returns {Promise<Seat>}
   */
  create(game) {
    return this.#call("", { body: game });
  }

  /** @type {(id: string, key: string) => Promise<Seat>} */
  join(id, key) {
    return this.#call(`/${id}/join`, { body: { key } });
  }

  /** @type {(id: string, token?: string | null) => Promise<Match>} */
  read(id, token) {
    return this.#call(`/${id}`, { token });
  }

  /**
   * @param {MatchEntry[]} entries
   * @param {boolean} wait
   * @param {AbortSignal} signal
   * @returns {Promise<MatchChanges>}
   */
  changes(entries, wait, signal) {
    const timeoutMs = TIMEOUT_MS + (wait ? LONGEST_WAIT_MS : 0);
    return this.#call("/changes", { body: { matches: entries, wait }, signal, timeoutMs });
  }

  /** @type {(known: Match, token: string | null, action: MatchAction) => Promise<Match>} */
  act({ id, revision }, token, action) {
    return this.#call(`/${id}/actions`, { token, body: { revision, ...action } });
  }

  /**
   * @param {string} path
   * @param {object} parts
   * @param {object} [parts.body]
   * @param {string | null | undefined} [parts.token]
   * @param {AbortSignal | undefined} [parts.signal]
   * @param {number} [parts.timeoutMs] after a change of network, a request may never end
   */
  async #call(path, { body, token, signal, timeoutMs = TIMEOUT_MS }) {
    const request = new AbortController();
    const abort = () => request.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(this.#address + path, {
        ...(body && { method: "POST", body: JSON.stringify(body) }),
        headers: {
          ...(body && { "Content-Type": "application/json" }),
          ...(token && { "Seat-Token": token }),
        },
        signal: request.signal,
      });
      const reply = await response.json();
      if (response.ok) return reply;
      throw reply.code ? new ApiError({ ...reply, status: response.status }) : response.status;
    } catch (error) {
      throw error instanceof ApiError ? error : new UnavailableError("server", error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }
}

/**
 * Whether asking again would get the same answer.
 * @param {unknown} error
 * @returns {error is ApiError}
 */
export const isFinal = (error) =>
  error instanceof ApiError && (error.status < 500 || error.code === "server-full");

/** @type {(error: unknown, ...codes: string[]) => boolean} */
export const hasCode = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);
