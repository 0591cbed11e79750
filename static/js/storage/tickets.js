/** @import { Ticket } from "./formats.js" */
/** @import { Store } from "./store.js" */

/** A seat outlasts its match's end by this long, for a rematch. */
const KEPT_MS = 90 * 24 * 3600 * 1000;

/** The player's seats in matches, by the match's id. */
export class Tickets {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} id */
  get(id) {
    return this.#store.get("match", id);
  }

  /** Those whose end the player has not seen, the latest first. */
  get open() {
    const open = this.#store.all("match").filter(([, { over }]) => !over);
    return open.sort(([, a], [, b]) => b.at - a.at);
  }

  /**
   * @param {string} id
   * @param {Pick<Ticket, "side"> & Partial<Ticket>} seat
   */
  take(id, seat) {
    this.#store.set("match", id, { token: null, key: null, at: Date.now(), over: false, ...seat });
    for (const [old, { over, at }] of this.#store.all("match")) {
      if (over && at < Date.now() - KEPT_MS) this.drop(old);
    }
  }

  /**
   * @param {string} id
   * @param {boolean} over
   */
  mark(id, over) {
    const ticket = this.get(id);
    if (ticket && ticket.over !== over)
      this.#store.set("match", id, { ...ticket, over, at: Date.now() });
  }

  /** @param {string} id */
  drop(id) {
    this.#store.set("match", id, undefined);
  }
}
