/** A classic position as a picture, which nobody can touch. */

import { guard } from "lit-html/directives/guard.js";
import { drawFigure } from "../../../board/art.js";
import { distance, POINTS, place, spotOf } from "../../../board/geometry.js";
import { drawGround, SHEET } from "../../../board/ground.js";
import { html, svg } from "../../../dom.js";
import { readPieces } from "../../../game/notation.js";

/** @import { Kind } from "../../../board/art.js" */

/** @type {[string, string][]} */
const LINES = POINTS.flatMap((from) =>
  POINTS.filter((to) => from < to && distance(from, to) === 1).map(
    (to) => /** @type {[string, string]} */ ([from, to]),
  ),
);

/** @type {(kind: Kind, point: string) => HTMLElement} */
function piece(kind, point) {
  const element = html("div", { class: `fg-piece ${kind}` }, drawFigure(kind));
  place(element, spotOf(point));
  return element;
}

/** @param {string} position */
function draw(position) {
  const { foxes = [], geese = [] } = readPieces(position) ?? {};
  return html(
    "div",
    { class: "fg-board", "aria-hidden": "true" },
    svg("svg", { class: "fg-ground", ...SHEET }, ...drawGround({ lines: LINES }, false)),
    ...geese.map((point) => piece("goose", point)),
    ...foxes.map((point) => piece("fox", point)),
  );
}

/** @param {string} position */
export const diagram = (position) => guard([position], () => draw(position));
