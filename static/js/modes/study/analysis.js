/** The engine's view of one position, which deepens while the player watches. */

/** @import { Analysis, Backend, State } from "../../backend/types.js" */
/** @import { Screen } from "../types.js" */

export class LiveAnalysis {
  /** @type {"idle" | "running" | "failed"} */
  phase = "idle";
  /** @type {{rules: string, position: string} | null} */
  #request = null;
  /** The deepest so far for each position, so that stepping away loses none. @type {Map<string, Analysis>} */
  #deepest = new Map();
  #run = new AbortController();
  #backend;
  #screen;

  /**
   * @param {Backend} backend
   * @param {Screen} screen
   */
  constructor(backend, screen) {
    this.#backend = backend;
    this.#screen = screen;
  }

  get reply() {
    return this.#deepest.get(JSON.stringify(this.#request)) ?? null;
  }

  /** More search can tell nothing once every move's distance to the end is proved. */
  get canDeepen() {
    const isProved = this.reply?.moves.every(({ win_in }) => win_in !== null);
    return this.#request !== null && this.phase !== "running" && !isProved;
  }

  /** @param {State} state */
  start({ rules, position }) {
    this.clear();
    this.#request = { rules, position };
    return this.#search(false);
  }

  /** Goes on for as long as the backend allows, or until `stop`. */
  deepen() {
    return this.#search(true);
  }

  stop() {
    this.#run.abort();
    this.phase = "idle";
    this.#screen.redraw();
  }

  clear() {
    this.stop();
    this.#request = null;
  }

  /** @param {boolean} resume */
  async #search(resume) {
    this.stop();
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.phase = "running";
    /** @param {Analysis} reply a backend that has to start again is not shown until it has caught up */
    const onProgress = (reply) => {
      if (!signal.aborted && reply.depth >= (this.reply?.depth ?? 0)) {
        this.#deepest.set(JSON.stringify(this.#request), reply);
      }
      this.#screen.redraw();
    };
    try {
      const time_ms = resume ? (await this.#backend.info({ signal })).limits.time_ms : null;
      const request = { ...this.#request, time_ms };
      onProgress(await this.#backend.analysis(request, { signal, onProgress, resume }));
      if (!signal.aborted) this.phase = "idle";
    } catch {
      if (!signal.aborted) this.phase = "failed";
    }
    this.#screen.redraw();
  }
}
