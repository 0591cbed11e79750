/**
 * Something that others can listen to.
 * @template [Event=void]
 */
export class Emitter {
  /** @type {Set<(event: Event) => void>} */
  #listeners = new Set();

  /** @param {(event: Event) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
  }

  /** @param {Event} event */
  emit(event) {
    for (const listener of this.#listeners) listener(event);
  }
}
