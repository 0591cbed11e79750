/** Keys that work anywhere outside a form field. None of them can lose a game. */

import { byId } from "./elements.js";

/** @import { App } from "./app.js" */

/** The button that each key presses. @type {Record<string, string>} */
const BUTTONS = {
  ArrowLeft: "go-back",
  ArrowRight: "go-forward",
  u: "undo",
  r: "redo",
  h: "hint",
  f: "flip",
};

/** @param {App} app */
export function mountShortcuts(app) {
  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey || app.tool === "setup") return;
    if (target instanceof Element && target.closest("input, select, textarea, dialog")) return;
    const isLetter = key?.length === 1;
    const button = BUTTONS[isLetter ? key.toLowerCase() : key];
    if (!button || (isLetter && !app.settings.shortcuts)) return;
    event.preventDefault();
    byId(button).click();
  });
}
