/** Solving one exercise on the board. */

import { ApiError } from "../backend/errors.js";
import { hopBetween, sketchAfter } from "../game/line.js";
import { foxPrompt, playOrRefuse, whyNotPicked } from "../game/moving.js";
import { stepOf, turnOf } from "../game/notation.js";
import { moveName, moveText, sentences } from "../game/words.js";
import { sleep } from "../sleep.js";

/** @import { State } from "../backend/types.js" */
/** @import { App, Commands } from "../shell/types.js" */
/** @import { Action, Phrase } from "../types.js" */
/** @import { Found, Idea, Miss, Task } from "./types.js" */
/** @typedef {{state: State, moves: string[]}} Shown a position, and the moves that led to it */

/** How long a position stands before the next move of a line. */
const PAUSE_MS = 650;

/** @type {Found} */
const NOTHING_FOUND = { played: [], solved: false };

/** A review says what could have been. Here the board shows what happens instead. */
const MISSED_CHANCES = ["slower", "misses-finish", "misses-capture", "misses-trap"];

/** @type {(miss: Miss) => Phrase} */
const missText = ({ say, why = "slower" }) =>
  say ?? ((t) => t(MISSED_CHANCES.includes(why) ? `drill.${why}` : `why.${why}`));

export class Drill {
  /** @type {"loading" | "asking" | "answering" | "wrong" | "aside" | "solved" | "failed"} */
  step = "loading";
  /** On the board: as far as the solver has come, or a try and its answer. @type {Shown | null} */
  shown = null;
  /** @type {{move: string, isShown: boolean, idea: Idea | undefined} | null} */
  hint = null;
  /** Is on show between the first press of Hint and the second. @type {Phrase | null} */
  hintCost = null;
  /** @type {Shown | null} */
  #reached = null;
  /** Stands in place of the question. @type {Phrase | null} */
  #remark = null;
  #work = new AbortController();
  #app;
  #found;
  #onFound;

  /**
   * @param {Pick<App, "backend" | "page" | "sound">} app
   * @param {Task} task
   * @param {Found} [found] on an earlier visit
   * @param {(found: Found) => void} [onFound]
   */
  constructor(app, task, found, onFound) {
    this.#app = app;
    this.#found = found?.played ? found : NOTHING_FOUND;
    this.#onFound = onFound;
    this.task = task;
    this.side = turnOf(task.exercise.position);
  }

  /** @returns {Promise<void>} */
  async start() {
    const signal = this.#begin("loading");
    const { played, solved } = this.#found;
    try {
      this.#reached = await this.#after(played, signal);
      if (!solved) await this.task.exercise.answer(played, signal);
    } catch (error) {
      if (signal.aborted) return;
      const hasChanged = error instanceof RangeError || error instanceof ApiError;
      if (!hasChanged || played.length === 0) return this.#fail();
      this.#found = NOTHING_FOUND; // The moves are from another release's exercise.
      return this.start();
    }
    if (signal.aborted) return;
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
    this.shown = this.#reached;
    this.#remark = null;
    return this.#begin(this.#found.solved ? "solved" : "asking");
  }

  /** Whether a try is on the board that has to be taken back. */
  get isMissed() {
    return this.step === "wrong" || this.step === "aside";
  }

  get isAtStart() {
    return this.step === "asking" && this.#found.played.length === 0;
  }

  /** @type {Phrase} */
  status(t) {
    const { step, side, task } = this;
    if (step === "solved") return task.ending(this.#found.played).status?.(t) ?? t("drill.solved");
    return step === "wrong" || step === "aside" ? t(`drill.${step}`) : t(`status.turn.${side}`);
  }

  /** @type {Phrase} */
  text(t) {
    const { task } = this;
    const { played } = this.#found;
    if (this.#remark) return this.#remark(t);
    if (this.step === "solved") return task.ending(played).text(t);
    if (this.step === "loading") return "";
    if (this.hint?.idea) return this.#hintText(t);
    const question = played.length > 0 ? task.reminder(played) : task.question;
    return sentences(this.hintCost?.(t), question(t), this.hint && this.#hintText(t));
  }

  /** @returns {Action[]} those that the step calls for */
  get actions() {
    const from = this.#reached;
    if (this.step === "solved") return this.task.ending(this.#found.played).actions;
    if (this.step === "failed")
      return [{ label: (t) => t("action.retry"), run: () => this.start() }];
    if (this.isMissed) return [{ label: (t) => t("drill.again"), run: () => this.resume() }];
    if (this.step !== "asking" || !from) return [];
    return foxPrompt(from.state, (move) => this.#try(from, move))?.actions ?? [];
  }

  /** @returns {Commands} */
  get commands() {
    return {
      undo: this.isMissed && (() => this.resume()),
      hint: (this.isMissed || this.step === "asking") && (() => this.showHint()),
    };
  }

  get marked() {
    if (this.hint?.idea?.points.length) return this.hint.idea.points;
    const hinted = this.hint && stepOf(this.hint.move);
    if (hinted) return [hinted.from];
    return this.isAtStart ? (this.task.points ?? []) : [];
  }

  /** @type {(from: string, to: string) => Promise<void>} */
  async onMove(from, to) {
    const reached = this.#reached;
    if (this.step !== "asking" || !reached) return;
    const { signal } = this.#work;
    const tries = /** @type {Promise<void>[]} */ ([]);
    const play = (/** @type {string} */ move) => tries.push(this.#try(reached, move));
    const refusal = await playOrRefuse(this.#app.backend, reached.state, { from, to }, play);
    if (refusal && !signal.aborted) this.#say(refusal);
    await tries[0];
  }

  /** @param {string} point */
  onTap(point) {
    if (this.isMissed) return void this.resume();
    const refusal = this.#reached && whyNotPicked(this.#reached.state, point);
    if (refusal && this.step === "asking") this.#say(refusal);
  }

  /** First the idea or the piece, and then the move. The fox's piece is no news. */
  async showHint() {
    const { task } = this;
    const isShown = this.hint !== null || this.side === "fox";
    const cost = !this.hintCost && task.hintCost?.();
    const signal = this.resume();
    if (cost) {
      this.hintCost = cost;
      return this.#app.page.speak(cost);
    }
    try {
      const move = await task.exercise.answer(this.#found.played, signal);
      signal.throwIfAborted();
      this.hint = { move, isShown, idea: task.idea?.(this.#found.played, move) };
    } catch {
      return signal.aborted ? undefined : this.#fail();
    }
    task.onSlip?.();
    this.#app.page.speak((t) => this.#hintText(t));
  }

  /** @type {Phrase} */
  #hintText(t) {
    const { move = "", isShown, idea } = this.hint ?? {};
    if (isShown) return sentences(idea?.text(t), t("hint.move", { move: moveName(move, t) }));
    const piece = t("hint.plain.geese", { point: stepOf(move)?.from ?? "" });
    return sentences(idea?.text(t), !idea?.points.length && piece);
  }

  /** @param {Drill["step"]} step */
  #begin(step) {
    this.#work.abort();
    this.#work = new AbortController();
    this.step = step;
    this.hint = null;
    this.hintCost = null;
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

  /** @type {(from: Shown, move: string) => Promise<void>} */
  async #try(from, move) {
    const signal = this.#begin("answering");
    this.shown = { state: sketchAfter(from.state, move), moves: [...from.moves, move] };
    await this.#answer(from, move, signal).catch(() => signal.aborted || this.#fail());
  }

  /** @type {(from: Shown, move: string, signal: AbortSignal) => Promise<void>} */
  async #answer(from, move, signal) {
    const { task } = this;
    const verdict = await task.exercise.judge(from.moves, move, signal);
    signal.throwIfAborted();
    if (verdict.kind !== "right") {
      if (verdict.kind === "wrong") task.onSlip?.();
      this.#say(missText(verdict));
      await this.#playOut(from, [move, ...verdict.line], signal);
      if (verdict.backTo !== undefined) {
        this.#reach(await this.#after(from.moves.slice(0, verdict.backTo), signal), false);
      }
      return void this.#begin(verdict.kind);
    }

    const { reply, solved } = verdict;
    this.#reach(await this.#playOut(from, [move, ...reply], signal), solved);
    this.resume();
    if (solved) {
      task.onSolved?.(this.#found.played);
      this.#app.sound("won");
    }
    this.#app.page.speak((t) => sentences(solved && this.status(t), this.text(t)));
  }

  /** @type {(reached: Shown, solved: boolean) => void} */
  #reach(reached, solved) {
    this.#reached = reached;
    this.#found = { played: reached.moves, solved };
    this.#onFound?.(this.#found);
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
