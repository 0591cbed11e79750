/** @import { Player } from "./types.js" */

/**
 * Somebody at another board, whose moves a match brings.
 * @implements {Player}
 */
export class Friend {
  isHere = false;
  #heard = { id: "", moves: /** @type {string[]} */ ([]) };
  #wake = () => {};

  /**
   * @param {string} id a game's
   * @param {string[]} moves all that have been made in it
   */
  hear(id, moves) {
    this.#heard = { id, moves };
    this.#wake();
  }

  /** @type {Player["nextMove"]} */
  nextMove(_state, signal, game) {
    return new Promise((resolve, reject) => {
      this.#wake = () => {
        const move = this.#heard.id === game.id && this.#heard.moves[game.moves.length];
        if (move) resolve({ move });
      };
      signal.addEventListener("abort", () => reject(signal.reason));
      this.#wake();
    });
  }

  /** A friend answers through the match, in their own time. */
  async acceptsDraw() {
    return false;
  }
}
