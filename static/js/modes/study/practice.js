/** "Learn from your mistakes": the mode in which the player finds a better move for each mark. */

import { isAsGood } from "../../backend/review.js";
import { sketch, sketchAfter } from "../../game/line.js";
import { stepOf } from "../../game/notation.js";
import { moveName, sentences } from "../../game/words.js";
import { boardView, chainNote, playOrRefuse, whyNotPicked } from "../moving.js";
import { whyText } from "./review.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { SwitchingBackend, State } from "../../backend/types.js" */
/** @import { Action, Mode, Note, Phrase, Scene, Screen } from "../types.js" */
/** @import { Subject } from "./study.js" */

/** @implements {Mode} */
export class Practice {
  #index = 0;
  /** Before the marked move. @type {State | null} */
  #state = null;
  /** The move on the board; `isGood` is missing while it is checked. @type {{move: string, isGood?: true} | null} */
  #answer = null;
  #isRevealed = false;
  #failed = false;
  /** @type {Phrase | null} */
  #remark = null;
  #task = new AbortController();
  #parts;

  /**
   * @param {object} parts
   * @param {SwitchingBackend} parts.backend
   * @param {Screen} parts.screen
   * @param {Subject} parts.subject
   * @param {ReviewedMove[]} parts.marks at least one
   * @param {() => void} parts.onDone
   */
  constructor(parts) {
    this.#parts = parts;
  }

  get ply() {
    return this.#mark.index;
  }

  enter() {
    this.#pose(this.#index);
  }

  leave() {
    this.#task.abort();
  }

  /** @type {Mode["onMove"]} */
  async onMove(from, to) {
    const state = this.#state;
    const play = (/** @type {string} */ move) => this.#check(move);
    const refusal = await playOrRefuse(this.#parts.backend, state, { from, to }, play);
    if (state === this.#state) this.#say(refusal);
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    if (this.#state && !this.#answer) this.#say(whyNotPicked(this.#state, point));
  }

  /** @returns {Scene} */
  scene() {
    const { subject, marks } = this.#parts;
    const { index, side, move, best } = this.#mark;
    const answer = this.#answer;
    const before = this.#state ?? sketch(subject.start, subject.positions[index]);
    const state = answer ? sketchAfter(before, answer.move) : before;
    const moves = [...subject.moves.slice(0, index), ...(answer ? [answer.move] : [])];
    const [played, better] = [stepOf(move), this.#isRevealed && best && stepOf(best)];
    const isWaiting = answer ? !answer.isGood : !this.#state && !this.#failed;
    return {
      phase: isWaiting ? "waiting" : "ready",
      state,
      side,
      board: {
        ...boardView(state, moves, answer ? null : side),
        verdicts: played && !answer ? [{ ...played, value: "loss", exact: false }] : [],
        arrows: better && !answer ? [better] : [],
      },
      status: (t) => t("practice.status", { number: this.#index + 1, of: marks.length }),
      note: this.#note(before),
      commands: {
        undo: answer && (() => this.#pose(this.#index)),
        hint: !answer && (() => this.#reveal()),
      },
    };
  }

  get #mark() {
    return this.#parts.marks[this.#index];
  }

  /**
   * @param {State} state
   * @returns {Note}
   */
  #note(state) {
    const { marks, onDone } = this.#parts;
    const isLast = this.#index === marks.length - 1;
    /** @type {Action} */
    const next = {
      label: (t) => (isLast ? t("practice.done") : t("practice.next")),
      run: () => (isLast ? onDone() : this.#pose(this.#index + 1)),
    };
    /** @type {Action} */
    const reveal = { label: (t) => t("hint.show"), run: () => this.#reveal() };
    /** @type {Action} */
    const retry = { label: (t) => t("action.retry"), run: () => this.#pose(this.#index) };
    const mayStop = !this.#answer && this.#mark.move !== "stop";
    const stop = (mayStop && chainNote(state, (move) => this.#check(move))?.actions) || [];
    const isSettled = this.#answer?.isGood || this.#isRevealed;
    return {
      text: this.#remark ?? this.#question,
      actions: this.#failed ? [retry] : [...stop, isSettled ? next : reveal],
      cancel: onDone,
    };
  }

  /** @type {Phrase} */
  #question = (t) => {
    const { side, move } = this.#mark;
    return t(`practice.find.${side}`, { move: moveName(move, t) });
  };

  /** @param {Phrase | null} phrase */
  #say(phrase) {
    if (!phrase) return;
    this.#remark = phrase;
    this.#parts.screen.speak(phrase);
  }

  #reveal() {
    const { best } = this.#mark;
    this.#isRevealed = true;
    this.#say((t) => t("review.better", { move: moveName(best ?? "", t) }));
  }

  /** @param {number} index */
  async #pose(index) {
    const { backend, screen, subject } = this.#parts;
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.#index = index;
    this.#state = this.#answer = this.#remark = null;
    this.#isRevealed = this.#failed = false;
    screen.speak(this.#question);
    const request = { rules: subject.start.rules, position: subject.positions[this.#mark.index] };
    const state = await backend.state(request, { signal }).catch(() => null);
    if (signal.aborted) return;
    this.#state = state;
    this.#failed = state === null;
    if (!state) this.#say((t) => t("analysis.failed"));
    screen.redraw();
  }

  /** @param {string} move */
  async #check(move) {
    const { backend, screen } = this.#parts;
    const { signal } = this.#task;
    const [state, mark] = [this.#state, this.#mark];
    if (!state || this.#answer) return;
    this.#answer = { move };
    screen.redraw();
    const { rules, position } = state;
    const isGood =
      move !== mark.move &&
      (await isAsGood(backend, { rules, position }, mark, move, { signal }).catch(() => null));
    if (signal.aborted) return;
    this.#answer = isGood ? { move, isGood } : null;
    this.#say((t) => {
      if (isGood === null) return t("analysis.failed");
      if (isGood) return t("practice.right", { move: moveName(move, t) });
      const why = move === mark.move ? whyText(mark, t) : t("practice.wrong");
      return sentences(why, t("practice.again"));
    });
  }
}
