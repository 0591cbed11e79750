/**
 * Runs the clocks of a session's game. The game holds the times as of its last change, and this
 * adds the time that the side to move has spent since.
 */

import { Emitter } from "../emitter.js";
import { inChain, turnOf } from "../game/notation.js";

/** @import { Reading } from "../game/clock.js" */
/** @import { Session } from "./session.js" */

/** Tells its listeners when a running clock has been paused. */
export class Timer extends Emitter {
  /** A game that is opened again waits for `start`, or for a move. */
  #isPaused = true;
  #spentMs = 0;
  /** When `#spentMs` was last brought up to date; null unless a clock runs. @type {number | null} */
  #since = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    session.subscribe(({ type }) => {
      if (type === "play") this.#isPaused = false;
      this.#update();
    });
  }

  /** Whether a clock would be running, but for a pause. */
  get isPaused() {
    return this.#isPaused && this.#side !== null;
  }

  get spentMs() {
    return this.#spentMs + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @returns {Reading | null} */
  get reading() {
    const clock = this.#clock();
    const running = this.#isPaused ? null : this.#side;
    return clock ? { ...clock, running, at: performance.now() } : null;
  }

  /** @param {number} spentMs on the next move, as an earlier visit or another tab left it */
  restore(spentMs) {
    if (this.#isPaused) this.#spentMs = spentMs;
  }

  start() {
    this.#isPaused = false;
    this.#update();
  }

  pause() {
    const wasRunning = this.#since !== null;
    this.#isPaused = true;
    this.#update();
    if (wasRunning) this.emit();
  }

  /**
   * Gives the game with the time spent taken off its clock, for a command to change further.
   * @param {{isMove?: boolean}} [options] the first hop of a turn earns the increment, since only
   *   the backend can tell which is the last
   */
  charge({ isMove = false } = {}) {
    const { game, state } = this.#session;
    const earns = isMove && state && !inChain(state.position);
    const clock = this.#clock(earns ? game.clock?.increment : 0);
    [this.#spentMs, this.#since] = [0, null];
    return clock ? { ...game, clock } : game;
  }

  /** Whose time counts. Nobody's does before both have had a turn, or while a reply is awaited. */
  get #side() {
    const { game, state, positions, canPlay } = this.#session;
    if (!game.clock || !state || !canPlay) return null;
    const turns = positions.slice(game.inherited).map(turnOf);
    const changes = turns.filter((side, ply) => ply > 0 && side !== turns[ply - 1]);
    return changes.length >= 2 ? state.turn : null;
  }

  #clock(extraSeconds = 0) {
    const { clock } = this.#session.game;
    const side = this.#side;
    if (!clock || !side) return clock;
    const left = Math.max(0, Math.round(clock[`${side}_ms`] - this.spentMs));
    return { ...clock, [`${side}_ms`]: left + extraSeconds * 1000 };
  }

  #update() {
    const { reading } = this;
    const side = reading?.running;
    [this.#spentMs, this.#since] = [this.spentMs, side ? performance.now() : null];
    clearTimeout(this.#alarm);
    if (!side) return;
    const left = reading[`${side}_ms`];
    this.#alarm = setTimeout(() => (left > 0 ? this.#update() : this.#session.timeOut(side)), left);
  }
}
