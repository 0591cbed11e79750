/** The mode in which moves are tried and valued. Nothing done here changes a game. */

import { lineStartsBefore } from "../../backend/review.js";
import { hopBetween, sketch, sketchAfter } from "../../game/line.js";
import { stepOf } from "../../game/notation.js";
import { Tree } from "../../game/tree.js";
import { endingText, moveText, sentences } from "../../game/words.js";
import { sleep } from "../../sleep.js";
import { boardView, chainNote, playOrRefuse, whyNotPicked } from "../moving.js";
import { LiveAnalysis } from "./analysis.js";
import { markText, Review } from "./review.js";

/** @import { ReviewedMove } from "../../backend/reviewer/types.js" */
/** @import { SwitchingBackend, Side, State } from "../../backend/types.js" */
/** @import { Node } from "../../game/tree.js" */
/** @import { Translate } from "../../translator.js" */
/** @import { Action, Mode, Note, Phrase, Scene, Screen } from "../types.js" */

/**
 * What is studied: a game, or a position that was set up.
 * @typedef {object} Subject
 * @property {string} id
 * @property {boolean} isGame
 * @property {State} start
 * @property {string[]} moves
 * @property {string[]} positions the one before each move and after the last
 * @property {Record<string, string>} comments
 * @property {boolean} finished
 * @property {readonly Side[]} learners the sides that people played
 * @property {(moves: string[]) => unknown} playFrom makes a game of a line
 */

/** How long each position of a line stands when it is played out. */
const BEAT_MS = 900;

/** @implements {Mode} */
export class Study {
  #backend;
  #screen;
  #subject;
  #tree;
  #isActive = false;
  /** The backend's word on the position on show. @type {State | null} */
  #state = null;
  /** The position after a tried move, until the backend has confirmed it. @type {State | null} */
  #pending = null;
  #failed = false;
  /** @type {Phrase | null} */
  #remark = null;
  /** The mark whose line is on the board. @type {{mark: ReviewedMove, nodes: Node[]} | null} */
  #lesson = null;
  #task = new AbortController();

  /**
   * @param {SwitchingBackend} backend
   * @param {Screen} screen
   * @param {Subject} subject
   */
  constructor(backend, screen, subject) {
    this.#backend = backend;
    this.#screen = screen;
    this.#subject = subject;
    this.#tree = new Tree(subject.start.position);
    this.analysis = new LiveAnalysis(backend, screen);
    this.review = new Review(backend, screen);
    this.follow(subject);
  }

  get subject() {
    return this.#subject;
  }

  /** @returns {Readonly<Tree>} */
  get tree() {
    return this.#tree;
  }

  get ply() {
    return this.#subject.isGame ? this.#tree.ply : Infinity;
  }

  get state() {
    return this.#state ?? this.#pending ?? sketch(this.#subject.start, this.#tree.cursor.position);
  }

  /** Whether the position on show could not be analysed. */
  get failed() {
    return this.#failed || this.analysis.phase === "failed";
  }

  /**
   * Keeps up with the subject. The tried lines stay for as long as it is the same one.
   * @param {Subject} subject
   */
  follow(subject) {
    const { id, start, moves, positions } = subject;
    const isSame = id === this.#subject.id && start.position === this.#subject.start.position;
    if (!isSame) this.#tree = new Tree(start.position);
    const tree = this.#tree;
    const wasAtEnd = tree.cursor === tree.nodeAt(Infinity);
    this.#subject = subject;
    tree.setMainLine(moves, positions.slice(1));
    const end = tree.nodeAt(Infinity);
    if (!isSame || (wasAtEnd && end !== tree.cursor)) this.#show(end);
  }

  /** @param {number} ply a line that was being tried from there is taken up again */
  enter(ply) {
    this.#isActive = true;
    this.#show(ply === this.#tree.ply ? this.#tree.cursor : this.#tree.nodeAt(ply));
  }

  leave() {
    this.#isActive = false;
    this.#begin();
  }

  /** @param {Node} node */
  goTo(node) {
    this.#show(node);
    this.#announce(node);
  }

  /** @param {number} ply leaves any tried line for the subject's own position there */
  goToPly(ply) {
    this.#tree.dropLine();
    this.#lesson = null;
    this.goTo(this.#tree.nodeAt(ply));
  }

  /** Asks again about the position on show. */
  retry() {
    this.#show(this.#tree.cursor);
  }

  /** @param {string[]} moves a legal line from the position on show, whose first move is made */
  async try(moves) {
    if (this.#pending) return;
    const from = this.#tree.cursor;
    const pending = sketchAfter(this.state, moves[0]);
    const signal = this.#begin();
    this.#pending = pending;
    const known = moves.length === 1 && from.children.get(moves[0]);
    const [first] = known
      ? [from.follow(known.move, known.position)]
      : await this.#addLine(from, moves, signal);
    if (first) this.goTo(first);
  }

  /** @param {ReviewedMove} mark its line is played out on the board */
  async showMark(mark) {
    const { index, move, line } = mark;
    const from = this.#tree.nodeAt(index);
    const signal = this.#begin();
    const moves = [...(lineStartsBefore(mark) ? [] : [move]), ...(line ?? [])];
    const nodes = [from, ...(await this.#addLine(from, moves, signal))];
    if (nodes.length === 1) return;
    this.#lesson = { mark, nodes };
    this.#screen.speak((t) => markText(mark, t));
    for (const node of nodes.slice(0, -1)) {
      this.#show(node, false);
      if (node !== from) this.#announce(node);
      // Whatever the player does meanwhile ends the playback.
      const { signal } = this.#task;
      await sleep(BEAT_MS);
      if (signal.aborted) return;
    }
    this.goTo(nodes[nodes.length - 1]);
  }

  /** @type {Mode["onMove"]} */
  async onMove(from, to) {
    const state = this.#state;
    const play = (/** @type {string} */ move) => this.try([move]);
    const refusal = await playOrRefuse(this.#backend, state, { from, to }, play);
    if (state === this.#state) this.#say(refusal);
  }

  /** @type {Mode["onTap"]} */
  onTap(point) {
    if (!this.state.outcome) this.#say(whyNotPicked(this.state, point));
  }

  /** @returns {Scene} */
  scene() {
    const { state } = this;
    const { cursor, ahead, isOnMainLine } = this.#tree;
    const mark = this.#lesson?.mark ?? this.review.markAt(this.#subject, this.#tree.ply);
    const isAtMark = isOnMainLine && mark?.index === this.#tree.ply;
    const better = isAtMark && mark.best && stepOf(mark.best);
    const verdicts = (this.analysis.reply?.moves ?? []).flatMap(({ move, value, exact }) => {
      const step = stepOf(move);
      return step ? [{ ...step, value, exact }] : [];
    });
    const goTo = (/** @type {Node | null | undefined} */ node) => node && (() => this.goTo(node));
    return {
      phase: this.#state || this.#failed ? "ready" : "waiting",
      state,
      board: {
        ...boardView(state, cursor.moves, state.outcome ? null : state.turn),
        ...(better ? { arrows: [better] } : { verdicts }),
      },
      status: (t) => this.#status(t),
      side: state.outcome?.winner ?? state.turn,
      note: this.#note(this.#lesson || isAtMark ? mark : undefined),
      commands: {
        undo: !isOnMainLine && goTo(cursor.parent),
        redo: goTo(ahead[0]),
        "go-first": cursor.parent && (() => this.goToPly(0)),
        "go-back": goTo(cursor.parent),
        "go-forward": goTo(ahead[0]),
        "go-last": goTo(ahead.at(-1)),
      },
    };
  }

  /** @param {Translate} t */
  #status(t) {
    if (!this.#tree.isOnMainLine) return t("status.trying");
    const of = this.#subject.moves.length;
    return of > 0 ? t("status.browsing", { ply: this.#tree.ply, of }) : t("tool.analysis");
  }

  /**
   * @param {ReviewedMove | undefined} mark
   * @returns {Note}
   */
  #note(mark) {
    const { state } = this;
    const { cursor, ply, isOnMainLine } = this.#tree;
    const { comments, finished, moves, playFrom } = this.#subject;
    const { outcome } = state;
    const chain = chainNote(state, (move) => this.try([move]));
    const isLive = isOnMainLine && ply === moves.length && !finished;
    /** @type {Action} */
    const playOn = {
      label: (t) => (isLive ? t("action.play-on") : t("action.from-here")),
      run: () => playFrom(cursor.moves),
    };
    /** @type {Phrase} */
    const usual = (t) => {
      if (mark) return markText(mark, t);
      if (outcome) return endingText(outcome, t);
      return chain?.text(t) || (isOnMainLine && comments[ply]) || t("prompt.trying");
    };
    return {
      text: this.#remark ?? usual,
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

  /** @param {Node} node */
  #announce({ move, parent, position }) {
    const hop = parent && hopBetween(move, parent.position, position);
    this.#screen.speak((t) => sentences(hop && moveText(hop, t), this.#status(t)));
  }

  /** Forgets all that was known of the position on show, or being asked about it. */
  #begin() {
    this.#task.abort();
    this.#task = new AbortController();
    this.#state = this.#pending = this.#remark = null;
    this.#failed = false;
    this.analysis.clear();
    return this.#task.signal;
  }

  /**
   * @param {Node} from
   * @param {string[]} moves
   * @param {AbortSignal} signal
   * @returns {Promise<Node[]>} none if it failed or was overtaken
   */
  async #addLine(from, moves, signal) {
    const request = { rules: this.state.rules, position: from.position, moves, history: true };
    const state = await this.#backend.state(request, { signal }).catch(() => null);
    if (signal.aborted) return [];
    if (!state) this.retry();
    return state?.history ? this.#tree.addLine(from, moves, state.history) : [];
  }

  /**
   * @param {Node} node
   * @param {boolean} analyse
   */
  async #show(node, analyse = true) {
    const signal = this.#begin();
    this.#tree.moveTo(node);
    if (!this.#lesson?.nodes.includes(node)) this.#lesson = null;
    if (!this.#isActive) return;
    const request = { rules: this.#subject.start.rules, position: node.position };
    const state = await this.#backend.state(request, { signal }).catch(() => null);
    if (signal.aborted) return;
    this.#state = state;
    this.#failed = state === null;
    this.#screen.redraw();
    if (analyse && state && !state.outcome) this.analysis.start(state);
  }
}
