/** Runs the review of a game, and keeps what it has found. */

import { review } from "../../backend/review.js";
import { geeseMoves } from "../../game/par.js";
import { movesOf } from "../../game/tree.js";
import { dotted, moveName, sentences } from "../../game/words.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { Game } from "../../game/game.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Phrase } from "../../types.js" */
/** @import { Stored } from "./stored.js" */

export class Review {
  /** Of the last review that was made to the end. @type {ReviewedMove[] | null} */
  #finished = null;
  /** Of the one being made. @type {ReviewedMove[] | null} */
  #partial = null;
  #failed = false;
  #run = new AbortController();
  #app;
  #stored;
  #game;

  /**
   * @param {App} app
   * @param {Stored} stored
   * @param {Game} game
   */
  constructor(app, stored, game) {
    this.#app = app;
    this.#stored = stored;
    this.#game = game;
  }

  get phase() {
    if (this.#partial) return "running";
    if (this.#failed) return "failed";
    return this.#finished ? "done" : "none";
  }

  get moves() {
    return this.#partial ?? this.#finished ?? [];
  }

  get marks() {
    return this.moves.filter(({ mark }) => mark);
  }

  /** @returns {Phrase} */
  get summary() {
    const { phase, moves, marks } = this;
    const of = this.#game.moves.length;
    if (phase === "none") return (t) => t("review.about");
    if (phase === "running") return (t) => t("review.progress", { done: moves.length, of });
    if (phase === "failed") return (t) => t("analysis.failed");
    if (marks.length === 0) return (t) => t("review.clean");
    return (t) => sentences(t("review.found", { count: marks.length }), lostTrapText(moves, t));
  }

  /** Takes up a stored review, if it is of these very moves. */
  async load() {
    const stored = await this.#stored.get("review");
    if (stored && `${movesOf(stored)}` === `${this.#game.moves}`) this.#finished = stored;
  }

  async start() {
    const { backend, page } = this.#app;
    this.cancel();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.#partial = [];
    const onProgress = (/** @type {ReviewedMove[]} */ moves) => {
      if (!signal.aborted) this.#partial = moves;
      page.redraw();
    };
    const { rules, position, moves } = this.#game;
    const asking = review(backend, { rules, position, moves }, { signal, onProgress });
    const reviewed = await asking.catch(() => null);
    if (signal.aborted) return;
    this.#partial = null;
    this.#failed = !reviewed;
    this.#finished = reviewed ?? this.#finished;
    if (reviewed) this.#stored.set("review", reviewed);
    page.speak(this.summary);
  }

  /** An earlier review stands. */
  cancel() {
    this.#run.abort();
    this.#partial = null;
    this.#failed = false;
    this.#app.page.redraw();
  }
}

/**
 * Where the geese last gave up the win, if they never had it back, and how near the trap was.
 * @param {ReviewedMove[]} moves
 * @param {Translate} t
 */
function lostTrapText(moves, t) {
  const lastWon = moves.filter(({ trap_in }) => trap_in).at(-1);
  const slip = lastWon && moves[lastWon.index + 1];
  if (!lastWon?.trap_in || !slip?.better) return "";
  return t("review.lost-trap", { number: slip.number, count: geeseMoves(lastWon.trap_in - 1) });
}

/** @type {(mark: ReviewedMove, t: Translate) => string} As "2… e4×g4 · Mistake". */
export const markName = ({ number, side, move, mark }, t) =>
  dotted(`${number}${side === "fox" ? "…" : "."} ${moveName(move, t)}`, mark && t(`mark.${mark}`));

/** @type {(mark: ReviewedMove, t: Translate) => string} */
export const whyText = ({ why }, t) => (why ? t(`why.${why}`) : "");

/** @type {(mark: ReviewedMove, t: Translate) => string} What went wrong, and what was better. */
export const markText = (mark, t) =>
  sentences(whyText(mark, t), mark.best && t("review.better", { move: moveName(mark.best, t) }));
