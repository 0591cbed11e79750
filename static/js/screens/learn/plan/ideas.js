/** Which of the plan's ideas a move of the geese follows. tools/plan/course.py does the same. */

import { RANKS } from "../../../board/geometry.js";

/** @import { Phrase } from "../../../types.js" */

/**
 * tools/plan/course.toml explains the fields. A mirror image is an entry of its own.
 * @typedef {{id: string, fox: string, held: string, moves: string, closer: boolean,
 *   allows: string, points: string}} Idea
 * @typedef {{fox: string, geese: string[]}} Pieces
 */

/** @type {(idea: Idea) => {text: Phrase, points: string[]}} */
export const explain = ({ id, points }) => ({
  text: (t) => t(`plan.idea.${id}`),
  points: split(points),
});

/** @type {(ideas: Idea[], pieces: Pieces, move: string) => Idea | undefined} */
export function ideaOf(ideas, { fox, geese }, move) {
  const [from, to] = move.split("-");
  const jumps = jumpsOf({ fox, geese: geese.map((goose) => (goose === from ? to : goose)) });
  return ideas.find(
    (idea) =>
      (!idea.moves || idea.moves.includes(move)) &&
      (!idea.fox || idea.fox.includes(fox)) &&
      split(idea.held).every((point) => geese.includes(point)) &&
      (!idea.closer || steps(to, fox) < steps(from, fox)) &&
      jumps.join(" ") === idea.allows,
  );
}

/** @type {(text: string) => string[]} */
const split = (text) => (text ? text.split(" ") : []);

/** @type {(one: string, other: string) => number} */
const steps = (one, other) =>
  Math.abs(one.charCodeAt(0) - other.charCodeAt(0)) + Math.abs(Number(one[1]) - Number(other[1]));

/** @param {Pieces} pieces */
function jumpsOf({ fox, geese }) {
  const isInLine = (/** @type {string} */ point) => point[0] === fox[0] || point[1] === fox[1];
  return RANKS.flat()
    .filter((landing) => steps(fox, landing) === 2 && isInLine(landing) && !geese.includes(landing))
    .filter((landing) => geese.some((over) => steps(fox, over) === 1 && steps(over, landing) === 1))
    .map((landing) => `${fox}x${landing}`);
}
