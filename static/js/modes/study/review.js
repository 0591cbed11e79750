/** Goes through a game and finds the moves that changed its result. */

import { turnOf } from "../../game/notation.js";

/** @import { Backend, MoveAnalysis, Side } from "../../backend/types.js" */
/** @import { Phrase, Screen } from "../types.js" */
/** @import { Subject } from "./study.js" */

/**
 * @typedef {object} ReviewedMove
 * @property {number} ply the number of moves before this one
 * @property {Side} side
 * @property {MoveAnalysis} played
 * @property {MoveAnalysis} best
 * @property {boolean} exact
 * @property {boolean} changedResult
 * @property {number} standing after the move: from -1, won for the fox, to 1, won for the geese
 */

/** @typedef {{phase: "running" | "done" | "failed", moves: ReviewedMove[], of: number}} Report */

const POSITION_MS = 100;
/** Two estimates this close may fall on either side of "win" by chance. */
const MARGIN = 150;
const SCORE_SCALE = 600;

export class Review {
  /** Reports outlast a visit to another game. @type {Map<string, Report>} */
  #reports = new Map();
  #run = new AbortController();
  #backend;
  #screen;

  /**
   * @param {Backend} backend
   * @param {Screen} screen
   */
  constructor(backend, screen) {
    this.#backend = backend;
    this.#screen = screen;
  }

  /** @param {Subject} subject */
  reportOn(subject) {
    return this.#reports.get(keyOf(subject));
  }

  /**
   * @param {Subject} subject
   * @param {number} ply
   */
  turningPointAt(subject, ply) {
    const move = this.reportOn(subject)?.moves[ply];
    return move?.changedResult ? move : undefined;
  }

  /** @param {Subject} subject */
  async start(subject) {
    this.cancel();
    this.#run = new AbortController();
    const { signal } = this.#run;
    const { start, moves, positions } = subject;
    /** @type {Report} */
    const report = { phase: "running", moves: [], of: moves.length };
    this.#reports.set(keyOf(subject), report);
    try {
      const { limits } = await this.#backend.info({ signal });
      const time_ms = Math.min(POSITION_MS, limits.time_ms);
      for (const [ply, move] of moves.entries()) {
        const request = { rules: start.rules, position: positions[ply], time_ms };
        const reply = await this.#backend.analysis(request, { signal });
        signal.throwIfAborted();
        report.moves.push(weigh(ply, turnOf(positions[ply]), move, reply.moves));
        this.#screen.redraw();
      }
      report.phase = "done";
    } catch {
      if (signal.aborted) return;
      report.phase = "failed";
    }
    this.#screen.speak(summaryOf(report));
    this.#screen.redraw();
  }

  cancel() {
    this.#run.abort();
    for (const [key, { phase }] of this.#reports)
      if (phase === "running") this.#reports.delete(key);
    this.#screen.redraw();
  }
}

/** @type {(subject: Subject) => string} */
const keyOf = ({ start, moves }) => [start.rules, start.position, ...moves].join();

/**
 * @param {Report} report
 * @returns {Phrase}
 */
export function summaryOf({ phase, moves, of }) {
  const count = moves.filter(({ changedResult }) => changedResult).length;
  if (phase === "running") return (t) => t("review.progress", { done: moves.length, of });
  if (phase === "failed") return (t) => t("analysis.failed");
  return (t) => (count ? t("review.found", { count }) : t("review.clean"));
}

/**
 * @param {number} ply
 * @param {Side} side
 * @param {string} move
 * @param {MoveAnalysis[]} choices best first
 * @returns {ReviewedMove}
 */
function weigh(ply, side, move, choices) {
  const [best] = choices;
  const played = choices.find((choice) => choice.move === move) ?? best;
  const exact = best.exact && played.exact;
  return {
    ply,
    side,
    played,
    best,
    exact,
    changedResult: played.value !== best.value && (exact || best.score - played.score >= MARGIN),
    standing: Math.tanh(played.score / SCORE_SCALE) * (side === "geese" ? 1 : -1),
  };
}
