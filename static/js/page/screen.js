/** Redraws the page when something has changed, and speaks to screen readers. */

import { html } from "../dom.js";
import { byId } from "./elements.js";
import { Notices } from "./notices.js";

/** @import { Action, Phrase, Screen } from "../modes/types.js" */
/** @import { Translator } from "../translator.js" */

const SPOKEN_KEPT = 8;

/** @implements {Screen} */
export class PageScreen {
  /** Nothing is drawn or said before there is one. @type {Translator | null} */
  translator = null;
  /** Gives the keyboard somewhere to go on from when the focused control goes away. */
  onFocusLost = () => {};
  #notices = new Notices(this);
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

  /** Changes that are made together are drawn once. */
  redraw() {
    if (!this.#isDue) queueMicrotask(() => this.#draw());
    this.#isDue = true;
  }

  /** @param {Phrase} phrase */
  speak(phrase) {
    this.#unspoken.push(phrase);
    this.redraw();
  }

  /**
   * @param {Phrase} phrase
   * @param {Action} [action]
   */
  notify(phrase, action) {
    this.#notices.add(phrase, action);
    this.speak(phrase);
  }

  #draw() {
    this.#isDue = false;
    const { translator } = this;
    if (!translator) return;
    const focused = document.activeElement;
    for (const draw of this.#drawers) draw(translator);

    const log = byId("speech");
    log.append(...this.#unspoken.splice(0).map((phrase) => html("p", {}, phrase(translator.t))));
    while (log.childElementCount > SPOKEN_KEPT) log.firstElementChild?.remove();

    const gone = focused && (!focused.isConnected || focused.closest("[hidden]"));
    const rehomed = document.activeElement !== focused && document.activeElement !== document.body;
    if (gone && !rehomed) this.onFocusLost();
  }
}
