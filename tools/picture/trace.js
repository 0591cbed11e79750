/**
 * Copies what the browser made of the board's modules and styles into plain SVG: shapes with
 * attributes, since most rasterisers know little CSS and no custom properties.
 */

import { Board } from "../../static/js/board/board.js";
import { POINTS, spotOf } from "../../static/js/board/geometry.js";
import { SHEET, STEP } from "../../static/js/board/ground.js";
import { svg } from "../../static/js/dom.js";
import { groundOf } from "../../static/js/game/moving.js";

/** @import { State } from "../../static/js/backend/types.js" */
/** @import { BoardView } from "../../static/js/board/board.js" */
/** @typedef {Record<string, string>} Attributes */

const [LEFT, TOP, SIZE] = SHEET.viewBox.split(" ").map(Number);
const GEOMETRY = ["d", "x", "y", "cx", "cy", "r"];
const INHERITED = ["stroke-width", "stroke-linecap", "stroke-linejoin", "text-anchor"];
const SPARE_FONTS = "DejaVu Sans, Liberation Sans"; // to resvg, sans-serif means only Arial
const MARKS = ["last-from", "last-to", "threatened"];
const LOOKS = {
  fox: ["", "won", "lost"],
  goose: ["", "won", "lost", "threatened"].flatMap((mood) => [mood, `${mood} mirrored`]),
};

// A pixel is a drawing unit.
document.body.style.width = `${SIZE}px`;
const board = new Board(document.body, { onMove() {} });

/** @param {BoardView} view */
export function show(view) {
  board.render(view, { lang: "en", t: (key) => key });
}

/** @param {Record<string, State>} states one for each ground, by its name */
export function trace(states) {
  /** @type {Record<string, string>} */
  const parts = {};
  const nobody = { fox: null, geese: [] };
  const paper = getComputedStyle(document.documentElement).backgroundColor;
  parts.paper = svg("rect", {
    x: LEFT,
    y: TOP,
    width: SIZE,
    height: SIZE,
    ...paint("fill", paper),
  }).outerHTML;
  for (const [name, state] of Object.entries(states)) {
    show({ pieces: nobody, ...groundOf(state) });
    parts[name] = traceSheet(find(".fg-ground"));
  }
  for (const mark of MARKS) parts[mark] = withClasses(find("[data-point=d4]"), mark, traceMark);
  show({ pieces: { fox: "d4", geese: ["d4"] }, lines: [] });
  for (const [kind, looks] of Object.entries(LOOKS)) {
    for (const classes of looks.map((look) => look.trim())) {
      const figure = () => traceSheet(find(`.fg-figure.${kind}`));
      parts[`${kind} ${classes}`.trim()] = withClasses(find(`.fg-piece.${kind}`), classes, figure);
    }
  }
  const spots = POINTS.map((at) => [at, `${spotOf(at).x * STEP} ${spotOf(at).y * STEP}`]);
  return { viewBox: SHEET.viewBox, size: SIZE, spots: Object.fromEntries(spots), parts };
}

/** @type {(selector: string) => any} */
const find = (selector) => board.element.querySelector(selector);

/** @type {(element: Element, classes: string, look: (element: Element) => string) => string} */
function withClasses(element, classes, look) {
  const before = element.className;
  element.className += ` ${classes}`;
  const seen = look(element);
  element.className = before;
  return seen;
}

/**
 * With its origin on the board's centre.
 * @param {SVGSVGElement} sheet
 */
function traceSheet(sheet) {
  const { x, y } = board.element.getBoundingClientRect();
  return traceShape(sheet, new DOMMatrix().translate(x - LEFT, y - TOP), {}).outerHTML;
}

/**
 * @param {SVGGraphicsElement} shape
 * @param {DOMMatrix} outerMatrix
 * @param {Attributes} outerStyle
 * @returns {SVGElement}
 */
function traceShape(shape, outerMatrix, outerStyle) {
  const matrix = DOMMatrix.fromMatrix(shape.getScreenCTM() ?? undefined);
  const style = styleOf(shape);
  const attributes = [
    ...[...shape.attributes].filter(({ name }) => GEOMETRY.includes(name)).map(toEntry),
    ...Object.entries(style).filter(([name, value]) => value !== outerStyle[name]),
    ...transformOf(outerMatrix.inverse().multiply(matrix)),
  ];
  const children = [.../** @type {HTMLCollectionOf<SVGGraphicsElement>} */ (shape.children)]
    .filter((child) => getComputedStyle(child).display !== "none")
    .map((child) => traceShape(child, matrix, style));
  const tag = /** @type {"g"} */ (shape.tagName === "svg" ? "g" : shape.tagName);
  const text = shape.tagName === "text" ? [shape.textContent ?? ""] : [];
  return svg(tag, Object.fromEntries(attributes), ...children, ...text);
}

/** @type {(attribute: Attr) => [string, string]} */
const toEntry = ({ name, value }) => [name, value];

/** @param {DOMMatrix} matrix */
function transformOf({ a, b, c, d, e, f }) {
  const numbers = [...[a, b, c, d].map((n) => +n.toFixed(3)), ...[e, f].map((n) => +n.toFixed(1))];
  const text = numbers.join(" ");
  return text === "1 0 0 1 0 0" ? [] : [["transform", `matrix(${text})`]];
}

/**
 * @param {Element} shape
 * @returns {Attributes}
 */
function styleOf(shape) {
  const style = getComputedStyle(shape);
  const rest = INHERITED.map((name) => [name, style.getPropertyValue(name).replace(/px$/, "")]);
  const dashes = style.strokeDasharray.replaceAll(/px,?/g, "");
  const font = {
    "font-family": `${style.fontFamily}, ${SPARE_FONTS}`,
    "font-size": style.fontSize,
    "font-weight": style.fontWeight,
  };
  return {
    ...paint("fill", style.fill),
    ...paint("stroke", style.stroke),
    ...Object.fromEntries(rest),
    ...(dashes === "none" ? {} : { "stroke-dasharray": dashes }),
    ...(shape.matches("text, :has(> text)") ? font : {}),
  };
}

/**
 * SVG 1.1 has no colours with an alpha.
 * @type {(property: "fill" | "stroke", colour: string) => Attributes}
 */
function paint(property, colour) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  const hex = () => [red, green, blue].map((part) => part.toString(16).padStart(2, "0")).join("");
  return {
    [property]: colour === "none" ? colour : `#${hex()}`,
    [`${property}-opacity`]: `${+alpha.toFixed(2)}`,
  };
}

/**
 * The page draws a mark as a round box behind the point.
 * @param {Element} point
 */
function traceMark(point) {
  const style = getComputedStyle(point, "::before");
  const border = Number.parseFloat(style.borderTopWidth);
  const dash = { dotted: border, dashed: 3 * border }[style.borderTopStyle];
  return svg("circle", {
    r: Math.round((Number.parseFloat(style.width) - border) / 2),
    ...paint("fill", style.backgroundColor),
    ...(border ? { ...paint("stroke", style.borderTopColor), "stroke-width": border } : {}),
    ...(dash ? { "stroke-dasharray": `${dash} ${Math.ceil(dash / 1.5)}` } : {}),
  }).outerHTML;
}
