/** What can be told about a run of positions without asking the backend. */

import { inChain, isPlacing, otherSide, readPieces, stepOf, turnOf } from "./notation.js";

/** @import { State } from "../backend/types.js" */
/** @import { Side } from "./notation.js" */
/** @typedef {{move: string, side: Side, captured: string | undefined}} Hop */

const NOTHING_TO_PLAY = { legal_moves: [], captures: {}, threatened: [], outcome: null };

/**
 * A state to draw, with nothing to play, from a position's text.
 * @param {State} like any state under the same rules
 * @param {string} position
 * @returns {State}
 */
export function sketch(like, position) {
  const { foxes = [], geese = [] } = readPieces(position) ?? {};
  const pieces = { fox: foxes[0] ?? "", geese };
  const [turn, quiet] = [turnOf(position), Number(position.split(" ")[2])];
  return { ...like, ...NOTHING_TO_PLAY, stalled: false, position, pieces, turn, quiet };
}

/**
 * The state to draw from the moment of a move until the backend's own arrives.
 * @param {State} before
 * @param {string} move
 * @returns {State}
 */
export function sketchAfter(before, move) {
  const step = stepOf(move);
  const captured = before.captures[move];
  const shift = (/** @type {string} */ point) => (point === step?.from ? step.to : point);
  const geese = before.pieces.geese.filter((point) => point !== captured).map(shift);
  const pieces = { fox: shift(before.pieces.fox), geese };
  const { chains, fox_first } = before.options;
  const goesOn = isPlacing(move) ? fox_first : captured && chains;
  const turn = goesOn ? before.turn : otherSide(before.turn);
  return { ...before, ...NOTHING_TO_PLAY, stalled: false, pieces, turn };
}

/**
 * Who made a move, and the point whose goose it took.
 * @param {string} move
 * @param {string} before the positions on either side of it
 * @param {string} after
 * @returns {Hop}
 */
export function hopBetween(move, before, after) {
  const side = turnOf(before);
  const left = readPieces(after)?.geese ?? [];
  const gone = readPieces(before)?.geese.find((point) => !left.includes(point));
  return { move, side, captured: side === "fox" ? gone : undefined };
}

/**
 * The last ply at which an accepted side began a turn, or -1. A chain is one turn.
 * @param {string[]} positions the one before each move
 * @param {(side: Side) => boolean} accept
 */
export function lastTurn(positions, accept) {
  return positions
    .map((position, ply) => accept(turnOf(position)) && (ply === 0 || !inChain(position)))
    .lastIndexOf(true);
}

/**
 * A game's length as players count it: a turn by each side is one move, a chain is one turn,
 * and placing the fox is none.
 * @param {string[]} moves
 */
export function roundsIn(moves) {
  const isNoTurn = (/** @type {string} */ move, /** @type {number} */ ply) =>
    move === "stop" || isPlacing(move) || (move.includes("x") && moves[ply - 1]?.includes("x"));
  return Math.ceil((moves.length - moves.filter(isNoTurn).length) / 2);
}

/**
 * Follows moves that are known to be legal, which spares the backend a call for every game.
 * @param {string} start a position
 * @param {string[]} moves
 * @returns {{foxes: string[], geese: string[]} | null}
 */
export function piecesAfter(start, moves) {
  const pieces = readPieces(start);
  if (!pieces) return null;
  const [foxes, geese] = [new Set(pieces.foxes), new Set(pieces.geese)];
  for (const move of moves) {
    const step = stepOf(move);
    if (!step) continue;
    const movers = foxes.has(step.from) ? foxes : geese;
    movers.delete(step.from);
    movers.add(step.to);
    if (move.includes("x")) geese.delete(between(step.from, step.to));
  }
  return { foxes: [...foxes], geese: [...geese] };
}

/** @type {(from: string, to: string) => string} */
const between = (from, to) =>
  String.fromCharCode(...[0, 1].map((at) => (from.charCodeAt(at) + to.charCodeAt(at)) / 2));
