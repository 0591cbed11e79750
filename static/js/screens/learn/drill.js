/** Solving one exercise on the board: a step of a lesson, or a puzzle. */

import { hopBetween, sketchAfter } from "../../game/line.js";
import { chainPrompt, playOrRefuse, whyNotPicked } from "../../game/moving.js";
import { stepOf, turnOf } from "../../game/notation.js";
import { moveName, moveText, sentences } from "../../game/words.js";
import { sleep } from "../../sleep.js";

/** @import { State } from "../../backend/types.js" */
/** @import { App } from "../../shell/types.js" */
/** @import { Action, Phrase } from "../../types.js" */
/** @import { Right, Task, Wrong } from "./types.js" */
/** @typedef {{state: State, moves: string[]}} Shown a position, and the moves that led to it */

/** How long a position stands before the next move of a line. */
const PAUSE_MS = 650;

/** A review says what could have been. Here the board shows what happens instead. */
const MISSED_CHANCES = ["slower", "misses-finish", "misses-capture", "misses-trap"];

/** @type {(wrong: Wrong) => Phrase} */
const refusalText =
  ({ say, why }) =>
  (t) =>
    t(say ?? (MISSED_CHANCES.includes(why) ? `drill.${why}` : `why.${why}`));

export class Drill {
  /** @type {"loading" | "asking" | "answering" | "refuted" | "solved" | "failed"} */
  step = "loading";
  /** On the board: as far as the solver has come, or a try and its answer. @type {Shown | null} */
  shown = null;
  /** @type {{move: string, isShown: boolean} | null} */
  hint = null;
  /** The solver's right moves so far. @type {string[]} */
  #found = [];
  /** Those with their replies. @type {string[]} */
  #played = [];
  /** The verdict on the last of them. @type {Right | null} */
  #last = null;
  /** @type {Shown | null} */
  #reached = null;
  /** Stands in place of the question. @type {Phrase | null} */
  #remark = null;
  #work = new AbortController();
  #app;
  #onFound;

  /**
   * @param {Pick<App, "backend" | "page" | "sound">} app
   * @param {Task} task
   * @param {string[]} found the right moves of an earlier visit
   * @param {(found: string[]) => void} onFound
   */
  constructor(app, task, found, onFound) {
    this.#app = app;
    this.#onFound = onFound;
    this.task = task;
    this.side = turnOf(task.exercise.position);
    for (const move of found) {
      const verdict = task.exercise.judge(this.#played, move);
      if (!verdict.right) break; // A later release has changed the exercise.
      this.#accept(move, verdict);
      if (verdict.solved) break;
    }
  }

  async start() {
    const signal = this.#begin("loading");
    const reached = await this.#after(this.#played, signal).catch(() => null);
    if (signal.aborted) return;
    if (!reached) return this.#fail();
    this.#reached = reached;
    this.resume();
    const { marked, task } = this;
    this.#app.page.speak((t) =>
      sentences(
        `${task.title(t)}.`,
        this.text(t),
        this.step === "asking" && `${t(`status.turn.${this.side}`)}.`,
        marked.length > 0 && t("drill.marked", { points: marked.join(", ") }),
      ),
    );
  }

  stop() {
    this.#work.abort();
  }

  /** Returns to where the solver had come. */
  resume() {
    this.#begin(this.#last?.solved ? "solved" : "asking");
    this.shown = this.#reached;
    this.#remark = null;
  }

  /** @type {Phrase} */
  text(t) {
    const { task } = this;
    const say = this.#last?.say && t(this.#last.say);
    if (this.#remark) return this.#remark(t);
    if (this.step === "solved") return sentences(say, task.ending().text(t));
    const question = this.#last && (say || sentences(t("drill.go-on"), task.reminder(t)));
    return sentences(question ?? task.question(t), this.hint && this.#hintText(t));
  }

  /** @returns {Action[]} those that the step calls for */
  get actions() {
    const from = this.#reached;
    if (this.step === "solved") return this.task.ending().actions;
    if (this.step === "failed")
      return [{ label: (t) => t("action.retry"), run: () => this.start() }];
    if (this.step === "refuted")
      return [{ label: (t) => t("drill.again"), run: () => this.resume() }];
    if (this.step !== "asking" || !from) return [];
    return chainPrompt(from.state, (move) => this.#try(from, move))?.actions ?? [];
  }

  get marked() {
    const hinted = this.hint && stepOf(this.hint.move);
    if (hinted) return [hinted.from];
    return this.step === "asking" && !this.#last ? (this.task.points ?? []) : [];
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async onMove(from, to) {
    const reached = this.#reached;
    if (this.step !== "asking" || !reached) return;
    const { signal } = this.#work;
    const play = (/** @type {string} */ move) => this.#try(reached, move);
    const refusal = await playOrRefuse(this.#app.backend, reached.state, { from, to }, play);
    if (refusal && !signal.aborted) this.#say(refusal);
  }

  /** @param {string} point */
  onTap(point) {
    if (this.step === "refuted") return this.resume();
    const refusal = this.#reached && whyNotPicked(this.#reached.state, point);
    if (refusal && this.step === "asking") this.#say(refusal);
  }

  /** First the piece, and then its move. The fox's piece is no news. */
  showHint() {
    const isShown = this.hint !== null || this.side === "fox";
    this.resume();
    this.hint = { move: this.task.exercise.answer(this.#played), isShown };
    this.task.onSlip?.();
    this.#app.page.speak((t) => this.#hintText(t));
  }

  /** @type {Phrase} */
  #hintText(t) {
    const { move = "", isShown } = this.hint ?? {};
    return isShown
      ? t("hint.move", { move: moveName(move, t) })
      : t("hint.plain.geese", { point: stepOf(move)?.from ?? "" });
  }

  /** @param {Drill["step"]} step */
  #begin(step) {
    this.#work.abort();
    this.#work = new AbortController();
    this.step = step;
    this.hint = null;
    this.#app.page.redraw();
    return this.#work.signal;
  }

  /** @param {Phrase} phrase */
  #say(phrase) {
    this.#remark = phrase;
    this.#app.page.speak(phrase);
  }

  #fail() {
    this.step = "failed";
    this.#say((t) => t("drill.failed"));
  }

  /** @type {(moves: string[], signal: AbortSignal) => Promise<Shown>} */
  async #after(moves, signal) {
    const { rules, position } = this.task.exercise;
    return { state: await this.#app.backend.state({ rules, position, moves }, { signal }), moves };
  }

  /** @type {(move: string, verdict: Right) => void} */
  #accept(move, verdict) {
    this.#found = [...this.#found, move];
    this.#played = [...this.#played, move, ...verdict.reply];
    this.#last = verdict;
  }

  /** @type {(from: Shown, move: string) => Promise<void>} */
  async #try(from, move) {
    const { page, sound } = this.#app;
    const verdict = this.task.exercise.judge(from.moves, move);
    const signal = this.#begin("answering");
    this.shown = { state: sketchAfter(from.state, move), moves: [...from.moves, move] };
    if (!verdict.right) {
      this.task.onSlip?.();
      this.#say(refusalText(verdict));
    }
    const line = [move, ...(verdict.right ? verdict.reply : verdict.line)];
    const end = await this.#playOut(from, line, signal).catch(() => null);
    if (signal.aborted) return;
    if (!end) return this.#fail();
    if (!verdict.right) return void this.#begin("refuted");

    this.#accept(move, verdict);
    this.#reached = end;
    this.#onFound(this.#found);
    this.resume();
    if (verdict.solved) {
      this.task.onSolved();
      sound("won");
    }
    page.speak((t) => sentences(verdict.solved && t("drill.solved"), this.text(t)));
  }

  /**
   * Shows some moves, one by one.
   * @type {(from: Shown, line: string[], signal: AbortSignal) => Promise<Shown>}
   */
  async #playOut(from, line, signal) {
    let before = from;
    for (const [index, move] of line.entries()) {
      const pause = index > 0 && sleep(PAUSE_MS);
      const [next] = await Promise.all([this.#after([...before.moves, move], signal), pause]);
      signal.throwIfAborted();
      const hop = hopBetween(move, before.state.position, next.state.position);
      this.#app.sound(hop);
      this.#app.page.speak((t) => moveText(hop, t));
      this.shown = before = next;
    }
    return before;
  }
}
