/** A game's last position as a thumbnail: three paths, however many pieces there are. */

import { html } from "lit-html";
import { POINTS, spotOf } from "../board/geometry.js";

/** @typedef {{foxes: string[], geese: string[]}} Pieces */

/** @type {(points: string[]) => string} Lines of no length, whose round caps are dots. */
const dots = (points) =>
  points
    .filter((point) => POINTS.includes(point))
    .map((point) => spotOf(point))
    .map(({ x, y }) => `M${x} ${y}h0`)
    .join("");

const EMPTY = dots(POINTS);

/** @param {Pieces | null} pieces */
export const smallBoard = (pieces) => html`
  <svg class="small-board" viewBox="-3.8 -3.8 7.6 7.6" aria-hidden="true">
    <path class="cross" d="M-1.2-3.2h2.4v2h2v2.4h-2v2h-2.4v-2h-2v-2.4h2z" />
    <path class="points" d=${EMPTY} />
    <path class="geese" d=${dots(pieces?.geese ?? [])} />
    <path class="fox" d=${dots(pieces?.foxes ?? [])} />
  </svg>
`;
