/**
 * One game, played on this device by people or against the computer. It knows neither DOM nor
 * storage.
 *
 * Every command changes the game at once and then calls `#proceed`, which aborts whatever was
 * being asked and asks for what is now missing. A reply to an aborted request is never used.
 */

import { ApiError } from "../backend/errors.js";
import { isBehind } from "../backend/reviewer/faults.js";
import { Emitter } from "../emitter.js";
import * as games from "../game/game.js";
import { hopBetween, lastTurn, sketch, sketchAfter } from "../game/line.js";
import { replay } from "../game/moving.js";
import { otherSide } from "../game/notation.js";
import { scoreOf } from "../game/score.js";
import { computer, isRemote, levelOf } from "../game/seats.js";
import { sleep } from "../sleep.js";
import { Timer } from "./timer.js";

/** @import { Backend, BestMove, MoveAnalysis, Outcome, Side, State } from "../backend/types.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Hop } from "../game/line.js" */
/** @import { Phase } from "../types.js" */

/**
 * `play` is a person's move as it is made, and `move` anybody's once the backend has confirmed it.
 * `invalid` says that the backend refuses the game itself.
 * @typedef {{type: "change" | "open" | "play" | "undo" | "redo" | "fail"}
 *   | {type: "move", state: State} & Hop
 *   | {type: "end", outcome: Outcome}
 *   | {type: "invalid", error: ApiError}} SessionEvent
 */

/**
 * @typedef {object} Tempo
 * @property {() => boolean} animated whether moves take time to land
 * @property {() => Promise<number | null>} [thinkingMs] replaces the hard level's own budget
 * @property {(signal: AbortSignal) => Promise<void>} [beforeReply] holds back the computer's move
 */

/** Lets the move before land, so that the two can be told apart. */
const PACE_MS = 450;
/** Ten moves by each side with no advance or capture. */
const IDLE_PLIES = 20;

/** @extends {Emitter<SessionEvent>} */
export class Session extends Emitter {
  /** The one before each move and after the last, once that is confirmed. @type {string[]} */
  positions = [];
  /** Why the game might as well end as a draw. @type {"escaped" | "idle" | null} */
  deadlock = null;
  /** Whether Hard made the computer's last move, because Perfect could not be had. */
  hasStandIn = false;
  timer = new Timer(this);

  #backend;
  #tempo;
  #task = new AbortController();
  #failed = false;
  /** What the backend has said in this game, by position. @type {Map<string, State>} */
  #states = new Map();
  /** @type {{game: Game, positions: string[]}[]} */
  #undone = [];
  /** @type {{state: State, best: Promise<MoveAnalysis>} | null} */
  #advice = null;

  /**
   * @param {Game} game nothing happens until `resume`
   * @param {Backend} backend
   * @param {Tempo} tempo
   */
  constructor(game, backend, tempo) {
    super();
    this.game = game;
    this.#backend = backend;
    this.#tempo = tempo;
  }

  /** After the last move: the backend's word, or a sketch until that arrives. */
  get state() {
    const ply = this.positions.length - 1;
    if (ply < 0) return null;
    const unconfirmed = this.game.moves[ply];
    return unconfirmed ? sketchAfter(this.stateAt(ply), unconfirmed) : this.stateAt(ply);
  }

  /** @param {number} ply one whose position is confirmed */
  stateAt(ply) {
    const [any] = this.#states.values();
    return this.#states.get(this.positions[ply]) ?? sketch(any, this.positions[ply]);
  }

  /** @param {number} ply the move that leads there; null at the start and while unconfirmed */
  hopTo(ply) {
    const [move, after] = [this.game.moves[ply - 1], this.positions[ply]];
    return move && after ? hopBetween(move, this.positions[ply - 1], after) : null;
  }

  get outcome() {
    return this.game.result ?? this.#confirmed?.outcome ?? null;
  }

  /** @returns {Phase} */
  get phase() {
    const state = this.#confirmed;
    if (this.#failed) return "failed";
    if (!state) return this.positions.length > 0 ? "waiting" : "loading";
    return this.game.finished || this.isHere(state.turn) ? "ready" : "thinking";
  }

  /** Whether a person may move now. */
  get canPlay() {
    return this.phase === "ready" && !this.game.finished;
  }

  get canUndo() {
    return this.#undoTarget >= 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** @param {Side} side */
  isHere(side) {
    return this.game.seats[side].kind === "person";
  }

  /**
   * Asks for whatever is missing, and plays on.
   * @param {number} [holdMs] how long to leave a computer's turn to whoever else has the game open
   */
  resume(holdMs = 0) {
    return this.#proceed("change", holdMs);
  }

  /** Stops all work, until the next command. */
  pause() {
    this.#task.abort();
    this.timer.pause();
  }

  /** @param {string} move ignored unless a person may play it now */
  play(move) {
    const state = this.#confirmed;
    if (!this.canPlay || !state?.legal_moves.includes(move)) return;
    this.#undone = [];
    this.game = games.withMove(this.timer.charge({ isMove: true }), state.turn, move);
    this.#proceed("play");
  }

  /**
   * Takes back an ending that is not on the board, or else a person's last turn and all since.
   * @param {number} [plies] how many moves to keep, to go further back
   */
  undo(plies = this.#undoTarget) {
    if (plies < 0) return;
    const [game, positions] = [this.timer.charge(), this.positions];
    this.#undone.push({ game, positions });
    this.positions = positions.slice(0, plies + 1);
    this.game = games.takeBack(game, plies, scoreOf(game) !== null);
    this.#proceed("undo");
  }

  redo() {
    const undone = this.#undone.pop();
    if (!undone) return;
    const game = this.timer.charge();
    this.positions = undone.positions;
    const isCopy = undone.game.id !== game.id;
    this.game = isCopy ? undone.game : games.withMovesOf(game, undone.game);
    this.#proceed("redo");
  }

  /** @param {Side} side */
  resign(side) {
    this.#conclude({ winner: otherSide(side), reason: "resignation" });
  }

  /** @param {Side} side */
  timeOut(side) {
    this.#conclude({ winner: otherSide(side), reason: "timeout" });
  }

  /**
   * The side to move offers a draw. Rejects if no answer can be had.
   * @returns {Promise<boolean>} whether it was declined
   */
  async offerDraw() {
    const { signal } = this.#task;
    const state = this.#confirmed;
    if (!state || !this.canPlay) return false;
    const accepted = await this.#acceptsDraw(state);
    if (signal.aborted) return false;
    if (accepted) this.#conclude({ winner: null, reason: "agreement" });
    return !accepted;
  }

  /** The best move now. From then on the game counts as played with help. */
  async hint() {
    const { signal } = this.#task;
    const state = this.#confirmed;
    if (!state) throw new Error("The last move is not confirmed.");
    const best = await this.#bestMove(state);
    signal.throwIfAborted();
    this.game = games.withAid(this.game);
    this.emit({ type: "change" });
    return best;
  }

  get #confirmed() {
    return this.#states.get(this.positions[this.game.moves.length]);
  }

  get #undoTarget() {
    const { moves, finished, seats } = this.game;
    if (isRemote(seats)) return -1;
    if (finished && this.#confirmed && !this.#confirmed.outcome) return moves.length;
    return lastTurn(this.positions.slice(0, moves.length), (side) => this.isHere(side));
  }

  /**
   * Each position is analysed once, so hints and draw offers agree.
   * @param {State} state
   */
  #bestMove(state) {
    if (this.#advice?.state !== state) {
      const { rules, position } = state;
      const best = this.#backend
        .analysis({ rules, position }, { signal: this.#task.signal })
        .then(({ moves }) => moves[0]);
      this.#advice = { state, best };
      best.catch(() => {
        if (this.#advice?.best === best) this.#advice = null;
      });
    }
    return this.#advice.best;
  }

  /**
   * The page has asked a person already. The computer declines only if it expects to win.
   * @param {State} state
   */
  async #acceptsDraw(state) {
    return this.isHere(otherSide(state.turn)) || (await this.#bestMove(state)).value !== "loss";
  }

  /** @param {Outcome} outcome one that does not show on the board */
  #conclude(outcome) {
    // An unconfirmed move may have ended the game already.
    if (this.game.finished || !this.#confirmed) return;
    this.#undone = [];
    this.game = games.endedOffBoard(this.timer.charge(), outcome);
    this.#proceed("change");
    this.emit({ type: "end", outcome });
  }

  /**
   * Tells the listeners what has happened, and plays on until a person is to move.
   * @param {"change" | "play" | "undo" | "redo"} type
   * @param {number} [holdMs]
   */
  async #proceed(type, holdMs = 0) {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.#failed = false;
    this.deadlock = this.#advice = null;
    try {
      this.emit({ type });
      if (this.positions.length === 0) await this.#load(signal);
      if (!this.#confirmed) await this.#confirm(signal);
      if (holdMs && this.phase === "thinking") await sleep(holdMs);
      for (let state = this.#confirmed; state && !this.game.finished; state = this.#confirmed) {
        signal.throwIfAborted();
        if (this.isHere(state.turn)) return void this.#checkDeadlock(state, signal).catch(() => {});
        await this.#playComputer(state, signal);
      }
    } catch (error) {
      if (signal.aborted) return;
      const isInvalid = error instanceof ApiError && this.positions.length === 0;
      if (!isInvalid) console.error(error);
      this.#failed = true;
      this.emit(isInvalid ? { type: "invalid", error } : { type: "fail" });
    }
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const { start, last, positions } = await replay(this.#backend, this.game, signal);
    this.#states.set(start.position, start);
    this.positions = positions;
    this.#learn(last);
    this.emit({ type: "open" });
  }

  /**
   * Confirms a person's move, or learns about a position that is known only by its text.
   * @param {AbortSignal} signal
   */
  async #confirm(signal) {
    const moves = this.game.moves.slice(this.positions.length - 1);
    const request = { rules: this.game.rules, position: this.positions.at(-1), moves };
    const state = await this.#backend.state(request, { signal });
    signal.throwIfAborted();
    if (moves.length > 0) return this.#announce(state);
    this.#learn(state);
    this.emit({ type: "change" });
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #playComputer({ rules, position, turn }, signal) {
    const paced = sleep(this.#tempo.animated() ? PACE_MS : 0);
    await this.#tempo.beforeReply?.(signal);
    signal.throwIfAborted();
    /** @type {(level: string) => Promise<BestMove & {level: string}>} */
    const ask = async (level) => {
      const time_ms = level === "hard" ? await this.#tempo.thinkingMs?.() : null;
      const request = { rules, position, level, time_ms };
      return { ...(await this.#backend.bestMove(request, { signal })), level };
    };
    const seated = String(levelOf(this.game.seats[turn]));
    const { move, state, level } = await ask(seated).catch((error) => {
      if (error instanceof ApiError && error.code === "no-tables") return ask("hard");
      throw error;
    });
    await paced;
    signal.throwIfAborted();
    this.hasStandIn = level !== seated;
    this.#undone = [];
    this.game = games.withMove(this.game, turn, move, computer(level));
    this.#announce(state);
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #checkDeadlock(state, signal) {
    if (!state.stalled && state.quiet < IDLE_PLIES) return;
    const { value, exact } = await this.#bestMove(state);
    const accepted = await this.#acceptsDraw(state);
    signal.throwIfAborted();
    // With retreat there is no network, and an estimate says little.
    const isDrawn = value === "draw" && (exact || !state.options.retreat);
    const isDead = isDrawn || (state.stalled && !exact);
    if (accepted && isDead) this.deadlock = isBehind(state) ? "escaped" : "idle";
    this.emit({ type: "change" });
  }

  /** @param {State} state after the game's last move */
  #learn(state) {
    const { game } = this;
    this.#states.set(state.position, state);
    this.positions = [...this.positions.slice(0, game.moves.length), state.position];
    if (state.outcome && !game.finished) this.game = games.endedOnBoard(game, state.outcome);
  }

  /** @param {State} state after the game's last move */
  #announce(state) {
    this.#learn(state);
    const hop = this.hopTo(this.positions.length - 1);
    if (hop) this.emit({ type: "move", ...hop, state });
    if (state.outcome) this.emit({ type: "end", outcome: state.outcome });
  }
}
