/** Decides when the page asks the server again, through sleep and changes of network. */

/** One serves the whole page. */
export class Pacer {
  #round = new AbortController();
  #tabs = new BroadcastChannel("foxgeese-matches");
  #isLatestTab = false;

  constructor() {
    for (const type of ["online", "offline", "visibilitychange"]) {
      addEventListener(type, () => this.wake());
    }
    this.#tabs.onmessage = () => {
      const wasWaiting = this.#isLatestTab && document.hidden;
      this.#isLatestTab = false;
      if (wasWaiting) this.wake();
    };
  }

  /** Aborted when whatever is being waited for should be asked for afresh. */
  get signal() {
    return this.#round.signal;
  }

  /** A browser has six connections to a host, so of the hidden tabs only the latest long-polls. */
  get mayLongPoll() {
    return this.#isLatestTab || !document.hidden;
  }

  /** Ends every pause and long poll. */
  wake() {
    if (!document.hidden) {
      this.#isLatestTab = true;
      this.#tabs.postMessage(null);
    }
    const old = this.#round;
    this.#round = new AbortController();
    old.abort();
  }

  /** @type {(ms: number) => Promise<void>} */
  pause(ms) {
    const { signal } = this;
    return new Promise((resolve) => {
      const timer = setTimeout(end, ms);
      signal.addEventListener("abort", end);
      function end() {
        clearTimeout(timer);
        signal.removeEventListener("abort", end);
        resolve();
      }
    });
  }
}
