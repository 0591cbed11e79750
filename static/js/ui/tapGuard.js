/**
 * The second tap of a double tap does the same thing again, or nothing. If a tap brings something
 * else under the finger, a small invisible shield lies over that for a moment.
 */

import { html } from "../dom.js";

export const DOUBLE_TAP_MS = 450;
const CONTROLS = "a, button, label, summary, select, input, textarea, dialog";

/** @type {(element: Element | null | undefined) => string} */
const meaningOf = (element) => `${element?.textContent} ${element?.getAttribute("href")}`;

/** @returns {() => void} to be called after each redraw */
export function guardTaps() {
  const shield = html("div", { class: "tap-shield" });
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  /** @type {{x: number, y: number, control: Element, meaning: string} | null} */
  let tap = null;
  let timer = 0;

  function check() {
    if (!tap) return;
    shield.remove();
    const { x, y, control, meaning } = tap;
    const under = document.elementFromPoint(x, y)?.closest(CONTROLS);
    if (under === control && meaningOf(control) === meaning) return;
    shield.style.translate = `${x}px ${y}px`;
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
  }

  /** @param {MouseEvent} event */
  function note({ target, detail, clientX: x, clientY: y }) {
    const control = target !== shield && target instanceof Element && target.closest(CONTROLS);
    const isByKeyboard = detail === 0;
    if (!control || isByKeyboard || !control.contains(document.elementFromPoint(x, y))) return;
    tap = { x, y, control, meaning: meaningOf(control) };
    // Some taps move things with no redraw, as one on <summary> does.
    requestAnimationFrame(check);
    clearTimeout(timer);
    timer = setTimeout(() => {
      tap = null;
      shield.remove();
    }, DOUBLE_TAP_MS);
  }

  document.addEventListener("click", note, { capture: true });
  return check;
}
