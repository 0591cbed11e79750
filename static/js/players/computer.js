import { sleep } from "../sleep.js";

/** @import { Backend } from "../backend/types.js" */
/** @import { Player } from "./types.js" */

/**
 * @typedef {object} Tempo
 * @property {() => boolean} animated whether moves take time to land
 * @property {() => Promise<number | null>} [thinkingMs] replaces the hard level's own budget
 */

/** Lets the move before land, so that the two can be told apart. */
const PACE_MS = 450;

/**
 * The engine at one level.
 * @implements {Player}
 */
export class Computer {
  isHere = false;
  #level;
  #backend;
  #tempo;

  /**
   * @param {string} level
   * @param {Backend} backend
   * @param {Tempo} tempo
   */
  constructor(level, backend, tempo) {
    this.#level = level;
    this.#backend = backend;
    this.#tempo = tempo;
  }

  /** @type {Player["nextMove"]} */
  async nextMove({ rules, position }, signal) {
    const level = this.#level;
    const paced = sleep(this.#tempo.animated() ? PACE_MS : 0);
    const time_ms = level === "hard" ? await this.#tempo.thinkingMs?.() : null;
    const reply = await this.#backend.bestMove({ rules, position, level, time_ms }, { signal });
    await paced;
    return reply;
  }

  /** @type {Player["acceptsDraw"]} It expects to win when even the other side's best move loses. */
  async acceptsDraw(bestMove) {
    return (await bestMove()).value !== "loss";
  }
}
