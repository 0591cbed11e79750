/** The engine's view of one position, which deepens while the player watches. */

/** @import { Analysis, Backend, State } from "../../backend/types.js" */

export class LiveAnalysis {
  /** @type {"idle" | "running" | "failed"} */
  phase = "idle";
  /** @type {State | null} */
  #state = null;
  /** By position, so that stepping away loses no depth. @type {Map<string, Analysis>} */
  #deepest = new Map();
  #run = new AbortController();
  #backend;
  #redraw;

  /**
   * @param {Backend} backend
   * @param {() => void} redraw
   */
  constructor(backend, redraw) {
    this.#backend = backend;
    this.#redraw = redraw;
  }

  get reply() {
    return this.#deepest.get(this.#state?.position ?? "") ?? null;
  }

  /** More search can tell nothing once every move's distance to the end is proved. */
  get canDeepen() {
    const isProved = this.reply?.moves.every(({ win_in }) => win_in !== null);
    return this.#state !== null && this.phase !== "running" && !isProved;
  }

  /** @param {State | null} state always under the same rules; null ends the analysis */
  follow(state) {
    this.stop();
    this.#state = state;
    return this.#search(false);
  }

  /** Goes on for as long as the backend allows, or until `stop`. */
  deepen() {
    this.stop();
    return this.#search(true);
  }

  stop() {
    this.#run.abort();
    this.phase = "idle";
    this.#redraw();
  }

  /** @param {boolean} resume */
  async #search(resume) {
    if (!this.#state) return;
    const { rules, position } = this.#state;
    this.#run = new AbortController();
    const { signal } = this.#run;
    this.phase = "running";
    /** @param {Analysis} reply from a backend that had to start again, it waits until as deep */
    const onProgress = (reply) => {
      if (signal.aborted || reply.depth < (this.reply?.depth ?? 0)) return;
      this.#deepest.set(position, reply);
      this.#redraw();
    };
    try {
      const time_ms = resume ? (await this.#backend.info({ signal })).limits.time_ms : null;
      const request = { rules, position, time_ms };
      onProgress(await this.#backend.analysis(request, { signal, onProgress, resume }));
      if (!signal.aborted) this.phase = "idle";
    } catch {
      if (!signal.aborted) this.phase = "failed";
    }
    this.#redraw();
  }
}
