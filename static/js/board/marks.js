/** Advice drawn over the pieces: rings, arrows, and a sign for the value of each move. */

import { svg } from "../dom.js";
import { distance, spotOf } from "./geometry.js";
import { STEP } from "./ground.js";

/** @typedef {{from: string, to: string}} Step */
/** @typedef {Step & {value: "win" | "draw" | "loss", exact: boolean}} Verdict */

const POINTED = "M-15-15H7L22 0 7 15h-22z";
const ROUND = "M-17 0a17 17 0 1 0 34 0 17 17 0 1 0-34 0";
const SIGNS = { win: "M-7 0H7M0-7V7", draw: "M-7-4H7M-7 4H7", loss: "M-7 0H7" };

/**
 * Moves the origin to a step's target, and gives the step's direction in degrees.
 * @param {Step} step
 * @param {boolean} flipped
 */
function aim({ from, to }, flipped) {
  const [a, b] = [spotOf(from, flipped), spotOf(to, flipped)];
  const angle = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return { angle, transform: `translate(${b.x * STEP} ${b.y * STEP}) rotate(${angle})` };
}

/**
 * @param {Step} step
 * @param {boolean} flipped
 */
export function drawArrow(step, flipped) {
  if (step.from === step.to) return drawRing(step.to, flipped);
  const tail = 30 - distance(step.from, step.to) * STEP;
  return svg("path", {
    class: "arrow",
    "data-move": `${step.from}-${step.to}`,
    transform: aim(step, flipped).transform,
    d: `M${tail}-8H-26v-15L8 0l-34 23V8H${tail}z`,
  });
}

/**
 * @param {string} point
 * @param {boolean} flipped
 */
export function drawRing(point, flipped) {
  const { x, y } = spotOf(point, flipped);
  return svg("circle", { class: "ring", "data-ring": point, cx: x * STEP, cy: y * STEP, r: 45.5 });
}

/**
 * A proved value gets a pointed sign and an estimate a round one.
 * @param {Verdict} verdict
 * @param {boolean} flipped
 */
export function drawVerdict(verdict, flipped) {
  const { angle, transform } = aim(verdict, flipped);
  return svg(
    "g",
    {
      class: `verdict ${verdict.value} ${verdict.exact ? "exact" : "estimate"}`,
      transform: `${transform} translate(-31 0)`,
    },
    svg("path", { class: "post", d: verdict.exact ? POINTED : ROUND }),
    svg("path", { class: "sign", d: SIGNS[verdict.value], transform: `rotate(${-angle})` }),
  );
}
