// How much a move lost compared with the best one. This folder follows foxgeese/engine/_review/.

import { REVIEW_NODES, SCORES } from "../../definitions.js";
import { FAR_PER_PLY, FAR_WON, MARGIN, PER_PLY, SURE, WON } from "./thresholds.js";

/** @import { MoveAnalysis, State } from "../types.js" */

/**
 * Analyses the position, and weighs one of its legal moves against the best.
 * @param {number} index
 * @param {State} before
 * @param {string} move
 * @param {import("./types.js").Adviser} adviser
 */
export async function weighMove(index, before, move, adviser) {
  const choices = await adviser.analyse(before);
  const [played] = choices.filter((choice) => isSameMove(choice.move, move));
  return weigh(index, before, choices[0], played, adviser);
}

/** @type {(one: string, other: string) => boolean} Ignores case and the sign between the points. */
function isSameMove(one, other) {
  const pointsOf = (/** @type {string} */ move) => `${move.toLowerCase().match(/[a-g][1-7]/g)}`;
  return pointsOf(one) === pointsOf(other);
}

/**
 * @param {number} index
 * @param {State} before
 * @param {MoveAnalysis} best
 * @param {MoveAnalysis} played
 * @param {import("./types.js").Adviser} adviser
 * @returns {Promise<import("./types.js").Turn>}
 */
export async function weigh(index, before, best, played, adviser) {
  const exact = best.exact && played.exact;
  const isClear = exact || best.score - played.score >= MARGIN;
  const changedResult = played.value !== best.value && isClear;
  // The tables give every draw the same score, even one that gives a goose away.
  const areDraws = exact && best !== played && best.value === "draw" && played.value === "draw";
  const estimates = areDraws ? await adviser.estimate(before, REVIEW_NODES.move) : [];
  const worthOf = (/** @type {MoveAnalysis} */ choice) =>
    worth(estimates.find(({ move }) => move === choice.move) ?? choice);
  const drop = worthOf(best) - worthOf(played);
  return { index, before, best, played, exact, changedResult, drop };
}

/**
 * Puts estimates, the tables' wins and proofs on one scale, on which a sooner end is larger.
 * @param {Pick<MoveAnalysis, "score" | "trap_in" | "trap_exact">} move
 */
export function worth({ score, trap_in, trap_exact }) {
  const size = Math.abs(score);
  const plies = size > SCORES.proved ? SCORES.win - size : trap_exact && trap_in;
  if (!plies && size <= SCORES.estimate) return score;
  const won = plies
    ? Math.max(WON - PER_PLY * (plies - 1), FAR_WON - FAR_PER_PLY * (plies - 1))
    : size - SCORES.known;
  return Math.sign(score) * Math.max(SURE, won);
}
