/** Keys that work anywhere outside a form field. None of them can lose a game. */

/** @import { Command } from "../modes/types.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Stage } from "./stage.js" */

/** @param {{stage: Stage, settings: Settings}} parts */
export function mountShortcuts({ stage, settings }) {
  const run = (/** @type {Command} */ command) => () => stage.run(command);
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: run("go-back"),
    ArrowRight: run("go-forward"),
    Escape: () => stage.mode.scene().note?.cancel?.(),
  };
  /** @type {Record<string, () => void>} */
  const letters = {
    u: run("undo"),
    r: run("redo"),
    h: run("hint"),
    f: () => settings.change({ flipped: !settings.values.flipped }),
  };

  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey) return;
    const busy = key === "Escape" ? "dialog" : "input, select, textarea, dialog";
    if (target instanceof Element && target.closest(busy)) return;
    const action = keys[key] ?? (settings.values.shortcuts && letters[letterOf(event)]);
    if (!action) return;
    event.preventDefault();
    // A held letter would take back the whole game.
    if (!event.repeat || key in keys) action();
  });
}

/**
 * On a layout of another alphabet, the Latin letter that shares the key.
 * @param {KeyboardEvent} event
 */
function letterOf({ key = "", code }) {
  const isForeign = /^(?!\p{Script=Latin})\p{L}$/u.test(key);
  return (isForeign ? code.replace("Key", "") : key).toLowerCase();
}
