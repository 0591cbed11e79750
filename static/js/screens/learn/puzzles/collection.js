// Reads the same file as foxgeese/_puzzles, and picks the same puzzle for a day.

import { fetchText } from "../../../assets.js";

/** @import { Puzzle } from "./types.js" */

/** In teaching order. */
export const THEMES = [
  "trap",
  "capture",
  "guard",
  "last-goose",
  "side-arm",
  "top-arm",
  "double-threat",
  "squeeze",
  "breakthrough",
  "dodge-trap",
  "chase",
  "quiet-move",
];

export const DAY_MS = 86_400_000;
const HEADING = "# foxgeese puzzles, version 1";
const DAILIES = 1000;
const TIMEOUT_MS = 30_000;

/** @type {Puzzle[] | undefined} */
let loaded;

export async function loadCollection() {
  loaded ??= readCollection(await fetchText("puzzles/collection.tsv", TIMEOUT_MS));
  return loaded;
}

/**
 * Throws if the text is not the collection, as when a network's sign-in page took its place.
 * @param {string} text
 * @returns {Puzzle[]}
 */
export function readCollection(text) {
  const [heading, , ...rows] = text.trimEnd().split(/\r?\n/);
  if (heading !== HEADING) throw new Error("this is not version 1 of the puzzles");
  return rows.map((row) => {
    const [id, rating, themes, position, goal, line, solution] = row.split("\t");
    return {
      id,
      rating: Number(rating),
      themes: themes.split(" "),
      position,
      goal: /** @type {Puzzle["goal"]} */ (goal),
      line: line.split(" "),
      solution,
    };
  });
}

/** @type {(theme?: string) => (puzzle: Puzzle) => boolean} Without a theme, any puzzle will do. */
export const hasTheme = (theme) => (puzzle) => !theme || puzzle.themes.includes(theme);

/** @type {(day: string) => number} The days from 1970-01-01 to one such as 2027-01-31. */
export const dayNumber = (day) => Date.parse(day) / DAY_MS;

/** @type {(day: string) => string} The id of a day's puzzle. */
export const dailyId = (day) => `${(((dayNumber(day) % DAILIES) + DAILIES) % DAILIES) + 1}`;
