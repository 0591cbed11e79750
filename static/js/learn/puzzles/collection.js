// Reads the same file as foxgeese/_puzzles, and picks the same puzzle for a day.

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

/** @type {(day: string) => number} The days from 1970-01-01 to one such as 2027-01-31. */
export const dayNumber = (day) => Date.parse(day) / DAY_MS;

/**
 * @param {Puzzle[]} puzzles the whole collection
 * @param {string} day
 */
export function dailyPuzzle(puzzles, day) {
  const place = ((dayNumber(day) % DAILIES) + DAILIES) % DAILIES;
  const puzzle = puzzles.find(({ id }) => id === `${place + 1}`);
  if (!puzzle) throw new RangeError(`there is no puzzle for ${day}`);
  return puzzle;
}
