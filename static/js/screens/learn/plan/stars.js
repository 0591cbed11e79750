/** Stars for a finish. Each result is stored as a lesson of its own, so that results merge. */

export const STARS = [1, 2, 3];

/** @type {(par: number) => number} The most moves that earn three stars. */
export const topLimit = (par) => par + Math.floor(par / 7);

/**
 * @param {number} moves
 * @param {number} par
 * @param {boolean} isAided by a hint, or by a move that was taken back
 */
export function starsFor(moves, par, isAided) {
  if (moves <= topLimit(par) && !isAided) return 3;
  return moves <= par + Math.ceil(par / 2) ? 2 : 1;
}

/** @type {(id: string, stars: number) => string} */
export const resultId = (id, stars) => `${id}.${stars}`;

/** @type {(id: string, learnt: Set<string>) => number} The most that have been earned, or 0. */
export const bestStars = (id, learnt) =>
  Math.max(0, ...STARS.filter((stars) => learnt.has(resultId(id, stars))));

/** @type {(earned: number) => string} */
export const starsText = (earned) => STARS.map((star) => (star <= earned ? "★" : "☆")).join("");
