/** @import { Attempt } from "../learn/puzzles/types.js" */
/** @import { Store } from "./store.js" */

/** Lessons learnt and puzzles tried. No entry ever changes, so tabs and imports merge by union. */
export class Progress {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Whether nothing has been learnt or tried yet. */
  get isBlank() {
    return !this.#store.hasAny("lesson") && !this.#store.hasAny("attempt");
  }

  /** @param {string} id a lesson's */
  hasLearnt(id) {
    return this.#store.has("lesson", id);
  }

  /** @param {string} id */
  finishLesson(id) {
    if (!this.hasLearnt(id)) this.#store.set("lesson", id, { at: Date.now() });
  }

  get attempts() {
    return this.#store.all("attempt").map(([, attempt]) => attempt);
  }

  /** @param {Attempt} attempt */
  record(attempt) {
    const name = [attempt.puzzle, attempt.at, attempt.day].filter(Boolean).join(".");
    this.#store.set("attempt", name, attempt);
  }
}
