/** The position on show in a tree, and the backend's word on it. */

import { sketch, sketchAfter } from "../../game/line.js";
import { lineOf, lineThrough, movesOf } from "../../game/tree.js";

/** @import { Backend, State } from "../../backend/types.js" */
/** @import { Ply, Tree } from "../../game/tree.js" */

export class Cursor {
  /** The line that stepping follows, from the root to a leaf. @type {Tree[]} */
  line = [];
  /** How many of its moves lead to the position on show. */
  ply = 0;
  /** Whether the backend did not answer. */
  failed = false;
  /** A move that is drawn already, though the tree does not have it yet. @type {string | null} */
  #pending = null;
  /** By position. @type {Map<string, State>} */
  #states = new Map();
  #task = new AbortController();
  #backend;
  #start;
  #onChange;

  /**
   * @param {Backend} backend
   * @param {State} start
   * @param {Tree} tree
   * @param {() => void} onChange
   */
  constructor(backend, start, tree, onChange) {
    this.tree = tree;
    this.#backend = backend;
    this.#start = start;
    this.#onChange = onChange;
    this.#states.set(start.position, start);
  }

  get node() {
    return this.line[this.ply - 1] ?? this.tree;
  }

  get path() {
    return movesOf(this.line.slice(0, this.ply));
  }

  /** Null while the backend has not confirmed what is on show. */
  get confirmed() {
    return this.#pending ? null : (this.#states.get(this.node.position) ?? null);
  }

  get state() {
    const { position } = this.node;
    const state = this.#states.get(position) ?? sketch(this.#start, position);
    return this.#pending ? sketchAfter(state, this.#pending) : state;
  }

  /** Is aborted as soon as anything else is shown. */
  get signal() {
    return this.#task.signal;
  }

  /**
   * @param {string[]} path is cut where the tree ends
   * @param {number} ply
   */
  async show(path, ply) {
    const signal = this.#begin();
    this.line = lineThrough(this.tree, path);
    const stray = this.line.findIndex(({ move }, index) => index < ply && move !== path[index]);
    this.ply = Math.min(stray < 0 ? ply : stray, this.line.length);
    this.#onChange();
    if (this.confirmed) return;
    const request = { rules: this.#start.rules, position: this.node.position };
    await this.#ask(request, signal);
    if (!signal.aborted) this.#onChange();
  }

  /**
   * Plays moves through from the position on show, which stays where it is.
   * @param {string[]} moves
   * @param {boolean} drawsFirst whether to draw the first of them meanwhile
   * @returns {Promise<Ply[] | null>} the line from the root; null if it failed or was overtaken
   */
  async explore(moves, drawsFirst) {
    const signal = this.#begin();
    this.#pending = drawsFirst ? moves[0] : null;
    this.#onChange();
    const { rules } = this.#start;
    const end = await this.#ask(
      { rules, position: this.node.position, moves, history: true },
      signal,
    );
    if (signal.aborted) return null;
    this.#pending = null;
    if (!end) this.#onChange();
    return end && [...this.line.slice(0, this.ply), ...lineOf(moves, end.history ?? [])];
  }

  stop() {
    this.#task.abort();
  }

  #begin() {
    this.#task.abort();
    this.#task = new AbortController();
    this.#pending = null;
    this.failed = false;
    return this.#task.signal;
  }

  /**
   * @param {import("../../backend/types.js").StateRequest} request
   * @param {AbortSignal} signal
   */
  async #ask(request, signal) {
    const state = await this.#backend.state(request, { signal }).catch(() => null);
    if (state) this.#states.set(state.position, state);
    if (!signal.aborted) this.failed = !state;
    return state;
  }
}
