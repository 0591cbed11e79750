/** Runs the review of a game, and keeps what it has found. */

import { review } from "../../backend/review.js";
import { moveName, sentences } from "../../game/words.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { SwitchingBackend } from "../../backend/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Phrase, Screen } from "../types.js" */
/** @import { Subject } from "./study.js" */

/** @typedef {{phase: "running" | "done" | "failed", moves: ReviewedMove[], of: number}} Report */

export class Review {
  /** Reports outlast a visit to another game. @type {Map<string, Report>} */
  #reports = new Map();
  /** The one being made, which replaces an older only if it is not cancelled. @type {{key: string, report: Report} | null} */
  #running = null;
  #run = new AbortController();
  #backend;
  #screen;

  /**
   * @param {SwitchingBackend} backend
   * @param {Screen} screen
   */
  constructor(backend, screen) {
    this.#backend = backend;
    this.#screen = screen;
  }

  /** @param {Subject} subject */
  reportOn(subject) {
    const key = keyOf(subject);
    return key === this.#running?.key ? this.#running.report : this.#reports.get(key);
  }

  /** @param {Subject} subject */
  marksOn(subject) {
    return this.reportOn(subject)?.moves.filter(({ mark }) => mark) ?? [];
  }

  /**
   * @param {Subject} subject
   * @param {number} ply
   */
  markAt(subject, ply) {
    return this.marksOn(subject).find(({ index }) => index === ply);
  }

  /** @param {Subject} subject */
  async start(subject) {
    this.cancel();
    this.#run = new AbortController();
    const { signal } = this.#run;
    const { start, moves } = subject;
    /** @type {Report} */
    const report = { phase: "running", moves: [], of: moves.length };
    this.#running = { key: keyOf(subject), report };
    const onProgress = (/** @type {ReviewedMove[]} */ reviewed) => {
      report.moves = reviewed;
      this.#screen.redraw();
    };
    try {
      const game = { rules: start.rules, position: start.position, moves };
      report.moves = await review(this.#backend, game, { signal, onProgress });
      report.phase = "done";
    } catch {
      report.phase = "failed";
    }
    if (signal.aborted) return;
    this.#reports.set(keyOf(subject), report);
    this.#running = null;
    this.#screen.speak(summaryOf(report));
  }

  cancel() {
    this.#run.abort();
    this.#running = null;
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
  const count = moves.filter(({ mark }) => mark).length;
  if (phase === "running") return (t) => t("review.progress", { done: moves.length, of });
  if (phase === "failed") return (t) => t("analysis.failed");
  return (t) => (count ? t("review.found", { count }) : t("review.clean"));
}

/** @type {(mark: ReviewedMove, t: Translate) => string} */
export const whyText = ({ why }, t) => (why ? t(`why.${why}`) : "");

/** @type {(mark: ReviewedMove, t: Translate) => string} What went wrong, and what was better. */
export const markText = (mark, t) =>
  sentences(whyText(mark, t), mark.best && t("review.better", { move: moveName(mark.best, t) }));
