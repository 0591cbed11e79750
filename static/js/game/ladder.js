/** How far a player has climbed, and which level to try next. */

import { FOX_SUMMITS } from "../definitions.js";
import { readRules, writeRules } from "./rules.js";
import { LEVELS, levelCalled, levelOf, RUNGS } from "./seats.js";
import { winnerUnder } from "./solved.js";

/** @import { Side } from "./notation.js" */
/** @import { Score } from "./score.js" */
/** @import { Seat } from "./seats.js" */

const BEGINNER_RUNGS = RUNGS.slice(0, 3);
const LOSSES_TO_STEP_DOWN = 3;

/**
 * The highest level that a side can hope to beat. No fox can beat the top in a solved game.
 * @param {string} rules
 * @param {Side} side
 */
export function summitOf(rules, side) {
  const onceBegun = writeRules({ ...readRules(rules), fox_first: false, fox_places: false });
  const summit = FOX_SUMMITS.get(onceBegun) ?? (winnerUnder(rules) && RUNGS.at(-2));
  return side === "fox" && summit ? levelCalled(summit) : "hard";
}

/** @type {(opponent: Seat) => boolean} */
export const isForBeginners = (opponent) => BEGINNER_RUNGS.includes(levelOf(opponent) ?? "");

/** @type {(level: string, other: string) => boolean} */
export const isAbove = (level, other) => LEVELS.indexOf(level) > LEVELS.indexOf(other);

/**
 * @param {Score[]} scores under one rule set
 * @param {Side} side
 */
function levelsBeaten(scores, side) {
  const beaten = scores.filter((score) => score.side === side && score.winner === side);
  return LEVELS.filter((level) => beaten.some(({ opponent }) => levelOf(opponent) === level));
}

/** @type {(scores: Score[], side: Side) => string | undefined} */
export const highestBeaten = (scores, side) => levelsBeaten(scores, side).pop();

/**
 * The levels that a side has beaten with no hint, undo or analysis. Of older wins that is not known.
 * @param {Score[]} scores under one rule set
 * @param {Side} side
 */
export function beatenUnaided(scores, side) {
  const unaided = scores.filter(({ aided }) => aided === false);
  return levelsBeaten(unaided, side);
}

/**
 * The level to offer after a game: the next after a win, and a lower one after a run of losses.
 * @param {Score} score
 * @param {Score[]} scores all that are kept, this one among them
 * @returns {string | undefined}
 */
export function levelToOffer({ rules, side, opponent, winner, date }, scores) {
  const level = levelOf(opponent);
  if (!level || !winner) return undefined;
  const summit = summitOf(rules, side);
  const rung = LEVELS.indexOf(level);
  if (winner === side) return isAbove(summit, level) ? RUNGS[rung + 1] : undefined;

  const latest = scores
    .filter((other) => other.rules === rules && other.side === side)
    .filter((other) => levelOf(other.opponent) === level && other.date && other.date <= (date ?? 0))
    .sort((a, b) => Number(b.date) - Number(a.date))
    .slice(0, LOSSES_TO_STEP_DOWN);
  if (latest.filter((other) => other.winner === winner).length < LOSSES_TO_STEP_DOWN) {
    return undefined;
  }
  return isAbove(level, summit) && side === "fox" ? summit : RUNGS[rung - 1];
}
