/** Where the game is computed, and what that backend can do. */

import { createBackend } from "../backend/index.js";
import { Emitter } from "../emitter.js";

/** @import { Info, Mode } from "../backend/types.js" */
/** @import { Storage } from "../storage/index.js" */
/** @import { Prompt } from "../types.js" */
/** @import { Page } from "./page.js" */

/** Tells its listeners when the player has chosen a backend, in this tab or another. */
export class BackendSelector extends Emitter {
  /** The last that a backend has said. @type {Info | null} */
  info = null;
  #asking;
  #chosen;
  #settings;
  #page;
  #notice = new AbortController();

  /**
   * @param {string | null} apiUrl
   * @param {Storage["settings"]} settings
   * @param {Page} page
   */
  constructor(apiUrl, settings, page) {
    super();
    this.#settings = settings;
    this.#page = page;
    this.#chosen = settings.values.mode;
    this.hasServer = apiUrl !== null;
    this.backend = createBackend({
      mode: this.#chosen,
      apiUrl,
      onFallback: (_, to) => {
        this.#notice.abort();
        this.#notice = new AbortController();
        const { signal } = this.#notice;
        if (to === "device") page.notify((t) => t("notice.fallback"), { signal });
        this.refresh();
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
    this.#notice.abort();
    this.backend.setMode(mode);
    this.refresh();
    this.#settings.change({ mode });
    this.emit();
  }

  /** Asks what the backend can do now. A server that was away may be back, or have new tables. */
  refresh() {
    this.#asking = this.#ask();
  }

  /** @param {string} rules */
  hasPerfect(rules) {
    const { levels = [], solved = [] } = this.info ?? {};
    return rules === "classic" ? levels.includes("perfect") : solved.includes(rules);
  }

  /** The player's thinking time. A server may allow less, and refuses more. */
  async thinkingMs() {
    const { thinkingMs } = this.#settings.values;
    if (!thinkingMs) return null;
    await this.#asking;
    return this.info && Math.min(thinkingMs, this.info.limits.time_ms);
  }

  /**
   * What a screen says when no backend answers.
   * @param {() => unknown} retry
   * @returns {Prompt}
   */
  failurePrompt(retry) {
    const { mode } = this.backend;
    /** @type {NonNullable<Prompt["actions"]>} */
    const actions = [{ label: (t) => t("action.retry"), run: retry }];
    if (this.hasServer && mode === "device") {
      actions.push({ label: (t) => t("action.use-server"), run: () => this.choose("server") });
    }
    return { text: (t) => t(`prompt.failed.${mode}`), actions };
  }

  async #ask() {
    const { mode } = this.backend;
    // A backend that cannot answer is reported when the game needs it.
    const info = await this.backend.info().catch(() => null);
    if (info && mode === this.backend.mode) this.info = info;
    this.#page.redraw();
  }
}
