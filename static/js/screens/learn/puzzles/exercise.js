// Judges a try by the puzzle's stored solution, so the verdict is exact and needs no search.

/** @import { Exercise } from "../../../exercise/types.js" */
/** @import { Puzzle, Step } from "./types.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {Exercise}
 */
export function exerciseOf({ position, solution }) {
  const stepAfter = (/** @type {string[]} */ played) => follow(JSON.parse(solution), played);
  return {
    rules: "classic",
    position,
    judge(played, move) {
      const [right, wrong] = stepAfter(played);
      const accepted = right.find(([each]) => each === move);
      if (accepted) {
        const [, reply] = accepted;
        return { kind: "right", reply: reply ? [reply] : [], solved: !reply };
      }
      const [[why, line]] = wrong.filter(([, , moves]) => !moves || moves.includes(move));
      return { kind: "wrong", why, line: line.split(" ") };
    },
    answer(played) {
      const [[[move]]] = stepAfter(played);
      return move;
    },
  };
}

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
