// Judges a try by the puzzle's stored solution, so the verdict is exact and needs no search.

import { shortfall } from "./payoff.js";

/** @import { Exercise } from "../../../exercise/types.js" */
/** @import { Puzzle, Step } from "./types.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {Exercise}
 */
export function exerciseOf(puzzle) {
  return {
    rules: "classic",
    position: puzzle.position,
    judge(played, move) {
      const [right, others] = follow(JSON.parse(puzzle.solution), played);
      const accepted = right.find(([each]) => each === move);
      if (accepted) {
        const [, reply] = accepted;
        return { kind: "right", reply: reply ? [reply] : [], solved: !reply };
      }
      const [[why, text]] = others.filter(([, , moves]) => !moves || moves.includes(move));
      const line = text.split(" ");
      if (why !== "slower") return { kind: "wrong", why, line };
      return { kind: "aside", line, say: shortfall(puzzle, restOf(puzzle, played), line[0]) };
    },
    answer: (played) => restOf(puzzle, played)[0],
  };
}

/** @type {(puzzle: Puzzle, played: string[]) => string[]} Both sides' moves from there to the payoff. */
export const restOf = ({ solution }, played) => mainLine(follow(JSON.parse(solution), played));

/** @type {(step: Step) => string[]} */
const mainLine = ([[[move, reply, then]]]) =>
  reply && then ? [move, reply, ...mainLine(then)] : [move];

/**
 * @param {Step} step
 * @param {string[]} played
 * @returns {Step}
 */
function follow(step, [move, _reply, ...rest]) {
  if (!move) return step;
  const then = step[0].find(([each]) => each === move)?.[2];
  if (!then) throw new RangeError(`the puzzle does not go on after ${move}`);
  return follow(then, rest);
}
