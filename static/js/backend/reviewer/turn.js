// How much a move lost beside the best one. This folder follows foxgeese/engine/_review/.

import { SCORES } from "../../definitions.js";
import { MARGIN, PER_PLY, SURE, WON } from "./thresholds.js";

/** @import { MoveAnalysis, State } from "../types.js" */

/**
 * @param {number} index
 * @param {State} before
 * @param {MoveAnalysis} best
 * @param {MoveAnalysis} played
 * @returns {import("./types.js").Turn}
 */
export function weigh(index, before, best, played) {
  const exact = best.exact && played.exact;
  const isClear = exact || best.score - played.score >= MARGIN;
  const changedResult = played.value !== best.value && isClear;
  const drop = worth(best.score) - worth(played.score);
  return { index, before, best, played, exact, changedResult, drop };
}

/**
 * Puts estimates, the tables' wins and proofs on one scale, on which a sooner end is larger.
 * @param {number} score
 */
export function worth(score) {
  const size = Math.abs(score);
  if (size <= SCORES.estimate) return score;
  const plies = SCORES.win - size;
  const won = size > SCORES.proved ? WON - PER_PLY * (plies - 1) : size - SCORES.known;
  return Math.sign(score) * Math.max(SURE, won);
}
