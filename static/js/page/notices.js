/** Short messages at the top of the page, about anything but the game itself. */

import { html, whenChanged } from "../dom.js";
import { byId, onClick } from "./elements.js";

/** @import { Translate } from "../translator.js" */
/** @import { App } from "./app.js" */
/** @typedef {(t: Translate) => string} Phrase Worded when drawn, so it follows the language. */
/** @typedef {{label: Phrase, run: () => unknown}} Action */
/** @typedef {{phrase: Phrase, action?: Action, spoken?: boolean}} Notice */

const SHOWN_MS = 12_000;

export class Notices {
  /** @type {Notice[]} */
  #shown = [];
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {Phrase} phrase
   * @param {Action} [action] with one, the notice stays until it is dealt with
   */
  show(phrase, action) {
    const { t } = this.#app;
    const same = !action && this.#shown.find((other) => other.phrase(t) === phrase(t));
    if (same) {
      same.spoken = false;
    } else {
      const notice = { phrase, action };
      this.#shown.push(notice);
      if (!action) setTimeout(() => this.#dismiss(notice), SHOWN_MS);
    }
    // Later, since storage may report trouble in the middle of a redraw.
    queueMicrotask(() => this.#app.render());
  }

  render() {
    const { t } = this.#app;
    for (const notice of this.#shown.filter(({ spoken }) => !spoken)) {
      notice.spoken = true;
      this.#app.speak(notice.phrase(t));
    }
    this.#draw(this.#shown.map(({ phrase }) => phrase(t)));
  }

  #draw = whenChanged((/** @type {string[]} */ _texts) => {
    byId("notices").replaceChildren(...this.#shown.map((notice) => this.#build(notice)));
  });

  /** @param {Notice} notice */
  #build(notice) {
    const { t } = this.#app;
    const { phrase, action } = notice;
    const close = html("button", { class: "plain", "aria-label": t("action.close") }, "×");
    const buttons = [onClick(close, () => this.#dismiss(notice))];
    if (action) {
      const run = () => {
        this.#dismiss(notice);
        action.run();
      };
      buttons.unshift(onClick(html("button", {}, action.label(t)), run));
    }
    return html("div", { class: "notice" }, html("p", {}, phrase(t)), ...buttons);
  }

  /** @param {Notice} notice */
  #dismiss(notice) {
    this.#shown = this.#shown.filter((other) => other !== notice);
    this.#app.render();
  }
}
