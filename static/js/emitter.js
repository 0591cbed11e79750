/**
 * Something that others can listen to.
 * @template [Event=void]
 */
export class Emitter {
  /** @type {Set<(event: Event) => void>} */
  #listeners = new Set();

  /**
   * @param {(event: Event) => void} listener
   * @param {AbortSignal} [signal] ends the subscription
   */
  subscribe(listener, signal) {
    if (!signal?.aborted) this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @param {Event} event */
  emit(event) {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
