/** How long a game against the best play lasted, beside the quickest win that there is. */

import { PAR } from "../definitions.js";
import { levelOf } from "./seats.js";

/** @import { Score } from "./score.js" */
/** @import { Side } from "./notation.js" */
/** @import { Translate } from "../translator.js" */

/** @type {(plies: number) => number} The page counts the way to a trap in the geese's moves. */
export const geeseMoves = (plies) => Math.ceil(plies / 2);

/** @type {(score: Score) => boolean} Only against these levels is par the length to expect. */
export const hasPar = ({ opponent, moves }) =>
  moves !== undefined && ["hard", "perfect"].includes(levelOf(opponent) ?? "");

/**
 * The geese's quickest trap, or the fox's longest defence. Of two as long, the unaided one.
 * @param {Score[]} scores
 * @param {Side} side
 */
export function bestOf(scores, side) {
  const merit = (/** @type {Score} */ { moves = 0, aided }) =>
    (side === "fox" ? moves : -moves) + (aided ? 0 : 0.5);
  const own = scores.filter((score) => hasPar(score) && score.side === side);
  return own.sort((a, b) => merit(b) - merit(a))[0];
}

/** @type {(score: Score, t: Translate) => string} */
export const parText = ({ side, moves = 0 }, t) =>
  t(side === "fox" && moves > PAR ? "par.beyond" : `par.${side}`, { moves, par: PAR });

/** @type {(best: Score, t: Translate) => string} */
export const bestText = ({ side, moves = 0, aided }, t) =>
  t(aided ? `par.best-aided.${side}` : `par.best.${side}`, { moves });
