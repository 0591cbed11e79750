/** Reads and writes the texts of moves and positions. Whether they are legal is not known here. */

import { POINTS, RANKS } from "../board/geometry.js";

/** @typedef {"geese" | "fox"} Side */
/** @typedef {{fox: string | null, geese: string[]}} Placement */

export const SIDES = /** @type {const} */ (["geese", "fox"]);

/** Where the fox starts, or stands until it has chosen its point. */
export const FOX_START = "d4";

/** @type {(geese: number) => string[]} Where a flock of that size starts. */
export const flockAtStart = (geese) =>
  [...POINTS.filter((point) => point[1] <= "3"), "a4", "g4", "a5", "g5"].slice(0, geese);

/** @type {(move: string) => boolean} */
export const isPlacing = (move) => move.startsWith("@");

/**
 * The points of a move as a backend prints it; null for `stop`. In `@d4` the two are the same.
 * @param {string} move
 */
export function stepOf(move) {
  if (isPlacing(move)) return { from: FOX_START, to: move.slice(1) };
  return move === "stop" ? null : { from: move.slice(0, 2), to: move.slice(3, 5) };
}

/** @type {(move: string) => string} */
export const typeset = (move) => move.replaceAll("-", "–").replaceAll("x", "×");

/** @type {(position: string) => Side} */
export const turnOf = (position) => (position.split(" ")[1] === "g" ? "geese" : "fox");

/** @type {(position: string) => boolean} */
export const inChain = (position) => position.split(" ")[1] === "j";

/** @type {(position: string) => boolean} The fox is to choose its starting point. */
export const mustPlace = (position) => position.split(" ")[1] === "p";

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === "geese" ? "fox" : "geese");

/**
 * The points of the foxes and geese in a position, or null if its ranks do not fit the board.
 * @param {string} position
 */
export function readPieces(position) {
  const [ranks = ""] = position.split(" ");
  const rows = ranks.replace(/[1-7]/g, (run) => ".".repeat(Number(run))).split("/");
  const fits = (/** @type {string} */ row, /** @type {number} */ index) =>
    /^[FG.]+$/.test(row) && row.length === RANKS[index]?.length;
  if (rows.length !== RANKS.length || !rows.every(fits)) return null;
  const letters = rows.join("");
  const pointsOf = (/** @type {string} */ letter) =>
    RANKS.flat().filter((_, index) => letters[index] === letter);
  return { foxes: pointsOf("F"), geese: pointsOf("G") };
}

/**
 * @param {Placement} placement
 * @param {Side} turn
 */
export function writePosition({ fox, geese }, turn) {
  const letter = (/** @type {string} */ point) =>
    point === fox ? "F" : geese.includes(point) ? "G" : ".";
  const ranks = RANKS.map((points) => points.map(letter).join("")).join("/");
  return `${ranks.replace(/\.+/g, (run) => `${run.length}`)} ${turn[0]} 0`;
}

/**
 * The number of the round that each move belongs to. A round begins with the geese's move.
 * @param {string[]} positions the one before each move
 */
export function roundNumbers(positions) {
  let round = 0;
  return positions.map((position, ply) => {
    if (ply === 0 || turnOf(position) === "geese") round += 1;
    return round;
  });
}
