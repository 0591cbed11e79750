/** A position as a thumbnail: a few paths, however many pieces there are. */

import { html, svg } from "lit-html";
import { POINTS, spotOf } from "../board/geometry.js";
import { FOX_START, flockAtStart } from "../game/notation.js";

/** @import { Options } from "../backend/types.js" */
/** @typedef {{foxes: string[], geese: string[]}} Pieces */

/** @type {(points: string[]) => string} Lines of no length, whose round caps are dots. */
const dots = (points) =>
  points
    .filter((point) => POINTS.includes(point))
    .map((point) => spotOf(point))
    .map(({ x, y }) => `M${x} ${y}h0`)
    .join("");

const EMPTY = dots(POINTS);
const STRAIGHT_LINES =
  "M-1-3h2M-1-2h2M-3-1h6M-3 0h6M-3 1h6M-1 2h2M-1 3h2M-3-1v2M-2-1v2M-1-3v6M0-3v6M1-3v6M2-1v2M3-1v2";
const DIAGONALS = "M-1-3l4 4M1-3l-4 4M-3-1l4 4M3-1l-4 4M-1-1l2 2M1-1l-2 2";

/**
 * @param {Pieces | null} pieces
 * @param {unknown} [ground] drawn under them
 */
export const smallBoard = (pieces, ground) => html`
  <svg class="small-board" viewBox="-3.8 -3.8 7.6 7.6" aria-hidden="true">
    <path class="cross" d="M-1.2-3.2h2.4v2h2v2.4h-2v2h-2.4v-2h-2v-2.4h2z" />
    <path class="points" d=${EMPTY} />
    ${ground}
    <path class="geese" d=${dots(pieces?.geese ?? [])} />
    <path class="fox" d=${dots(pieces?.foxes ?? [])} />
  </svg>
`;

/**
 * The start of a game, with its lines, the fox's goal and the points that the fox may choose.
 * @param {Options} options
 */
export function startBoard({ geese, diagonals, fox_diagonals, fox_places, breakthrough }) {
  const flock = flockAtStart(geese);
  const free = fox_places ? POINTS.filter((point) => !flock.includes(point)) : [];
  const ground = svg`
    <path class="goal" d=${breakthrough ? "M-1 3h2" : ""} />
    <path class="lines" d=${STRAIGHT_LINES + (diagonals ? DIAGONALS : "")} />
    <path class="fox-lines" d=${fox_diagonals ? DIAGONALS : ""} />
    <path class="free" d=${dots(free)} />`;
  return smallBoard({ foxes: [FOX_START], geese: flock }, ground);
}
