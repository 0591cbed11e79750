import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { drawFigure } from "../board/art.js";

/** Strokes on a square of 24. The header's own icons are in templates/_parts.html. */
const PATHS = {
  analyse: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0m11.5 5L20 20",
  back: "m15 6-6 6 6 6",
  close: "m6 6 12 12M18 6 6 18",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  draw: "M5 9h14M5 15h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zm9.5-13.5 4 4",
  first: "M7 6v12M17 6l-6 6 6 6",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  flip: "M8 20V4L4 8m12-4v16l4-4",
  forward: "m9 6 6 6-6 6",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zm1 4h4",
  last: "M17 6v12M7 6l6 6-6 6",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  redo: "m16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}/></svg>`;

/** @param {import("../backend/types.js").Side} side is drawn as its piece */
export const figure = (side) =>
  html`<i class="figure">${guard([side], () => drawFigure(side === "fox" ? "fox" : "goose"))}</i>`;
