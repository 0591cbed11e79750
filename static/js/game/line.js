/** The positions that a game has passed through, and what the backend has said about them. */

import { inChain, readPieces, stepOf, turnOf } from "./notation.js";

/** @import { Backend, State } from "../backend/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Side } from "./notation.js" */

export class Line {
  /** The position before each move and after the last, which is missing until it is confirmed. */
  positions;
  /** @type {Map<string, State>} */
  #states = new Map();
  #start;

  /**
   * Has the backend check a game's moves.
   * @param {Backend} backend
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  static async load(backend, { rules, position, moves }, signal) {
    const [start, last] = await Promise.all([
      backend.state({ rules, position }, { signal }),
      moves.length > 0 && backend.state({ rules, position, moves, history: true }, { signal }),
    ]);
    const line = new Line(start);
    if (last) {
      line.positions = [start.position, ...(last.history ?? [])];
      line.#states.set(last.position, last);
    }
    return line;
  }

  /** @param {State} start */
  constructor(start) {
    this.#start = start;
    this.positions = [start.position];
    this.#states.set(start.position, start);
  }

  get start() {
    return this.#start;
  }

  /**
   * @param {number} ply
   * @param {State} state
   */
  learn(ply, state) {
    this.positions[ply] = state.position;
    this.#states.set(state.position, state);
  }

  /** @param {number} ply */
  stateAt(ply) {
    return this.#states.get(this.positions[ply] ?? "");
  }

  /**
   * A state to draw, with nothing to play, until the backend's own arrives.
   * @param {number} ply
   * @param {string} move the one that leads there
   * @returns {State}
   */
  sketchAt(ply, move) {
    const blank = { legal_moves: [], captures: {}, threatened: [], outcome: null, stalled: false };
    const position = this.positions[ply];
    if (position) {
      const { foxes = [], geese = [] } = readPieces(position) ?? {};
      const pieces = { fox: foxes[0] ?? "", geese };
      const quiet = Number(position.split(" ")[2]);
      return { ...this.#start, ...blank, position, pieces, quiet, turn: turnOf(position) };
    }
    const before = this.stateAt(ply - 1) ?? this.sketchAt(ply - 1, "");
    const step = stepOf(move);
    const shift = (/** @type {string} */ point) => (point === step?.from ? step.to : point);
    const geese = before.pieces.geese.filter((point) => point !== before.captures[move]);
    const pieces = { fox: shift(before.pieces.fox), geese: geese.map(shift) };
    return { ...before, ...blank, pieces };
  }

  /**
   * Who made the move that leads to a ply, and the point whose goose it took.
   * @param {number} ply
   * @param {string} move
   */
  played(ply, move) {
    const before = this.sketchAt(ply - 1, "");
    const { geese } = this.sketchAt(ply, move).pieces;
    const gone = before.pieces.geese.find((point) => !geese.includes(point));
    return { move, side: before.turn, captured: before.turn === "fox" ? gone : undefined };
  }

  /**
   * The last ply before `end` at which an accepted side began a turn, or -1. A chain is one turn.
   * @param {number} end
   * @param {(side: Side) => boolean} accept
   */
  lastTurn(end, accept) {
    return this.positions
      .slice(0, end)
      .map((position, ply) => accept(turnOf(position)) && (ply === 0 || !inChain(position)))
      .lastIndexOf(true);
  }
}
