/** Short messages at the top of the window, about anything but the position. */

import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { byId } from "../dom.js";
import { button, iconButton } from "../ui/controls.js";

/** @import { Translate } from "../translator.js" */
/** @import { Action, Phrase } from "../types.js" */

/**
 * @typedef {object} NoticeOptions
 * @property {Action} [action] with one, the notice stays until it is dealt with
 * @property {AbortSignal} [signal] takes the notice away once it has stopped being true
 */
/** @typedef {{phrase: Phrase, action?: Action}} Notice */

const SHOWN_MS = 12_000;

export class Notices {
  /** @type {Set<Notice>} */
  #shown = new Set();
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /**
   * @param {Phrase} phrase
   * @param {NoticeOptions} [options]
   */
  add(phrase, { action, signal } = {}) {
    const notice = { phrase, action };
    if (!signal?.aborted) this.#shown.add(notice);
    signal?.addEventListener("abort", () => this.#dismiss(notice));
    if (!action) setTimeout(() => this.#dismiss(notice), SHOWN_MS);
  }

  /** @param {Translate} t */
  draw(t) {
    // A repeated message replaces the earlier one.
    const byText = new Map([...this.#shown].map((notice) => [notice.phrase(t), notice]));
    this.#shown = new Set(byText.values());
    const rows = repeat(
      byText,
      ([text]) => text,
      ([text, notice]) => {
        const { action } = notice;
        const dismiss = () => this.#dismiss(notice);
        const run = () => {
          dismiss();
          action?.run();
        };
        return html`<div class="notice">
          <p>${text}</p>
          <div class="answers">${action && button({ label: action.label(t), run })}</div>
          ${iconButton({ icon: "close", label: t("action.close"), run: dismiss })}
        </div>`;
      },
    );
    render(rows, byId("notices"));
  }

  /** @param {Notice} notice */
  #dismiss(notice) {
    this.#shown.delete(notice);
    this.#redraw();
  }
}
