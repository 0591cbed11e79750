// What follows from the player's attempts. They may come in any order, as merged lists do.

import { turnOf } from "../../../game/notation.js";
import { hasTheme } from "./collection.js";

/** @import { Attempt, Puzzle, Run } from "./types.js" */

const FIRST_RATING = 500;
const LEAST_RATING = 300;
const SPREAD = 80; // how far chance may take the next puzzle from the player's rating
const SAME_SIDE = 50; // how much nearer a puzzle must be, to give the player the same side again
const SAME_THEME = 40; // likewise, for each of the last few that had its main theme
const LAST_FEW = 3;

/** @type {(attempts: Attempt[]) => Attempt[]} */
const inOrder = (attempts) =>
  [...attempts].sort(
    (a, b) => a.at - b.at || Number(a.puzzle) - Number(b.puzzle) || +a.solved - +b.solved,
  );

/** @type {(attempts: Attempt[]) => Map<string, Attempt>} The last attempt at each puzzle. */
const latest = (attempts) => new Map(inOrder(attempts).map((each) => [each.puzzle, each]));

/**
 * Elo's rating over the first attempt at each puzzle. It moves quickly at first, and then settles.
 * @param {Attempt[]} attempts
 */
export function ratingOf(attempts) {
  const seen = new Set();
  let own = FIRST_RATING;
  for (const { puzzle, rating, solved } of inOrder(attempts)) {
    if (seen.has(puzzle)) continue;
    const expected = 1 / (1 + 10 ** ((rating - own) / 400));
    const stake = Math.max(32, 160 - 4 * seen.size);
    own = Math.max(LEAST_RATING, own + stake * (Number(solved) - expected));
    seen.add(puzzle);
  }
  return Math.round(own);
}

/**
 * The ids of the puzzles whose last attempt failed, with the longest ago first.
 * @param {Attempt[]} attempts
 */
export function missed(attempts) {
  const failed = [...latest(attempts).values()].filter(({ solved }) => !solved);
  return inOrder(failed).map(({ puzzle }) => puzzle);
}

/**
 * An unseen puzzle near the player's rating. Once all are seen, the one tried longest ago.
 * @param {Puzzle[]} puzzles
 * @param {Attempt[]} attempts
 * @param {{among: Puzzle[], random?: () => number}} options
 */
export function nextPuzzle(puzzles, attempts, { among, random = Math.random }) {
  const [own, tried] = [ratingOf(attempts), latest(attempts)];
  const recent = inOrder([...tried.values()])
    .slice(-LAST_FEW)
    .flatMap((attempt) => puzzles.find(({ id }) => id === attempt.puzzle) ?? []);
  const previous = recent.at(-1);
  const misfit = (/** @type {Puzzle} */ { rating, position, themes }) => {
    const isSameSide = previous && turnOf(previous.position) === turnOf(position);
    const repeats = recent.filter((other) => other.themes[0] === themes[0]).length;
    const sameness = (isSameSide ? SAME_SIDE : 0) + SAME_THEME * repeats;
    return Math.abs(rating - own) + SPREAD * random() + sameness;
  };
  const [first] = among
    .map((puzzle) => ({ puzzle, at: tried.get(puzzle.id)?.at ?? -1, misfit: misfit(puzzle) }))
    .sort((a, b) => a.at - b.at || a.misfit - b.misfit);
  return first.puzzle;
}

/**
 * The next puzzle of a run, which repeats none while it has others. When no miss is left to retry,
 * it goes on with new puzzles.
 * @param {Run} run
 * @param {Puzzle[]} puzzles
 * @param {Attempt[]} attempts
 */
export function nextInRun({ theme, retries, shown = [] }, puzzles, attempts) {
  const byId = new Map(puzzles.map((puzzle) => [puzzle.id, puzzle]));
  byId.delete(shown.at(-1) ?? "");
  const misses = retries ? missed(attempts).flatMap((id) => byId.get(id) ?? []) : [];
  const pool = misses.length > 0 ? misses : [...byId.values()].filter(hasTheme(theme));
  const fresh = pool.filter(({ id }) => !shown.includes(id));
  if (fresh.length === 0) return pool.sort((a, b) => shown.indexOf(a.id) - shown.indexOf(b.id))[0];
  return misses.length > 0 ? fresh[0] : nextPuzzle(puzzles, attempts, { among: fresh });
}

/** @type {(run: Run, id: string) => Run} */
export const withShown = (run, id) => ({
  ...run,
  shown: [...(run.shown ?? []).filter((other) => other !== id), id],
});

/**
 * The points that a miss would take from the player's rating.
 * @param {Puzzle} puzzle
 * @param {Attempt[]} attempts
 */
export const costOfMiss = ({ id, rating }, attempts) =>
  ratingOf(attempts) - ratingOf([...attempts, { puzzle: id, rating, at: Infinity, solved: false }]);
