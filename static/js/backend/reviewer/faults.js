// Says what was wrong with a move, by playing on from it and from the best one.

import { REVIEW_NODES } from "../../definitions.js";
import { LEAD, LONGEST_LINE, SHORT_LINE, SPARE_GOOSE, SURE } from "./thresholds.js";

/** @import { MoveAnalysis, Side, State } from "../types.js" */
/** @import { Adviser, Fault, Look, Turn, Why } from "./types.js" */
/** @typedef {(state: State) => number} Measure */

/** A move and good play after it, worked out only as far as it is read. */
class Line {
  #states;
  #adviser;

  /**
   * @param {State} start
   * @param {MoveAnalysis} first
   * @param {Adviser} adviser
   */
  constructor(start, first, adviser) {
    this.isProved = first.win_in !== null && Math.abs(first.win_in) <= LONGEST_LINE;
    this.moves = [first.move];
    this.#states = [start];
    this.#adviser = adviser;
  }

  /** @param {number} plies gives the last state, if the game ends sooner */
  async after(plies) {
    const states = this.#states;
    states[1] ??= await this.#adviser.play(states[0], this.moves[0]);
    while (this.moves.length < plies && !states[this.moves.length].outcome) {
      const { move, state } = await this.#adviser.choose(states[this.moves.length], this.isProved);
      this.moves.push(move);
      states.push(state);
    }
    return states[Math.min(plies, this.moves.length)];
  }

  /**
   * The plies after which it raises a measure above the start's and the other line's, or 0.
   * @param {Line} other
   * @param {Measure} measure
   * @param {number} least
   * @param {number} most
   */
  async outdoes(other, measure, least, most, lead = LEAD) {
    const at = async (/** @type {number} */ plies) => measure(await this.after(plies));
    const start = await at(0);
    let previous = start;
    for (let plies = least; plies <= most; plies++) {
      const reached = await at(plies);
      const rises = reached > Math.max(start, previous);
      previous = reached;
      if (rises && reached > measure(await other.after(plies + lead))) {
        while (inChain(await this.after(plies)) && (await at(plies + 1)) > (await at(plies))) {
          plies++;
        }
        return plies;
      }
    }
    return 0;
  }
}

/**
 * The plainest fault. A move that changed the result always has one.
 * @param {Turn} turn
 * @param {Adviser} adviser
 * @param {Look} look
 * @returns {Promise<Fault | null>}
 */
export async function findFault(turn, adviser, look) {
  const played = new Line(turn.before, turn.played, adviser);
  const best = new Line(turn.before, turn.best, adviser);
  const subtle = look !== "usual";
  const reach = turn.changedResult || look === "widest" ? LONGEST_LINE : SHORT_LINE;

  /** @type {(why: Why, measure: Measure, longest?: number, lead?: number) => Promise<Fault | null>} */
  const punished = async (why, measure, longest = reach, lead = LEAD) => {
    const plies = await played.outdoes(best, measure, 2, longest, lead);
    return plies ? { why, line: played.moves.slice(1, plies) } : null;
  };
  /** @type {(why: Why, measure: Measure) => Promise<Fault | null>} */
  const missed = async (why, measure) => {
    const plies = await best.outdoes(played, measure, 1, reach);
    return plies ? { why, line: best.moves.slice(0, plies) } : null;
  };
  /** @type {(why: Why, winner: Side) => Promise<Fault | null>} */
  const defeated = (why, winner) => punished(why, wonBy(winner), LONGEST_LINE, subtle ? 1 : LEAD);
  /** @type {(why: Why) => Fault} */
  const bestAlone = (why) => ({ why, line: [turn.best.move] });
  const threatens = async (/** @type {Line} */ line) => (await line.after(1)).threatened.length;

  const wasLost = turn.best.value === "loss";
  const isNowDrawn = turn.changedResult && turn.played.value === "draw";
  const canFinish = best.isProved && turn.best.value === "win";
  const isDoomed = played.isProved && turn.played.value === "loss";
  const looksCloser = subtle || turn.changedResult;
  const ofGeese = async () =>
    (canFinish && (await missed("misses-trap", wonBy("geese")))) ||
    (isDoomed && wasLost && (await defeated("hastens-defeat", "fox"))) ||
    (isDoomed && !wasLost && (await punished("allows-breakthrough", brokeThrough, LONGEST_LINE))) ||
    (await punished("loses-goose", captures)) ||
    (await punished("lets-fox-behind", isBehind)) ||
    (isNowDrawn && (await punished("allows-draw", wonBy(null)))) ||
    (looksCloser && (await punished("frees-fox", room))) ||
    (looksCloser && (await missed("misses-squeeze", confinement)));
  const trap = wasLost ? "hastens-defeat" : "allows-trap";
  const ofFox = async () =>
    (canFinish && (await missed("misses-finish", wonBy("fox")))) ||
    (isDoomed && (await defeated(trap, "geese"))) ||
    (await missed("misses-capture", captures)) ||
    (await missed("misses-escape", isBehind)) ||
    (isNowDrawn && (await punished("allows-draw", wonBy(null)))) ||
    (looksCloser && (await punished("loses-room", confinement))) ||
    (looksCloser &&
      (await threatens(best)) &&
      !(await threatens(played)) &&
      bestAlone("misses-threat"));

  // What a placing costs shows in no short line.
  const fault =
    !turn.played.move.startsWith("@") &&
    (await (turn.before.turn === "geese" ? ofGeese() : ofFox()));
  if (turn.changedResult) {
    return fault || bestAlone(turn.best.value === "win" ? "misses-win" : "misses-draw");
  }
  return fault && (look === "widest" || !(await isExcused(turn, fault, adviser))) ? fault : null;
}

/**
 * Winning geese can spare a goose, and a lost side may prefer to set its opponent problems.
 * @param {Turn} turn
 * @param {Fault} fault
 * @param {Adviser} adviser
 */
async function isExcused({ before, best, played, drop }, { why, line }, adviser) {
  const isGlaring = why === "hastens-defeat" || line.every((move) => move.includes("x"));
  if (isGlaring || Math.abs(best.score) < SURE) return false;
  if (best.value === "win") return why === "loses-goose" && drop < SPARE_GOOSE;

  const wrongReplies = async (/** @type {MoveAnalysis} */ { move }) => {
    const after = await adviser.play(before, move);
    if (after.outcome || after.turn === before.turn) return 0;
    const replies = await adviser.estimate(after, REVIEW_NODES.line);
    return replies.filter(({ value }) => value !== "win").length;
  };
  return (await wrongReplies(played)) > (await wrongReplies(best));
}

/** @type {(state: State) => boolean} */
const inChain = ({ position }) => position.includes(" j ");

/** @type {(winner: Side | null) => Measure} */
const wonBy = (winner) => (state) => Number(state.outcome?.winner === winner);

/** @type {Measure} */
const brokeThrough = ({ outcome }) => Number(outcome?.reason === "fox-broke-through");

/** @type {Measure} */
const captures = ({ options, pieces }) => options.geese - pieces.geese.length;

/** @type {Measure} */
export function isBehind({ options, pieces: { fox, geese } }) {
  const within = (/** @type {number} */ ranks) =>
    geese.filter((goose) => Number(goose[1]) <= Number(fox[1]) + ranks).length;
  return Number(!options.retreat && (within(0) < 2 || within(2) < 4));
}

/** @type {Measure} A large room counts in threes, since most moves of the geese change it by a point. */
function room({ lines, pieces: { fox, geese } }) {
  const reached = new Set([fox]);
  for (const point of reached) {
    const near = lines.filter((ends) => ends.includes(point)).flat();
    for (const other of near) if (!geese.includes(other)) reached.add(other);
  }
  return Math.min(reached.size, 6 + Math.floor(reached.size / 3));
}

/** @type {Measure} */
const confinement = (state) => -room(state);
