// What a puzzle's line ends in, and the words for it.

import { turnOf } from "../../../game/notation.js";
import { sentences } from "../../../game/words.js";

/** @import { Phrase } from "../../../types.js" */
/** @import { Puzzle } from "./types.js" */

/** The praise for the payoff already says as much. */
const PAYOFF_THEMES = ["trap", "capture", "last-goose", "breakthrough", "squeeze"];

/** @type {(moves: string[]) => number} The solver's, in a line that the solver begins. */
const movesIn = (moves) => Math.ceil(moves.length / 2);

/**
 * @param {Puzzle} puzzle
 * @param {string[]} line an accepted one: the fox may escape where the main line captures
 */
function payoffOf({ position, goal, themes }, line) {
  const isFox = turnOf(position) === "fox";
  if (goal === "finish") return isFox ? "win" : "trap";
  if (isFox) return line.at(-1)?.includes("x") ? "capture" : "escape";
  return themes.includes("squeeze") ? "squeeze" : "guard";
}

/** @type {(puzzle: Puzzle) => Phrase} */
export const question =
  ({ position, goal, line }) =>
  (t) =>
    t(`goal.${goal}.${turnOf(position)}`, { count: movesIn(line) });

/** @type {(puzzle: Puzzle, rest: string[]) => Phrase} What is left to do, given the line's rest. */
export const reminder = (puzzle, rest) => (t) => {
  const [payoff, count] = [payoffOf(puzzle, rest), movesIn(rest)];
  if (payoff === "guard") return ""; // Its first move is its last.
  const aim = count > 1 ? t(`drill.left.${payoff}`, { count }) : t(`drill.last.${payoff}`);
  return sentences(t("drill.go-on"), aim);
};

/** @type {(puzzle: Puzzle, rest: string[], reply: string) => Phrase} Why a sound move falls short. */
export const shortfall = (puzzle, rest, reply) => (t) => {
  const payoff = payoffOf(puzzle, rest);
  return sentences(
    reply.includes("x") && t("puzzles.aside.goose"),
    payoff !== "guard" && t(`puzzles.aside.${payoff}`),
    t("puzzles.aside.free"),
  );
};

/** @type {(puzzle: Puzzle, played: string[]) => Phrase} Themes describe only the main line. */
export const praise = (puzzle, played) => (t) => {
  const payoff = payoffOf(puzzle, played);
  const isMain = played.slice(0, -1).every((move, ply) => move === puzzle.line[ply]);
  const themes = puzzle.themes.filter((each) => each !== payoff && !PAYOFF_THEMES.includes(each));
  const names = themes.map((theme) => t(`themes.${theme}`)).join(", ");
  return sentences(
    t(`puzzles.done.${payoff}`),
    isMain && names && t("puzzles.done.themes", { names }),
  );
};
