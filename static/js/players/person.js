/** @import { Player, Reply } from "./types.js" */

/**
 * Somebody at this board.
 * @implements {Player}
 */
export class Person {
  isHere = true;
  /** @type {(reply: Reply) => void} */
  #answer = () => {};

  /** @type {Player["nextMove"]} */
  nextMove(_state, signal) {
    return new Promise((resolve, reject) => {
      this.#answer = resolve;
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  }

  /** @param {string} move the answer to the `nextMove` that is waiting */
  choose(move) {
    this.#answer({ move });
  }

  /** The page has asked them already. */
  async acceptsDraw() {
    return true;
  }
}
