/**
 * One game at a time, played between its two players. It knows neither DOM nor storage.
 *
 * Every command changes the game at once and then calls `#proceed`, which aborts whatever was
 * being asked and asks for what is now missing. A reply to an aborted request is never used.
 */

import { ApiError } from "../../backend/index.js";
import { Emitter } from "../../emitter.js";
import * as games from "../../game/game.js";
import { hopBetween, lastTurn, sketch, sketchAfter } from "../../game/line.js";
import { otherSide } from "../../game/notation.js";
import { scoreOf } from "../../game/score.js";
import { computer, isRemote, levelOf } from "../../game/seats.js";
import { Computer } from "../../players/computer.js";
import { Friend } from "../../players/friend.js";
import { Person } from "../../players/person.js";
import { sleep } from "../../sleep.js";

/** @import { Backend, MoveAnalysis, Outcome, Side, State } from "../../backend/types.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { Hop } from "../../game/line.js" */
/** @import { Seats } from "../../game/seats.js" */
/** @import { Tempo } from "../../players/computer.js" */
/** @import { Player } from "../../players/types.js" */
/** @import { Phase } from "../types.js" */

/**
 * `play` is a person's move as it is made, and `move` anybody's once the backend has confirmed it.
 * @typedef {{type: "change" | "open" | "play" | "undo" | "redo" | "level-lost" | "fail"}
 *   | {type: "move", state: State, depth: number | undefined} & Hop
 *   | {type: "end", outcome: Outcome}} SessionEvent
 */

/** @extends {Emitter<SessionEvent>} */
export class Session extends Emitter {
  /** Null until the first game has opened. @type {Game | null} */
  game = null;
  /** The one before each move and after the last, once that is confirmed. @type {string[]} */
  positions = [];
  /** Whether the game is getting nowhere, and both sides would call it a draw. */
  deadlocked = false;
  /** Sits in every seat that is not at this board. */
  friend = new Friend();

  #backend;
  #tempo;
  #person = new Person();
  #task = new AbortController();
  #failed = false;
  /** @type {Game | null} */
  #opening = null;
  /** What the backend has said in this game, by position. @type {Map<string, State>} */
  #states = new Map();
  /** @type {{game: Game, positions: string[]}[]} */
  #undone = [];
  /** @type {{state: State, best: Promise<MoveAnalysis>} | null} */
  #advice = null;

  /**
   * @param {Backend} backend
   * @param {Tempo} tempo
   */
  constructor(backend, tempo) {
    super();
    this.#backend = backend;
    this.#tempo = tempo;
  }

  /** The game that is being opened, or else the one that is open. */
  get intended() {
    return this.#opening ?? this.game;
  }

  /** After the last move: the backend's word, or a sketch until that arrives. */
  get state() {
    const { game, positions } = this;
    if (!game) return null;
    const before = this.stateAt(positions.length - 1);
    const unconfirmed = game.moves[positions.length - 1];
    return unconfirmed ? sketchAfter(before, unconfirmed) : before;
  }

  /** @param {number} ply one whose position is confirmed */
  stateAt(ply) {
    const [any] = this.#states.values();
    return this.#states.get(this.positions[ply]) ?? sketch(any, this.positions[ply]);
  }

  /** @param {number} ply the move that leads there; null at the start and while unconfirmed */
  hopTo(ply) {
    const [move, after] = [this.game?.moves[ply - 1], this.positions[ply]];
    return move && after ? hopBetween(move, this.positions[ply - 1], after) : null;
  }

  get outcome() {
    return this.game?.result ?? this.#confirmed?.outcome ?? null;
  }

  /** @returns {Phase} */
  get phase() {
    const state = this.#confirmed;
    if (this.#failed) return "failed";
    if (this.#opening || !this.game) return "loading";
    if (!state) return "waiting";
    return this.game.finished || this.isHere(state.turn) ? "ready" : "thinking";
  }

  /** Whether a person may move now. */
  get canPlay() {
    return this.phase === "ready" && !this.game?.finished;
  }

  get canUndo() {
    return !this.#opening && this.#undoTarget >= 0;
  }

  get canRedo() {
    return !this.#opening && this.#undone.length > 0;
  }

  /** @param {Side} side */
  isHere(side) {
    return this.#playerOf(side).isHere;
  }

  /**
   * Switches to a game. If the backend refuses it, this rejects and the old game goes on.
   * @param {Game} game
   * @param {number} [holdMs] how long to leave a computer's turn to whoever else has the game open
   * @returns {Promise<boolean>} false if it was overtaken, or awaits `retry`
   */
  async open(game, holdMs = 0) {
    const signal = this.#begin();
    this.#opening = game;
    this.emit({ type: "change" });
    const { rules, position, moves } = game;
    let states;
    try {
      states = await Promise.all([
        this.#backend.state({ rules, position }, { signal }),
        moves.length > 0
          ? this.#backend.state({ rules, position, moves, history: true }, { signal })
          : null,
      ]);
      signal.throwIfAborted();
    } catch (error) {
      if (signal.aborted) return false;
      if (!(error instanceof ApiError)) {
        this.#fail(error);
        return false;
      }
      this.#opening = null;
      this.#proceed("change");
      throw error;
    }
    const start = states[0];
    const { history = [], ...last } = states[1] ?? start;
    this.#opening = null;
    this.#undone = [];
    this.#states = new Map([start, last].map((state) => [state.position, state]));
    this.positions = [start.position, ...history];
    this.game = { ...game, rules: start.rules };
    this.#learn(last);
    this.#proceed("open", holdMs);
    return true;
  }

  /** Asks again for whatever is missing. Rejects as `open` does. */
  async retry() {
    if (this.#opening) await this.open(this.#opening);
    else this.#proceed("change");
  }

  /** Stops all work, until `retry` or the next command. */
  pause() {
    this.#task.abort();
  }

  /** @param {string} move ignored unless a person may play it now */
  play(move) {
    if (this.canPlay && this.state?.legal_moves.includes(move)) this.#person.choose(move);
  }

  /** Takes back a resignation or an agreement, or else a person's last turn and all since. */
  undo() {
    const { game, positions } = this;
    if (!game || !this.canUndo) return;
    const plies = this.#undoTarget;
    this.#undone.push({ game, positions });
    this.positions = positions.slice(0, plies + 1);
    this.game = games.takeBack(game, plies, scoreOf(game) !== null);
    this.#proceed("undo");
  }

  redo() {
    const undone = this.canRedo && this.#undone.pop();
    if (!undone || !this.game) return;
    this.positions = undone.positions;
    const isCopy = undone.game.id !== this.game.id;
    this.game = isCopy ? undone.game : games.withMovesOf(this.game, undone.game);
    this.#proceed("redo");
  }

  /** @param {Seats} seats take over a game that is under way */
  reseat(seats) {
    const game = this.intended;
    if (!game || game.finished) return;
    if (this.#opening) {
      this.open(games.withSeats(game, seats)).catch(() => {});
    } else {
      this.game = games.withSeats(game, seats);
      this.#proceed("change");
    }
  }

  /** @param {Side} side */
  resign(side) {
    this.conclude({ winner: otherSide(side), reason: "resignation" });
  }

  /** @param {Outcome} outcome one that does not show on the board */
  conclude(outcome) {
    // An unconfirmed move may have ended the game already.
    if (!this.game || this.game.finished || this.#opening || !this.#confirmed) return;
    this.#undone = [];
    this.game = games.endedOffBoard(this.game, outcome);
    this.#proceed("change");
    this.emit({ type: "end", outcome });
  }

  /**
   * The side to move offers a draw. Rejects if no answer can be had.
   * @returns {Promise<boolean>} whether it was declined
   */
  async offerDraw() {
    const { game, state } = this;
    if (!state || !this.canPlay) return false;
    const accepted = await this.#playerOf(otherSide(state.turn)).acceptsDraw(() => this.bestMove());
    if (game !== this.game) return false;
    if (accepted) this.conclude({ winner: null, reason: "agreement" });
    return !accepted;
  }

  /** The best move now. Each position is analysed once, so hints and draw offers agree. */
  bestMove() {
    const state = this.#confirmed;
    if (!state) return Promise.reject(new Error("The last move is not confirmed."));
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

  get #confirmed() {
    return this.game && this.#states.get(this.positions[this.game.moves.length]);
  }

  get #undoTarget() {
    const { game } = this;
    if (!game || isRemote(game.seats)) return -1;
    if (game.finished && this.#confirmed && !this.#confirmed.outcome) return game.moves.length;
    return lastTurn(this.positions.slice(0, game.moves.length), (side) => this.isHere(side));
  }

  /**
   * @param {Side} side
   * @returns {Player}
   */
  #playerOf(side) {
    const seat = this.game?.seats[side];
    if (seat?.kind === "friend") return this.friend;
    const level = seat && levelOf(seat);
    return level ? new Computer(level, this.#backend, this.#tempo) : this.#person;
  }

  #begin() {
    this.#task.abort();
    this.#task = new AbortController();
    this.#failed = false;
    this.#advice = null;
    this.deadlocked = false;
    return this.#task.signal;
  }

  /**
   * Tells the listeners what has happened, and plays on to the game's end.
   * @param {"change" | "open" | "play" | "undo" | "redo" | "level-lost"} type
   * @param {number} [holdMs]
   */
  async #proceed(type, holdMs = 0) {
    const signal = this.#begin();
    try {
      this.emit({ type });
      if (holdMs && this.phase === "thinking") await sleep(holdMs);
      while (this.game && !signal.aborted) {
        const state = this.#confirmed;
        if (!state) await this.#confirm(this.game, signal);
        else if (this.game.finished) return;
        else await this.#takeTurn(this.game, state, signal);
      }
    } catch (error) {
      if (signal.aborted) return;
      const { game, state } = this;
      if (game && state && error instanceof ApiError && error.code === "no-tables") {
        this.game = games.withSeats(game, { ...game.seats, [state.turn]: computer("hard") });
        this.#proceed("level-lost");
      } else {
        this.#fail(error);
      }
    }
  }

  /**
   * @param {Game} game
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #takeTurn(game, state, signal) {
    const player = this.#playerOf(state.turn);
    const mayEnd = player.isHere && state.stalled && !isRemote(game.seats);
    if (mayEnd) this.#checkDeadlock(state, signal).catch(() => {});
    const { move, state: after, depth } = await player.nextMove(state, signal, game);
    signal.throwIfAborted();
    this.#undone = [];
    this.game = games.withMove(game, state.turn, move);
    if (after) this.#announce(after, depth);
    else this.#proceed("play");
  }

  /**
   * Confirms a person's move, or learns about a position that is known only by its text.
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  async #confirm({ rules, moves }, signal) {
    const unconfirmed = moves.slice(this.positions.length - 1);
    const request = { rules, position: this.positions.at(-1), moves: unconfirmed };
    const state = await this.#backend.state(request, { signal });
    signal.throwIfAborted();
    if (unconfirmed.length > 0) return this.#announce(state, undefined);
    this.#learn(state);
    this.emit({ type: "change" });
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #checkDeadlock(state, signal) {
    const best = await this.bestMove();
    const accepted = await this.#playerOf(otherSide(state.turn)).acceptsDraw(async () => best);
    signal.throwIfAborted();
    this.deadlocked = accepted && !(best.exact && best.value !== "draw");
    this.emit({ type: "change" });
  }

  /** @param {State} state after the game's last move */
  #learn(state) {
    const { game } = this;
    if (!game) return;
    this.#states.set(state.position, state);
    this.positions = [...this.positions.slice(0, game.moves.length), state.position];
    if (state.outcome && !game.finished) this.game = games.endedOnBoard(game, state.outcome);
  }

  /**
   * @param {State} state after the game's last move
   * @param {number | undefined} depth
   */
  #announce(state, depth) {
    this.#learn(state);
    const hop = this.hopTo(this.positions.length - 1);
    if (hop) this.emit({ type: "move", ...hop, state, depth });
    if (state.outcome) this.emit({ type: "end", outcome: state.outcome });
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.#failed = true;
    this.emit({ type: "fail" });
  }
}
