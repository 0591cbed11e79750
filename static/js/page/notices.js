/** Short messages at the foot of the window, about anything but the position. */

import { html, whenChanged } from "../dom.js";
import { byId, onClick } from "./elements.js";

/** @import { Action, Phrase, Screen } from "../modes/types.js" */
/** @import { Translate } from "../translator.js" */
/** @typedef {{id: number, phrase: Phrase, action?: Action}} Notice */

const SHOWN_MS = 12_000;

export class Notices {
  /** @type {Notice[]} */
  #shown = [];
  #count = 0;
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * @param {Phrase} phrase
   * @param {Action} [action] with one, the notice stays until it is dealt with
   */
  add(phrase, action) {
    const id = this.#count++;
    this.#shown.push({ id, phrase, action });
    if (!action) setTimeout(() => this.#dismiss((other) => other.id === id), SHOWN_MS);
  }

  /** @param {Translate} t */
  draw(t) {
    // A repeated message shows once.
    const byText = new Map(this.#shown.map((notice) => [notice.phrase(t), notice]));
    this.#draw([...byText], t);
  }

  #draw = whenChanged((/** @type {[string, Notice][]} */ notices, /** @type {Translate} */ t) => {
    byId("notices").replaceChildren(
      ...notices.map(([text, { action }]) => {
        const dismiss = () => this.#dismiss((other) => other.phrase(t) === text);
        const close = html("button", { class: "plain", "aria-label": t("action.close") }, "×");
        const buttons = [onClick(close, dismiss)];
        if (action) {
          const run = () => {
            dismiss();
            action.run();
          };
          buttons.unshift(onClick(html("button", {}, action.label(t)), run));
        }
        return html("div", { class: "notice" }, html("p", {}, text), ...buttons);
      }),
    );
  });

  /** @param {(notice: Notice) => boolean} isMeant */
  #dismiss(isMeant) {
    this.#shown = this.#shown.filter((notice) => !isMeant(notice));
    this.#screen.redraw();
  }
}
