/** The mode in which an exercise is solved: a step of a lesson, or a puzzle. */

import { hopBetween, sketchAfter } from "../../game/line.js";
import { stepOf, turnOf } from "../../game/notation.js";
import { moveName, moveText, sentences } from "../../game/words.js";
import { sleep } from "../../sleep.js";
import { boardView, chainNote, EMPTY_BOARD, playOrRefuse, whyNotPicked } from "../moving.js";

/** @import { Backend, State } from "../../backend/types.js" */
/** @import { Hop } from "../../game/line.js" */
/** @import { Exercise, Verdict, Wrong } from "../../learn/types.js" */
/** @import { Action, Mode, Note, Phrase, Scene, Screen } from "../types.js" */

/**
 * An exercise, and what a lesson or a run of puzzles makes of it.
 * @typedef {object} Task
 * @property {Exercise} exercise
 * @property {Phrase} title
 * @property {Phrase} question
 * @property {Phrase} reminder of the aim, after a right move
 * @property {Phrase} standing
 * @property {string} address
 * @property {string[]} [points] are marked until the first move
 * @property {Action} [skip]
 * @property {() => void} [onSlip] a wrong try, or a hint
 * @property {() => Note} onSolved gives the last word, and the ways on
 */

/** @typedef {{state: State, moves: string[]}} Spot */

/** How long a position stands before the next move of a line. */
const BEAT_MS = 650;

/** A review says what could have been. Here the board shows what happens instead. */
const MISSED_CHANCES = ["slower", "misses-finish", "misses-capture", "misses-trap"];

/** @type {(wrong: Wrong) => Phrase} */
const refusalText =
  ({ say, why }) =>
  (t) =>
    t(say ?? (MISSED_CHANCES.includes(why) ? `drill.${why}` : `why.${why}`));

/** @implements {Mode} */
export class Drill {
  ply = Infinity;
  /** @type {Task} */
  #task;
  /** As far as the solver has come. @type {Spot | null} */
  #reached = null;
  /** What the board shows: that, or a try and its answer. @type {Spot | null} */
  #shown = null;
  /** @type {"loading" | "asking" | "answering" | "refuted" | "solved" | "failed"} */
  #step = "loading";
  /** What is asked there. @type {Phrase} */
  #question;
  /** What there is to say at this step. @type {Note | null} */
  #note = null;
  /** @type {{move: string, isShown: boolean} | null} */
  #hint = null;
  #work = new AbortController();
  #parts;

  /**
   * @param {object} parts
   * @param {Backend} parts.backend
   * @param {Screen} parts.screen
   * @param {() => boolean} parts.isSaved whether progress reaches the browser's storage
   * @param {(sound: Hop | "won") => void} parts.sound
   * @param {Task} task
   */
  constructor(parts, task) {
    this.#parts = parts;
    this.#task = task;
    this.#question = task.question;
  }

  /** @returns {Promise<void>} */
  async enter() {
    const { title, question, points = [] } = this.#task;
    const signal = this.#begin("loading");
    const state = await this.#stateAfter([], signal).catch(() => null);
    if (signal.aborted) return;
    if (!state) return this.#fail(() => this.enter());
    this.#reached = { state, moves: [] };
    this.#ask();
    this.#parts.screen.speak((t) =>
      sentences(
        `${title(t)}.`,
        question(t),
        `${t(`status.turn.${state.turn}`)}.`,
        points.length > 0 && t("drill.marked", { points: points.join(", ") }),
      ),
    );
  }

  leave() {
    this.#work.abort();
  }

  /** @type {Mode["onMove"]} */
  async onMove(from, to) {
    const spot = this.#reached;
    if (this.#step !== "asking" || !spot) return;
    const play = (/** @type {string} */ move) => this.#try(spot, move);
    const refusal = await playOrRefuse(this.#parts.backend, spot.state, { from, to }, play);
    if (refusal && this.#step === "asking") this.#say({ text: refusal });
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    if (this.#step === "refuted") return this.#ask();
    const refusal = this.#reached && whyNotPicked(this.#reached.state, point);
    if (refusal && this.#step === "asking") this.#say({ text: refusal });
  }

  /** @returns {Scene} */
  scene() {
    const { exercise, title, standing, address, points = [] } = this.#task;
    const side = turnOf(exercise.position);
    const [shown, step] = [this.#shown, this.#step];
    const hinted = this.#hint && stepOf(this.#hint.move);
    const isFresh = step === "asking" && shown?.moves.length === 0;
    return {
      phase: step === "loading" || step === "answering" ? "waiting" : "ready",
      state: shown?.state ?? null,
      board: {
        ...(shown
          ? boardView(shown.state, shown.moves, step === "asking" ? side : null)
          : EMPTY_BOARD),
        threatened: [],
        flipped: false, // the lessons speak of up and down
        marked: hinted ? [hinted.from] : isFresh ? points : [],
        arrows: hinted && this.#hint?.isShown ? [hinted] : [],
      },
      status: step === "solved" ? (t) => t("drill.solved") : title,
      over: step === "solved",
      side,
      standing: this.#parts.isSaved() ? standing : (t) => t("unsaved"),
      address,
      note: this.#fullNote(),
      commands: {
        undo: step === "refuted" && (() => this.#ask()),
        hint: (step === "asking" || step === "refuted") && (() => this.#showHint()),
      },
    };
  }

  /** @returns {Note} */
  #fullNote() {
    const spot = this.#reached;
    const note = this.#note ?? { text: this.#question };
    if (this.#step !== "asking" || !spot) return note;
    const chain = chainNote(spot.state, (move) => this.#try(spot, move));
    return {
      ...note,
      actions: chain?.actions ?? (this.#task.skip ? [this.#task.skip] : []),
      isUrging: false,
    };
  }

  /** @param {"loading" | "asking" | "answering"} step */
  #begin(step) {
    this.#work.abort();
    this.#work = new AbortController();
    this.#step = step;
    this.#hint = null;
    this.#parts.screen.redraw();
    return this.#work.signal;
  }

  /** Returns to where the solver had come. */
  #ask() {
    this.#begin("asking");
    this.#shown = this.#reached;
    this.#note = null;
  }

  /** @param {Note} note */
  #say(note) {
    this.#note = note;
    this.#parts.screen.speak(note.text);
  }

  /** @param {() => unknown} run */
  #fail(run) {
    this.#step = "failed";
    /** @type {Action} */
    const retry = { label: (t) => t("action.retry"), run };
    this.#say({ text: (t) => t("drill.failed"), actions: [retry] });
  }

  /** @type {(moves: string[], signal: AbortSignal) => Promise<State>} */
  #stateAfter(moves, signal) {
    const { rules, position } = this.#task.exercise;
    return this.#parts.backend.state({ rules, position, moves }, { signal });
  }

  /**
   * @param {Spot} from
   * @param {string} move
   */
  async #try(from, move) {
    const { backend } = this.#parts;
    const signal = this.#begin("answering");
    this.#shown = { state: sketchAfter(from.state, move), moves: [...from.moves, move] };
    try {
      const [tried, verdict] = await Promise.all([
        this.#advance(from, move, 0, signal),
        this.#task.exercise.judge(backend, from.moves, move, { signal }),
      ]);
      if (!verdict.right) {
        this.#task.onSlip?.();
        this.#say({ text: refusalText(verdict) });
      }
      let spot = tried;
      for (const next of verdict.right ? verdict.reply : verdict.line) {
        spot = await this.#advance(spot, next, BEAT_MS, signal);
      }
      signal.throwIfAborted();
      this.#conclude(verdict, spot);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.#fail(() => this.#ask());
    }
  }

  /**
   * Shows one more move.
   * @param {Spot} from
   * @param {string} move
   * @param {number} delayMs
   * @param {AbortSignal} signal
   */
  async #advance(from, move, delayMs, signal) {
    const moves = [...from.moves, move];
    const [state] = await Promise.all([this.#stateAfter(moves, signal), sleep(delayMs)]);
    signal.throwIfAborted();
    const hop = hopBetween(move, from.state.position, state.position);
    this.#parts.sound(hop);
    this.#parts.screen.speak((t) => moveText(hop, t));
    this.#shown = { state, moves };
    return this.#shown;
  }

  /**
   * @param {Verdict} verdict
   * @param {Spot} spot at the end of its line
   */
  #conclude(verdict, spot) {
    const { say } = verdict;
    if (!verdict.right) {
      this.#step = "refuted";
      /** @type {Action} */
      const again = { label: (t) => t("drill.again"), run: () => this.#ask() };
      this.#note &&= { ...this.#note, actions: [again] };
      return this.#parts.screen.redraw();
    }
    this.#reached = spot;
    this.#ask();
    if (!verdict.solved) {
      const { reminder } = this.#task;
      this.#question = (t) => (say ? t(say) : sentences(t("drill.go-on"), reminder(t)));
      return this.#parts.screen.speak(this.#question);
    }
    this.#step = "solved";
    this.#parts.sound("won");
    const last = this.#task.onSolved();
    this.#say({ ...last, text: (t) => sentences(say && t(say), last.text(t)) });
  }

  /** First the piece, and then its move. The fox's piece is no news. */
  async #showHint() {
    if (this.#step === "refuted") this.#ask();
    const { exercise, onSlip } = this.#task;
    const { signal } = this.#work;
    const played = this.#reached?.moves ?? [];
    const move = await exercise.answer(this.#parts.backend, played, { signal }).catch(() => null);
    if (signal.aborted) return;
    if (!move) return this.#say({ text: (t) => t("analysis.failed") });
    const isShown = this.#hint !== null || turnOf(exercise.position) === "fox";
    this.#hint = { move, isShown };
    onSlip?.();
    /** @type {Phrase} */
    const hint = (t) =>
      isShown
        ? t("hint.move", { move: moveName(move, t) })
        : t("hint.plain.geese", { point: stepOf(move)?.from ?? "" });
    this.#note = { text: (t) => sentences(this.#question(t), hint(t)) };
    this.#parts.screen.speak(hint);
  }
}
