// Picks the few moves of each side that mattered most, and grades them.

import {
  APART,
  MOST_MARKS,
  MOST_TRIED,
  NOTABLE,
  PLAIN,
  SERIOUS,
  SUBTLE,
  SURE,
  UNSEEN,
} from "./thresholds.js";

/** @import { Fault, Grade, Look, Mark, Turn } from "./types.js" */

/**
 * The marks, by move index. The loser also hears of smaller slips, if it made few large ones.
 * @param {Turn[]} turns
 * @param {(turn: Turn, look: Look) => Promise<Fault | null>} faultOf
 * @param {string | null} loser
 */
export async function pickMarks(turns, faultOf, loser) {
  const changes = turns.filter((turn) => turn.changedResult);
  const punished = turns.filter((turn, index) => isPunished(turn, turns[index + 1]));
  const rank = (/** @type {Turn} */ turn) =>
    4 * Number(turn === changes[0] || turn === changes.at(-1)) +
    2 * Number(turn.changedResult) +
    Number(punished.includes(turn));
  const ranked = turns
    .filter((turn) => turn.drop > 0)
    .sort((a, b) => rank(b) - rank(a) || b.drop - a.drop);

  /** @type {Map<number, Mark>} */
  const marks = new Map();
  for (const side of ["geese", "fox"]) {
    const slips = ranked.filter((turn) => turn.before.turn === side).slice(0, MOST_TRIED);
    /** @type {Map<number, Mark>} */
    const own = new Map();
    for (const turn of slips) {
      const isNotable = turn.changedResult || turn.drop >= NOTABLE;
      if (own.size === MOST_MARKS || !(isNotable || punished.includes(turn))) continue;
      const fault = await faultOf(turn, "usual");
      if (fault && punished.includes(turn) && isGift(fault)) {
        own.set(turn.index, { ...fault, grade: grade(turn, fault) });
      } else if (isNotable) {
        add(own, turn, fault);
      }
    }
    for (const turn of side === loser ? slips : []) {
      const wanted = turn.best.value === "loss" ? 1 : MOST_MARKS - 1;
      if (own.size < wanted && !own.has(turn.index)) add(own, turn, await faultOf(turn, "close"));
    }
    // Once a defeat is certain, "well played" is no help to a loser who had better moves.
    for (const turn of side === loser && turns.at(-1)?.played.win_in ? slips : []) {
      if (!own.size && turn.drop >= NOTABLE) add(own, turn, await faultOf(turn, "widest"));
    }
    for (const [index, mark] of own) marks.set(index, mark);
  }
  return marks;
}

/** @type {(turn: Turn, reply?: Turn) => boolean} The reply took a goose that was no sacrifice. */
const isPunished = ({ before, played }, reply) =>
  before.turn === "geese" && Boolean(reply?.played.move.includes("x")) && (played.win_in ?? 0) <= 0;

/** @type {(fault: Fault) => boolean} A player wants to hear of each goose left hanging. */
const isGift = ({ why, line }) => why === "loses-goose" && line.every((move) => move.includes("x"));

/**
 * Skips a repeat: the same cause close by, with the same last move, or with no line to show.
 * @param {Map<number, Mark>} marks
 * @param {Turn} turn
 * @param {Fault | null} fault
 */
function add(marks, turn, fault) {
  if (!fault) return;
  const repeats = [...marks].some(
    ([index, { why, line }]) =>
      why === fault.why &&
      (UNSEEN.includes(why) ||
        Math.abs(index - turn.index) <= APART ||
        line.at(-1) === fault.line.at(-1)),
  );
  if (!repeats) marks.set(turn.index, { ...fault, grade: grade(turn, fault) });
}

/** @type {(turn: Turn, fault: Fault) => Grade} */
function grade(turn, { why, line }) {
  const jumps = line.filter((move) => move.includes("x")).length;
  const isPlain = line.length - jumps <= PLAIN && !SUBTLE.includes(why);
  if (turn.changedResult) return isPlain || turn.played.value === "loss" ? "blunder" : "mistake";
  if (why === "hastens-defeat") return isPlain ? "mistake" : "inaccuracy";
  const isOpen = !turn.exact && Math.abs(turn.best.score) < SURE;
  const geese = isOpen && isPlain ? Math.min(jumps, Math.floor(turn.drop / SERIOUS)) : 0;
  return geese > 1 ? "blunder" : geese ? "mistake" : "inaccuracy";
}
