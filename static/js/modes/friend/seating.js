/** Gets the player a seat, or a spectator's view, and keeps the tickets true. */

import { ApiError } from "../../backend/errors.js";
import { otherSide } from "../../game/notation.js";

/** @import { Side } from "../../backend/types.js" */
/** @import { Tickets } from "../../storage/tickets.js" */
/** @import { MatchClient } from "./client.js" */
/** @import { Match } from "./types.js" */

/** @typedef {{match: Match, token: string | null}} Admission */

/** @type {(error: unknown, code: string) => boolean} */
const is = (error, code) => error instanceof ApiError && error.code === code;

export class Seating {
  #client;
  #tickets;

  /**
   * @param {MatchClient} client
   * @param {Tickets} tickets
   */
  constructor(client, tickets) {
    this.#client = client;
    this.#tickets = tickets;
  }

  /** @type {(game: Parameters<MatchClient["create"]>[0]) => Promise<Admission>} */
  async host(game) {
    const { match, side, token } = await this.#client.create(game);
    this.#tickets.take(match.id, { side, token });
    return { match, token };
  }

  /** @type {(id: string, side: Side) => Promise<Admission>} */
  async join(id, side) {
    const ticket = this.#tickets.get(id);
    if (ticket?.token) return this.enter(id);
    // Stored first: if the reply is lost, the same key gets the same seat.
    const key = ticket?.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#tickets.take(id, { side, key });
    try {
      const seated = await this.#client.join(id, key);
      this.#tickets.take(id, { side: seated.side, key, token: seated.token });
      return seated;
    } catch (error) {
      if (is(error, "match-full")) this.#tickets.drop(id);
      throw error;
    }
  }

  /** @type {(id: string) => Promise<Admission>} It takes no seat that the player has not asked for. */
  async enter(id) {
    const ticket = this.#tickets.get(id);
    try {
      if (ticket && !ticket.token) return await this.join(id, ticket.side);
      const token = ticket?.token ?? null;
      return { match: await this.#client.read(id, token), token };
    } catch (error) {
      if (is(error, "match-full")) return this.enter(id);
      this.noteRefusal(id, error);
      throw error;
    }
  }

  /** @type {(id: string, error: unknown) => boolean} Gives whether the seat is gone for good. */
  noteRefusal(id, error) {
    const isGone = is(error, "match-not-found") || is(error, "wrong-token");
    if (isGone) this.#tickets.mark(id, true);
    return isGone;
  }

  /** @param {Admission} seen a match as the player has seen it */
  note({ match: { id, side, result, offers, next }, token }) {
    // While the player's offer of a rematch stands, its answer must be able to reach them.
    this.#tickets.mark(id, result !== null && offers[0]?.by !== side);
    if (next && side && !this.#tickets.get(next)) {
      this.#tickets.take(next, { side: otherSide(side), token });
    }
  }
}
