/** All that lies under the pieces: the meadow, its lines and names, the forest and the pond. */

import { svg } from "../dom.js";
import { POINTS, spotOf } from "./geometry.js";

/**
 * @typedef {object} Ground
 * @property {[string, string][]} lines
 * @property {boolean} [hasFoxDiagonals] whether the diagonals among them are the fox's alone
 * @property {boolean} [hasGoal] whether the fox wins by reaching rank 1
 */

/** Drawing units from one point to the next. */
export const STEP = 100;

/** A sheet as large as the board, with its origin on the centre point. */
export const SHEET = { viewBox: "-380 -380 760 760", "aria-hidden": "true" };

const MEADOW =
  "M-126-372h252a46 46 0 0 1 46 46v124a30 30 0 0 0 30 30h124a46 46 0 0 1 46 46v252a46 46 0 0 1-46 46H202a30 30 0 0 0-30 30v124a46 46 0 0 1-46 46h-252a46 46 0 0 1-46-46V202a30 30 0 0 0-30-30h-124a46 46 0 0 1-46-46v-252a46 46 0 0 1 46-46h124a30 30 0 0 0 30-30v-124a46 46 0 0 1 46-46z";

/** @type {(shade: string, x: number, y: number, size: number) => SVGElement} */
const fir = (shade, x, y, size) =>
  svg("path", {
    class: shade,
    transform: `translate(${x} ${y}) scale(${size})`,
    d: "M0-100l17 31h-8l18 28h-10l19 30H3V0h-6v-11h-33l19-30h-10l18-28h-8z",
  });

/** @type {(x: number, y: number, lean: number, size: number) => SVGElement} */
const reed = (x, y, lean, size) =>
  svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${lean}) scale(${size})` },
    svg("path", { class: "stem", d: "M0 0v-100M0 0q2-34 20-52" }),
    svg("path", { class: "cattail", d: "M0-66v-20" }),
  );

/** Two corners of forest, where the fox lives, around y = 0. */
const forest = () => [
  svg("circle", { class: "sun", cx: 318, cy: -44, r: 27 }),
  svg("circle", { class: "night", cx: 331, cy: -52, r: 23 }),
  fir("far", -226, 78, 0.85),
  fir("far", -334, 78, 1),
  fir("near", -280, 82, 1.45),
  fir("far", 284, 78, 0.8),
  fir("near", 234, 82, 1.15),
  fir("near", 336, 82, 0.6),
];

/** Two corners of pond, where the geese set out, around y = 0. */
const pond = () => [
  svg("path", {
    class: "water",
    d: "M-356 34c0-20 34-32 78-32s78 12 78 32-34 32-78 32-78-12-78-32zM204 34c0-20 32-32 76-32s76 12 76 32-32 32-76 32-76-12-76-32z",
  }),
  svg("path", { class: "ripple", d: "M-278 28h44M-296 46h36M228 24h28M268 52h34" }),
  svg("path", { class: "near", d: "M280 32l-20 7a25 10 0 1 1 19 3z" }),
  reed(-332, 36, -7, 0.85),
  reed(-314, 42, 3, 1.1),
  reed(330, 40, 5, 0.8),
];

/**
 * Names the files along the lower edge and the ranks along the left one.
 * @param {boolean} flipped
 */
function coordinates(flipped) {
  return POINTS.flatMap((point) => {
    const { x, y } = spotOf(point, flipped);
    /** @type {(name: string, dx: number, dy: number) => SVGElement[]} */
    const label = (name, dx, dy) => [svg("text", { x: x * STEP + dx, y: y * STEP + dy }, name)];
    return [
      ...(y === (Math.abs(x) > 1 ? 1 : 3) ? label(point.charAt(0), 0, 64) : []),
      ...(x === (Math.abs(y) > 1 ? -1 : -3) ? label(point.charAt(1), -58, 7) : []),
    ];
  });
}

/**
 * @param {Ground} ground
 * @param {boolean} flipped
 */
export function drawGround({ lines, hasFoxDiagonals, hasGoal }, flipped) {
  /** @param {string} point */
  const at = (point) => {
    const { x, y } = spotOf(point, flipped);
    return `${x * STEP} ${y * STEP}`;
  };
  /** @type {(name: string, pairs: string[][]) => SVGElement[]} */
  const paths = (name, pairs) => {
    const d = pairs.map(([a, b]) => `M${at(a)}L${at(b)}`).join("");
    return d ? [svg("path", { class: name, d })] : [];
  };
  const foxLines = lines.filter(([a, b]) => hasFoxDiagonals && a[0] !== b[0] && a[1] !== b[1]);
  const sharedLines = lines.filter((line) => !foxLines.includes(line));
  const north = flipped ? 280 : -280;
  return [
    svg("g", { class: "scenery", transform: `translate(0 ${north})` }, ...forest()),
    svg("g", { class: "scenery", transform: `translate(0 ${-north})` }, ...pond()),
    svg("path", { class: "meadow-edge", d: MEADOW, transform: "translate(0 8)" }),
    svg("path", { class: "meadow", d: MEADOW }),
    ...paths("goal", hasGoal ? [["c1", "e1"]] : []),
    ...paths("lines", sharedLines),
    ...paths("fox-lines", foxLines),
    svg("path", { class: "dots", d: POINTS.map((point) => `M${at(point)}h0`).join("") }),
    svg("g", { class: "coordinates" }, ...coordinates(flipped)),
  ];
}
