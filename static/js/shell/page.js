/** Redraws the page when something has changed, shows notices, and speaks to screen readers. */

import { byId, html } from "../dom.js";
import { Notices } from "./notices.js";

/** @import { Translator } from "../translator.js" */
/** @import { Phrase } from "../types.js" */
/** @import { NoticeOptions } from "./notices.js" */

const SPOKEN_KEPT = 8;

export class Page {
  /** Nothing is drawn or said before there is one. @type {Translator | null} */
  translator = null;
  #notices = new Notices(() => this.redraw());
  /** @type {((translator: Translator) => void)[]} */
  #drawers = [({ t }) => this.#notices.draw(t)];
  /** @type {Phrase[]} */
  #unspoken = [];
  #isDue = false;

  /** @param {(translator: Translator) => void} draw only reads: it starts no request */
  onDraw(draw) {
    this.#drawers.push(draw);
    this.redraw();
  }

  /** @returns {Promise<void>} once a screen has been drawn that has all that it needs */
  firstLoaded() {
    return new Promise((resolve) => {
      const look = () => document.querySelector("[data-phase=loading]") || resolve();
      this.onDraw(() => queueMicrotask(look)); // after the other drawers
    });
  }

  /** Changes that are made together are drawn once. */
  redraw() {
    if (!this.#isDue) queueMicrotask(() => this.#draw());
    this.#isDue = true;
  }

  /** @param {Phrase} phrase is read to a screen reader, and not shown */
  speak(phrase) {
    this.#unspoken.push(phrase);
    this.redraw();
  }

  /**
   * Shows a message that is not about the position.
   * @param {Phrase} phrase
   * @param {NoticeOptions} [options]
   */
  notify(phrase, options) {
    this.#notices.add(phrase, options);
    this.speak(phrase);
  }

  #draw() {
    this.#isDue = false;
    const { translator } = this;
    if (!translator) return;
    for (const draw of this.#drawers) draw(translator);
    const log = byId("speech");
    log.append(...this.#unspoken.splice(0).map((phrase) => html("p", {}, phrase(translator.t))));
    while (log.childElementCount > SPOKEN_KEPT) log.firstElementChild?.remove();
  }
}
