/** Getting text out of the page and into it. */

import { html } from "../dom.js";
import { field, onClick } from "./elements.js";

/** @import { Screen } from "../modes/types.js" */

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
 * Opens the device's share sheet or, where there is none, copies the link.
 * @param {string} url
 * @param {Screen} screen
 */
export async function shareLink(url, screen) {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  const focused = document.activeElement;
  const source = document.body.appendChild(html("input", { class: "offstage", value: url }));
  const copied = await copy(source);
  source.remove();
  if (focused instanceof HTMLElement) focused.focus();
  screen.notify((t) => (copied ? t("link.copied") : url));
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
