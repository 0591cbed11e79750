import { CHECKS } from "./formats.js";
import { V2 } from "./local.js";
import { askToPersist } from "./persist.js";

/** @import { SeatToken } from "./formats.js" */
/** @import { LocalStore } from "./local.js" */

const PREFIX = `${V2}match.`;
/** A seat outlasts its match's end by this long, for a rematch. */
const KEPT_MS = 90 * 24 * 3600 * 1000;

/** The player's seats in matches, by the match's id. */
export class SeatTokens {
  #local;

  /** @param {LocalStore} local */
  constructor(local) {
    this.#local = local;
  }

  /**
   * @param {string} id
   * @returns {SeatToken | undefined}
   */
  get(id) {
    const seat = this.#local.get(PREFIX + id);
    return CHECKS.matches(seat, id) ? seat : undefined;
  }

  /** @returns {[id: string, seat: SeatToken][]} the latest first */
  get all() {
    /** @type {[string, SeatToken][]} */
    const seats = this.#local.names(PREFIX).flatMap((id) => {
      const seat = this.get(id);
      return seat ? [[id, seat]] : [];
    });
    return seats.sort(([, a], [, b]) => b.at - a.at);
  }

  /**
   * @param {string} id
   * @param {Pick<SeatToken, "side"> & Partial<SeatToken>} seat
   */
  take(id, seat) {
    this.#local.set(PREFIX + id, { token: null, key: null, at: Date.now(), over: false, ...seat });
    askToPersist();
    for (const [old, { over, at }] of this.all) {
      if (over && at < Date.now() - KEPT_MS) this.drop(old);
    }
  }

  /**
   * Takes a seat from a file, unless there is an entry for its match.
   * @param {string} id
   * @param {SeatToken} seat
   */
  adopt(id, seat) {
    if (this.#local.text(PREFIX + id) === null) this.#local.set(PREFIX + id, seat);
  }

  /**
   * @param {string} id
   * @param {boolean} over
   */
  mark(id, over) {
    const seat = this.get(id);
    if (seat && seat.over !== over) this.#local.set(PREFIX + id, { ...seat, over, at: Date.now() });
  }

  /** @type {(id: string, label: string) => void} */
  setLabel(id, label) {
    const seat = this.get(id);
    if (seat) this.#local.set(PREFIX + id, { ...seat, label: label || undefined });
  }

  /** @param {string} id */
  drop(id) {
    this.#local.set(PREFIX + id, undefined);
  }
}
