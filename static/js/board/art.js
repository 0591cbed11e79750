/** The fox and the goose, each on a 100 by 100 sheet. board.css colours them and sets the mood. */

import { svg } from "../dom.js";

/** @typedef {"fox" | "goose"} Kind */
/** @typedef {[classes: string, shape: string | Layer[]]} Layer A path, or a group of layers. */

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** @type {Layer[]} */
const GOOSE = [
  ["shadow", oval(49, 92, 30, 5.5)],
  ["legs", "M43 82v10h8M56 82v10h8"],
  ["beak startled", "M71 17l15 8c-6 2-12 1-17-2z"],
  [
    "down",
    "M9 47c8 5 18 5 27 2 9-3 16-2 21 1 3-10-4-21-4-34 0-10 6-14 12-14 7 0 12 4 12 11 0 6-4 9-10 11 0 13 16 23 16 38 0 14-13 22-33 22C28 84 12 70 9 47z",
  ],
  ["down-shade", "M13 61c8 12 21 18 37 18 15 0 28-5 33-17 0 14-13 22-33 22-18 0-31-9-37-23z"],
  [
    "wing",
    [
      ["wing-feathers", "M22 57c12 2 23-5 34-1 11 4 9 18-5 18-13 0-24-7-29-17z"],
      ["wing-lines", "M33 62c6 1 11 0 16-1M40 68c5 1 9 0 13-1"],
    ],
  ],
  ["beak", "M74 6c6 3 12 7 16 12-5 2-12 2-17 2 2-5 3-9 1-14z"],
  ["ink eyes calm", oval(67, 11.5, 2.5)],
  ["wide-eye startled", oval(66, 12, 4.8)],
  ["ink startled", oval(67, 12, 1.9)],
];

/** @type {Layer[]} */
const FOX = [
  ["shadow", oval(52, 93, 36, 5.5)],
  [
    "tail",
    [
      ["fur", "M56 93c22 4 41-8 41-30 0-9-3-17-9-22-1 11-10 15-14 24-4 8-8 13-18 15z"],
      ["cream", "M88 41c6 5 9 13 9 22l-6-4-3 7-5-6-8 3c4-8 12-12 13-22z"],
    ],
  ],
  ["fur-shade", "M32 50c-7 13-13 30-9 40 1 2 2 3 5 3h34c3 0 4-1 5-3 4-10-2-27-9-40z"],
  ["cream", "M33 54c0 12 6 21 12 27 6-6 12-15 12-27z"],
  ["socks", "M33 82l9 2v7c0 4-11 4-11 0zM57 82l-9 2v7c0 4 11 4 11 0z"],
  [
    "head",
    [
      ["fur", "M17 32C13 21 14 10 17 2c10 3 18 9 22 17zM73 32c4-11 3-22 0-30-10 3-18 9-22 17z"],
      ["socks", "M21 26c-2-6-2-12-1-17 5 2 9 6 12 10zM69 26c2-6 2-12 1-17-5 2-9 6-12 10z"],
      [
        "fur",
        "M45 14c-14 0-25 7-28 18-2 5-5 9-9 11 11 9 25 13 37 20 12-7 26-11 37-20-4-2-7-6-9-11-3-11-14-18-28-18z",
      ],
      [
        "cream",
        "M8 43c14-4 29-1 37 14 8-15 23-18 37-14-8 9-21 13-30 19-4 3-10 3-14 0-9-6-22-10-30-19z",
      ],
      ["ink", "M40 56c0-3 10-3 10 0 0 3-3 5-5 5s-5-2-5-5z"],
      [
        "eyes calm",
        [
          ["ink", "M26 33c6-1 11 2 12 8-6 1-11-2-12-8zM64 33c-6-1-11 2-12 8 6 1 11-2 12-8z"],
          ["cream", oval(33, 36.3, 1.2) + oval(59, 36.3, 1.2)],
        ],
      ],
      ["lids beaten", "M27 38c4 2 8 1 11-3M63 38c-4 2-8 1-11-3"],
      ["lids pleased", "M27 38c2-5 9-5 11 1M63 38c-2-5-9-5-11 1"],
    ],
  ],
];

/** @type {(layer: Layer) => SVGElement} */
function drawLayer([classes, shape]) {
  return typeof shape === "string"
    ? svg("path", { class: classes, d: shape })
    : svg("g", { class: classes }, ...shape.map(drawLayer));
}

/** @param {Kind} kind */
export function drawFigure(kind) {
  return svg(
    "svg",
    { class: `fg-figure ${kind}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...(kind === "fox" ? FOX : GOOSE).map(drawLayer),
  );
}
