/** Where the game is computed, and what that backend can do. */

import { createBackend } from "../backend/index.js";
import { Emitter } from "../emitter.js";
import { namedInAddress } from "./address.js";

/** @import { Info, Mode } from "../backend/types.js" */
/** @import { Screen } from "../modes/types.js" */
/** @import { Settings } from "../storage/settings.js" */

/** Tells its listeners when the player has chosen a backend, in this tab or another. */
export class Computing extends Emitter {
  /** The last that a backend has said. @type {Info | null} */
  info = null;
  #asking;
  #chosen;
  #settings;
  #screen;

  /**
   * @param {string | null} apiUrl
   * @param {Settings} settings
   * @param {Screen} screen
   */
  constructor(apiUrl, settings, screen) {
    super();
    this.#settings = settings;
    this.#screen = screen;
    this.#chosen = settings.values.mode;
    this.hasServer = apiUrl !== null;
    this.backend = createBackend({
      mode: this.#chosen,
      apiUrl,
      onFallback: (_, to) => {
        // A match cannot go on without the server, and says so itself.
        if (namedInAddress()?.kind !== "match") screen.notify((t) => t(`notice.fallback.${to}`));
        this.#asking = this.#ask();
      },
    });
    this.#asking = this.#ask();
    settings.subscribe(() => {
      if (settings.values.mode !== this.#chosen) this.choose(settings.values.mode);
    });
  }

  /** Whether the device has had to take over from the server. */
  get isStandingIn() {
    return this.hasServer && this.backend.mode !== this.#chosen;
  }

  /** Whether the player has chosen that nothing leaves the browser. */
  get keepsToDevice() {
    return this.#chosen === "device";
  }

  /** @param {Mode} mode also ends a fallback, if it is the mode that was chosen before */
  choose(mode) {
    this.#chosen = mode;
    this.backend.setMode(mode);
    this.#asking = this.#ask();
    this.#settings.change({ mode });
    this.emit();
  }

  /** Asks again if no backend has answered yet. */
  refresh() {
    if (!this.info) this.#asking = this.#ask();
  }

  /**
   * Only the perfect level can be missing. Until the backend has spoken, it is trusted to be there.
   * @param {string} level
   * @param {string} rules
   */
  canPlay(level, rules) {
    if (level !== "perfect" || !this.info) return true;
    const { levels, solved = [] } = this.info;
    return rules === "classic" ? levels.includes(level) : solved.includes(rules);
  }

  /** The player's thinking time. A server may allow less, and refuses more. */
  async thinkingMs() {
    const { thinkingMs } = this.#settings.values;
    if (!thinkingMs) return null;
    await this.#asking;
    return this.info && Math.min(thinkingMs, this.info.limits.time_ms);
  }

  async #ask() {
    const { mode } = this.backend;
    // A backend that cannot answer is reported when the game needs it.
    const info = await this.backend.info().catch(() => null);
    if (info && mode === this.backend.mode) this.info = info;
    this.#screen.redraw();
  }
}
