// The puzzles, with no DOM or storage. docs/puzzles.md has the collection's format.

export { dailyPuzzle, readCollection, THEMES } from "./collection.js";
export { exerciseOf } from "./exercise.js";
export { missed, nextPuzzle, ratingOf } from "./progress.js";
export { streakOf } from "./streak.js";

/** @typedef {import("./types.js").Attempt} Attempt */
/** @typedef {import("./types.js").Puzzle} Puzzle */
