/** Getting text out of the page and into it. */

import { html } from "../dom.js";
import { field, onClick } from "./elements.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A time's date in the player's time zone, as 2031-12-24.
 * @param {number} time
 */
export function dayOf(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Copies a field's text. Where that is not allowed, it is left selected for the player to copy.
 * @param {HTMLInputElement} source
 */
export async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard object, but the older command works there.
    source.focus();
    source.select();
    return document.execCommand("copy");
  }
}

/**
 * Makes a button open the file input whose id is the button's with "-file" added.
 * @param {string} id
 * @param {(file: File) => unknown} receive
 */
export function onFile(id, receive) {
  const input = field(`${id}-file`);
  onClick(id, () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await receive(file);
    input.value = ""; // So that the same file can be chosen again.
  });
}
