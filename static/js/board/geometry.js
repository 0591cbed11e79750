/** Where the 33 points lie. Which of them are joined is a rule, and comes from the caller. */

/** @typedef {{x: number, y: number}} Spot In steps from the centre, x rightwards, y downwards. */

const FILES = "abcdefg";

/** The points of each rank, from rank 7 down to rank 1. */
export const RANKS = [7, 6, 5, 4, 3, 2, 1].map((rank) =>
  [...(Math.abs(rank - 4) > 1 ? "cde" : FILES)].map((file) => `${file}${rank}`),
);

export const POINTS = RANKS.flat();

/**
 * @param {string} point
 * @param {boolean} [flipped]
 * @returns {Spot}
 */
export function spotOf(point, flipped = false) {
  const sign = flipped ? -1 : 1;
  return { x: sign * (FILES.indexOf(point.charAt(0)) - 3), y: sign * (4 - Number(point[1])) };
}

/**
 * The point nearest to a spot, or null off the cross.
 * @param {Spot} spot
 * @param {boolean} flipped
 */
export function pointAt({ x, y }, flipped) {
  const sign = flipped ? -1 : 1;
  const point = `${FILES[3 + sign * Math.round(x)]}${4 - sign * Math.round(y)}`;
  return POINTS.includes(point) ? point : null;
}

/**
 * @param {string} from
 * @param {string} to
 */
export function distance(from, to) {
  const [a, b] = [spotOf(from), spotOf(to)];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * Tells the stylesheet where an element belongs.
 * @param {HTMLElement} element
 * @param {Spot} spot
 */
export function place(element, { x, y }) {
  element.style.setProperty("--x", `${x}`);
  element.style.setProperty("--y", `${y}`);
}
