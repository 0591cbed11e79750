/** Keys that work anywhere outside a form field. None of them can lose a game. */

/** @import { App, Command, Screen } from "./types.js" */

/**
 * @param {App} app
 * @param {() => Screen} currentScreen
 */
export function mountShortcuts({ storage: { settings } }, currentScreen) {
  const flip = () => settings.change({ flipped: !settings.values.flipped });

  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const commands = currentScreen().commands?.();
    if (!commands || defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (target instanceof Element && target.closest("input, select, textarea, dialog")) return;
    /** @type {Record<string, Command>} */
    const arrows = { ArrowLeft: commands.back, ArrowRight: commands.forward };
    /** @type {Record<string, Command>} */
    const letters = { u: commands.undo, r: commands.redo, h: commands.hint, f: flip };
    // A held letter would take back the whole game.
    const takesLetter = settings.values.shortcuts && !event.repeat;
    const command = arrows[key] ?? (takesLetter && letters[letterOf(event)]);
    if (!command) return;
    event.preventDefault();
    command();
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
