/**
 * One game at a time, played through a backend. It knows neither DOM nor storage.
 *
 * Every command changes the game at once and then calls `#proceed`, which aborts whatever was
 * being asked and asks for what is now missing. A reply to an aborted request is never used.
 */

import { ApiError } from "../backend/index.js";
import { createGame, cutShort, HUMAN, isHuman, withOpponent } from "./game.js";
import { Line } from "./line.js";
import { otherSide, stepOf } from "./notation.js";

/** @import { Backend, State } from "../backend/types.js" */
/** @import { Game, Outcome } from "./game.js" */
/** @import { Side } from "./notation.js" */

/**
 * @typedef {object} Played
 * @property {string} move
 * @property {Side} side
 * @property {string | undefined} captured
 * @property {number | null} depth how far the computer looked; null for a person's move
 * @property {State} state after the move
 */

/**
 * @typedef {{type: "change" | "open" | "undo" | "redo" | "browse" | "level-lost"}
 *   | {type: "move"} & Played | {type: "end", outcome: Outcome}} SessionEvent
 */

export class Session {
  /** Replaces the hard level's own budget. @type {number | null} */
  thinkingMs = null;
  /** The computer waits at least this long, so that its move can be told from the one before. */
  paceMs = 0;
  /** Replaced on every change, never altered. */
  game = createGame();
  /** How many moves lead to the position on show. */
  ply = 0;
  /** Null until the first game has opened. @type {Line | null} */
  line = null;
  /** @type {"loading" | "ready" | "waiting" | "thinking" | "failed"} */
  phase = "loading";

  #backend;
  #task = new AbortController();
  /** @type {Game | null} */
  #opening = null;
  /** @type {{game: Game, positions: string[]}[]} */
  #undone = [];
  /** @type {Set<(event: SessionEvent) => void>} */
  #listeners = new Set();

  /** @param {Backend} backend */
  constructor(backend) {
    this.#backend = backend;
  }

  /** @param {(event: SessionEvent) => void} listener called after every change */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  /** The game that is being opened, or else the one that is open. */
  get intended() {
    return this.#opening ?? this.game;
  }

  /** The position on show. */
  get state() {
    const move = this.game.moves[this.ply - 1] ?? "";
    return this.line && (this.line.stateAt(this.ply) ?? this.line.sketchAt(this.ply, move));
  }

  /** How the game ended, whichever position is on show. @returns {Outcome | null} */
  get outcome() {
    return this.line?.stateAt(this.game.moves.length)?.outcome ?? this.game.ending;
  }

  get browsing() {
    return this.ply < this.game.moves.length;
  }

  /** Whether a person may move now. */
  get canPlay() {
    return this.phase === "ready" && !this.browsing && !this.outcome;
  }

  /** From the player's move until the computer's reply. */
  get awaitingComputer() {
    const confirming = this.phase === "waiting" && !this.line?.positions[this.game.moves.length];
    return this.phase === "thinking" || (confirming && this.game.opponent !== HUMAN);
  }

  get canUndo() {
    return !this.#opening && (this.game.ending !== null || this.#undoTarget >= 0);
  }

  get canRedo() {
    return !this.#opening && this.#undone.length > 0;
  }

  /**
   * Switches to a game. If the backend refuses it, this rejects and the old game goes on.
   * @param {Game} game
   * @returns {Promise<boolean>} false if it was overtaken, or awaits `retry`
   */
  async open(game) {
    const signal = this.#begin();
    this.#opening = game;
    this.#enter("loading");
    try {
      const line = await Line.load(this.#backend, game, signal);
      if (signal.aborted) return false;
      this.line = line;
    } catch (error) {
      if (signal.aborted) return false;
      if (!(error instanceof ApiError && error.status < 500)) {
        this.#fail(error);
        return false;
      }
      this.#opening = null;
      this.#proceed();
      throw error;
    }
    this.#opening = null;
    this.#undone = [];
    this.#change({ ...game, rules: this.line.start.rules }, "open");
    return true;
  }

  /** Asks again for whatever failed. */
  async retry() {
    await (this.#opening ? this.open(this.#opening) : this.#proceed());
  }

  /** Stops all work, until `retry` or the next command. */
  pause() {
    this.#begin();
  }

  /** @param {string} move ignored unless a person may play it now */
  play(move) {
    if (!this.canPlay || !this.state?.legal_moves.includes(move)) return;
    this.#undone = [];
    this.#change({ ...this.game, moves: [...this.game.moves, move] });
  }

  /**
   * Plays from one point to another, or finds out why that cannot be done.
   * @param {string} from
   * @param {string} to
   * @returns {Promise<string | null>} the reason for a refusal
   */
  async attempt(from, to) {
    if (!this.canPlay || !this.state) return null;
    const { rules, position, legal_moves } = this.state;
    const move = legal_moves.find((text) => stepOf(text)?.from === from && stepOf(text)?.to === to);
    if (move) {
      this.play(move);
      return null;
    }
    const { signal } = this.#task;
    const refusal = await this.#backend
      .move({ rules, position, move: `${from}-${to}` }, { signal })
      .catch((error) => error);
    return signal.aborted ? null : (refusal.reason ?? "unknown");
  }

  /** Takes back a resignation or agreement, or else a person's last turn and all since. */
  undo() {
    if (!this.canUndo || !this.line) return;
    const { game, line } = this;
    const plies = game.ending ? game.moves.length : this.#undoTarget;
    this.#undone.push({ game, positions: line.positions });
    line.positions = line.positions.slice(0, plies + 1);
    this.#change(cutShort(game, plies), "undo");
  }

  redo() {
    const undone = this.canRedo && this.#undone.pop();
    if (!undone || !this.line) return;
    const { moves, ending, comments } = undone.game;
    this.line.positions = undone.positions;
    this.#change({ ...this.game, moves, ending, comments }, "redo");
  }

  /** @param {number} ply shows the position after that many moves */
  goTo(ply) {
    const wanted = Math.max(0, Math.min(ply, this.game.moves.length));
    if (this.#opening || wanted === this.ply) return;
    this.ply = wanted;
    this.#proceed("browse");
  }

  /** @param {string} opponent takes over the game, or starts afresh if the player has not moved */
  setOpponent(opponent) {
    const game = this.intended;
    if (opponent === game.opponent) return;
    const unplayed = this.#opening ? game.moves.length === 0 : !this.canUndo;
    if (unplayed && game.scoredAs !== null) {
      this.open(createGame({ ...game, moves: [], opponent })).catch(() => {});
    } else if (this.#opening) {
      this.open(withOpponent(game, opponent)).catch(() => {});
    } else {
      this.#change(this.outcome ? { ...game, opponent } : withOpponent(game, opponent));
    }
  }

  /** The player gives up; between two people, the one to move does. */
  resign() {
    const mover = this.line?.stateAt(this.game.moves.length)?.turn;
    const loser = this.game.opponent === HUMAN ? mover : this.game.side;
    if (loser) this.#end({ winner: otherSide(loser), reason: "resignation" });
  }

  agreeDraw() {
    this.#end({ winner: null, reason: "agreement" });
  }

  /** @param {Outcome} ending */
  #end(ending) {
    if (this.#opening || this.outcome) return;
    this.#undone = [];
    this.#change({ ...this.game, ending });
    this.#emit({ type: "end", outcome: ending });
  }

  get #undoTarget() {
    return this.line?.lastTurn(this.game.moves.length, (side) => isHuman(this.game, side)) ?? -1;
  }

  /**
   * @param {Game} game
   * @param {"change" | "open" | "undo" | "redo" | "level-lost"} [type]
   */
  #change(game, type) {
    this.game = game;
    this.ply = game.moves.length;
    this.#proceed(type);
  }

  #begin() {
    this.#task.abort();
    this.#task = new AbortController();
    return this.#task.signal;
  }

  /** @param {Exclude<SessionEvent["type"], "move" | "end">} [type] what to tell the listeners */
  async #proceed(type = "change") {
    const signal = this.#begin();
    const { line } = this;
    if (!line) return;
    this.#enter(this.#nextPhase(line), { type });
    try {
      while (!signal.aborted && this.phase !== "ready") {
        await (this.phase === "thinking" ? this.#think(line, signal) : this.#fetch(line, signal));
      }
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ApiError && error.code === "no-tables") {
        this.#change(withOpponent(this.game, "hard"), "level-lost");
      } else {
        this.#fail(error);
      }
    }
  }

  /** @param {Line} line */
  #nextPhase(line) {
    const last = line.stateAt(this.game.moves.length);
    if (!last || !line.stateAt(this.ply)) return "waiting";
    return this.outcome || isHuman(this.game, last.turn) ? "ready" : "thinking";
  }

  /**
   * Confirms a person's move, or learns about a position that is known only by its text.
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #fetch(line, signal) {
    const { rules, moves } = this.game;
    const ply = line.stateAt(moves.length) ? this.ply : moves.length;
    const known = line.positions[ply];
    const request = known
      ? { rules, position: known }
      : { rules, position: line.positions[ply - 1], moves: moves.slice(-1) };
    const state = await this.#backend.state(request, { signal });
    if (signal.aborted) return;
    line.learn(ply, state);
    if (known) this.#enter(this.#nextPhase(line));
    else this.#announce(line, state, null);
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async #think(line, signal) {
    const { rules, moves, opponent: level } = this.game;
    const time_ms = level === "hard" ? this.thinkingMs : null;
    const [reply] = await Promise.all([
      this.#backend.bestMove(
        { rules, position: line.positions.at(-1), level, time_ms },
        { signal },
      ),
      new Promise((resolve) => setTimeout(resolve, this.paceMs)),
    ]);
    if (signal.aborted) return;
    if (!this.browsing) this.ply += 1;
    this.game = { ...this.game, moves: [...moves, reply.move] };
    this.#undone = [];
    line.learn(moves.length + 1, reply.state);
    this.#announce(line, reply.state, reply.depth);
  }

  /**
   * @param {Line} line
   * @param {State} state after the game's last move
   * @param {number | null} depth
   */
  #announce(line, state, depth) {
    const { moves } = this.game;
    const played = line.played(moves.length, moves.at(-1) ?? "");
    this.#enter(this.#nextPhase(line), { type: "move", ...played, depth, state });
    if (state.outcome) this.#emit({ type: "end", outcome: state.outcome });
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.#enter("failed");
  }

  /**
   * @param {Session["phase"]} phase
   * @param {SessionEvent} [event]
   */
  #enter(phase, event = { type: "change" }) {
    this.phase = phase;
    this.#emit(event);
  }

  /** @param {SessionEvent} event */
  #emit(event) {
    for (const listener of this.#listeners) listener(event);
  }
}
