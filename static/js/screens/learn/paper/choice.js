// Which puzzles a worksheet has.

import { hasTheme } from "../puzzles/collection.js";

/** @import { Puzzle } from "../puzzles/types.js" */

export const DIFFICULTIES = ["easy", "medium", "hard"];
const PER_SHEET = 6;

/**
 * A difficulty is a third of the theme's puzzles by rating, so that every theme has all three.
 * Its sheets share no puzzle, and each goes from easier to harder. After the last comes the first.
 * @param {Puzzle[]} puzzles
 * @param {{theme?: string, difficulty: string, sheet: number}} choice sheets count from 1
 */
export function worksheetOf(puzzles, { theme, difficulty, sheet }) {
  const ranked = puzzles.filter(hasTheme(theme)).sort((a, b) => a.rating - b.rating);
  const third = Math.floor(ranked.length / DIFFICULTIES.length);
  const sheets = Math.floor(third / PER_SHEET);
  const first = third * DIFFICULTIES.indexOf(difficulty) + ((sheet - 1) % sheets);
  return Array.from({ length: PER_SHEET }, (_, place) => ranked[first + place * sheets]);
}
