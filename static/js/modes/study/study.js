/** The mode in which moves are tried and valued. Nothing done here changes a game. */

import { hopBetween, sketch, sketchAfter } from "../../game/line.js";
import { stepOf } from "../../game/notation.js";
import { Node } from "../../game/tree.js";
import { endingText, moveText, sentences } from "../../game/words.js";
import { boardView, chainNote, moveBetween, whyNotPicked, whyRefused } from "../moving.js";
import { Review } from "./review.js";

/** @import { Backend, MoveAnalysis, State } from "../../backend/types.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Action, Mode, Note, Phrase, Scene, Screen } from "../types.js" */

/**
 * What is studied: a game, or a position that was set up.
 * @typedef {object} Subject
 * @property {string} id
 * @property {State} start
 * @property {string[]} moves
 * @property {string[]} positions the one before each move and after the last
 * @property {Record<string, string>} comments
 * @property {boolean} finished
 * @property {(moves: string[]) => unknown} playFrom makes a game of a line
 */

/** @implements {Mode} */
export class Study {
  /** Every legal move of the position on show, best first. @type {MoveAnalysis[] | null} */
  verdicts = null;
  /** Whether the position on show could not be analysed. */
  failed = false;

  #backend;
  #screen;
  #subject;
  /** The subject's own moves, from the root. @type {Node[]} */
  #mainLine = [];
  #cursor;
  #isActive = false;
  /** The backend's word on the position on show. @type {State | null} */
  #state = null;
  /** The position after a tried move, until the backend has confirmed it. @type {State | null} */
  #pending = null;
  /** @type {Phrase | null} */
  #remark = null;
  #task = new AbortController();

  /**
   * @param {Backend} backend
   * @param {Screen} screen
   * @param {Subject} subject
   */
  constructor(backend, screen, subject) {
    this.#backend = backend;
    this.#screen = screen;
    this.#subject = subject;
    this.#cursor = new Node(subject.start.position);
    this.review = new Review(backend, screen);
    this.follow(subject);
  }

  get subject() {
    return this.#subject;
  }

  /** The number of the subject's moves that lead to the position on show, or to its line. */
  get ply() {
    return this.#cursor.path.filter((node, ply) => node === this.#mainLine[ply]).length - 1;
  }

  /** The moves tried since the line left the subject's, and on to that line's end. */
  get tried() {
    return this.#isTrying ? this.#lineEnd.path.slice(this.ply + 1) : [];
  }

  get cursor() {
    return this.#cursor;
  }

  /** The subject's own move from the position on show. */
  get played() {
    return this.#isTrying ? undefined : this.#subject.moves[this.ply];
  }

  get state() {
    return this.#state ?? this.#pending ?? sketch(this.#subject.start, this.#cursor.position);
  }

  /**
   * Keeps up with the subject. The tried lines stay for as long as it is the same one.
   * @param {Subject} subject
   */
  follow(subject) {
    const { id, start, moves, positions } = subject;
    const isSame = id === this.#subject.id && start.position === this.#subject.start.position;
    const wasAtEnd = this.#mainLine.length === 0 || this.#cursor === this.#mainLine.at(-1);
    let node = isSame ? this.#cursor.path[0] : new Node(start.position);
    this.#subject = subject;
    this.#mainLine = [node];
    for (const [ply, move] of moves.entries()) {
      node = node.follow(move, positions[ply + 1]);
      this.#mainLine.push(node);
    }
    if (!isSame || (wasAtEnd && node !== this.#cursor)) this.#show(node);
  }

  /** @param {number} ply a line that was being tried from there is taken up again */
  enter(ply) {
    this.#isActive = true;
    this.#show(ply === this.ply ? this.#cursor : this.#nodeAt(ply));
  }

  leave() {
    this.#isActive = false;
    this.#task.abort();
  }

  /** @param {Node | number} target a node of the tree, or a number of the subject's moves */
  goTo(target) {
    const node = target instanceof Node ? target : this.#nodeAt(target);
    this.#show(node);
    const hop = node.parent && hopBetween(node.move, node.parent.position, node.position);
    this.#screen.speak((t) => sentences(hop && moveText(hop, t), this.#status(t)));
  }

  /** Asks again about the position on show. */
  retry() {
    this.#show(this.#cursor);
  }

  /** @param {string} move a legal one in the position on show */
  async try(move) {
    const from = this.#cursor;
    const request = { rules: this.state.rules, position: from.position, move };
    if (this.#pending) return;
    this.#pending = sketchAfter(this.state, move);
    this.#state = this.verdicts = null;
    const signal = this.#begin();
    try {
      const known = from.children.get(move) ?? (await this.#backend.move(request, { signal }));
      signal.throwIfAborted();
      this.goTo(from.follow(move, known.position));
    } catch {
      if (!signal.aborted) this.retry();
    }
  }

  /** @type {Mode["onMove"]} */
  async onMove(from, to) {
    const state = this.#state;
    if (!state) return this.#say((t) => t("refused.busy"));
    const move = moveBetween(state, from, to);
    if (move) return this.try(move);
    const refusal = await whyRefused(this.#backend, state, from, to);
    if (state === this.#state) this.#say(refusal);
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    if (!this.state.outcome) this.#say(whyNotPicked(this.state, point));
  }

  /** @returns {Scene} */
  scene() {
    const { state } = this;
    const { parent, moves, path } = this.#cursor;
    const next = this.#next(this.#cursor);
    const turningPoint = this.review.turningPointAt(this.#subject, this.ply);
    const better = !this.#isTrying && turningPoint && stepOf(turningPoint.best.move);
    const verdicts = (this.verdicts ?? []).flatMap(({ move, value, exact }) => {
      const step = stepOf(move);
      return step ? [{ ...step, value, exact }] : [];
    });
    return {
      phase: this.#state || this.failed ? "ready" : "waiting",
      state,
      board: {
        ...boardView(state, moves, state.outcome ? null : state.turn),
        ...(better ? { arrows: [better] } : { verdicts }),
      },
      status: (t) => this.#status(t),
      side: state.outcome?.winner ?? state.turn,
      note: this.#note(),
      commands: {
        undo: this.#isTrying && parent && (() => this.goTo(parent)),
        redo: this.#isTrying && next && (() => this.goTo(next)),
        "go-first": parent && (() => this.goTo(path[0])),
        "go-back": parent && (() => this.goTo(parent)),
        "go-forward": next && (() => this.goTo(next)),
        "go-last": next && (() => this.goTo(this.#lineEnd)),
      },
    };
  }

  get #isTrying() {
    return this.#cursor !== this.#mainLine[this.#cursor.path.length - 1];
  }

  get #lineEnd() {
    let end = this.#cursor;
    for (let node = this.#next(end); node; node = this.#next(node)) end = node;
    return end;
  }

  /**
   * The subject's own move where there is one, and else the one last tried.
   * @param {Node} node
   * @returns {Node | undefined}
   */
  #next(node) {
    const ply = this.#mainLine.indexOf(node);
    return ply < 0 ? [...node.children.values()].at(-1) : this.#mainLine[ply + 1];
  }

  /** @param {number} ply */
  #nodeAt(ply) {
    return this.#mainLine[Math.min(ply, this.#mainLine.length - 1)];
  }

  /** @param {Translate} t */
  #status(t) {
    if (this.#isTrying) return t("status.trying");
    const of = this.#subject.moves.length;
    return of > 0 ? t("status.browsing", { ply: this.ply, of }) : t("tool.analysis");
  }

  /** @returns {Note} */
  #note() {
    const { state, ply } = this;
    const { comments, finished, moves, playFrom } = this.#subject;
    const { outcome } = state;
    const chain = chainNote(state, (move) => this.try(move));
    const isLast = !this.#isTrying && ply === moves.length;
    /** @type {Action} */
    const playOn = {
      label: (t) => (isLast && !finished ? t("action.play-on") : t("action.from-here")),
      run: () => playFrom(this.#cursor.moves),
    };
    /** @type {Phrase} */
    const usual = (t) => {
      if (outcome) return endingText(outcome, t);
      return (!this.#isTrying && comments[ply]) || t("prompt.trying");
    };
    return {
      text: this.#remark ?? chain?.text ?? usual,
      actions: [...(chain?.actions ?? []), ...(outcome ? [] : [playOn])],
    };
  }

  /** @param {Phrase | null} phrase */
  #say(phrase) {
    if (!phrase) return;
    this.#remark = phrase;
    this.#screen.speak(phrase);
    this.#screen.redraw();
  }

  #begin() {
    this.#task.abort();
    this.#task = new AbortController();
    this.#screen.redraw();
    return this.#task.signal;
  }

  /** @param {Node} node */
  async #show(node) {
    const signal = this.#begin();
    this.#cursor = node;
    this.#state = this.#pending = this.verdicts = this.#remark = null;
    this.failed = false;
    if (!this.#isActive) return;
    const request = { rules: this.#subject.start.rules, position: node.position };
    try {
      const state = await this.#backend.state(request, { signal });
      signal.throwIfAborted();
      this.#state = state;
      this.#screen.redraw();
      if (state.outcome) return;
      const { moves } = await this.#backend.analysis(request, { signal });
      signal.throwIfAborted();
      this.verdicts = moves;
    } catch {
      if (signal.aborted) return;
      this.failed = true;
    }
    this.#screen.redraw();
  }
}
