import { shaped } from "./checks.js";
import { V3 } from "./local.js";

/** @import { Game } from "../game/game.js" */
/** @import { LocalStore } from "./local.js" */

const PAUSE = `${V3}pause.`;
const isPause = shaped({
  plies: Number.isInteger,
  spent_ms: (ms) => Number.isInteger(ms) && ms > 0,
});

/**
 * The time spent on the next move of each game whose clocks are paused. It is not in the database,
 * where a write does not finish once the page is closing.
 */
export class Pauses {
  #local;

  /** @param {LocalStore} local */
  constructor(local) {
    this.#local = local;
  }

  /** @type {(game: Game) => number} */
  spentMs({ id, moves }) {
    const pause = this.#local.get(PAUSE + id);
    return isPause(pause) && pause.plies === moves.length ? pause.spent_ms : 0;
  }

  /** @type {(game: Game, spentMs: number) => void} */
  set({ id, moves }, spentMs) {
    const pause = { plies: moves.length, spent_ms: Math.round(spentMs) };
    this.#local.set(PAUSE + id, isPause(pause) ? pause : undefined);
  }
}
