/** Getting text out of the page and into it. */

import { html } from "../dom.js";

/** @import { Page } from "../shell/page.js" */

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
 * Copies a text, and says whether that worked.
 * @param {string} text
 * @param {Page} page
 * @param {"records.copied" | "link.copied"} [done]
 */
export async function copy(text, page, done = "records.copied") {
  // Plain HTTP has no clipboard object, but the older command works there.
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  const copied = await written.then(() => true).catch(() => copyBySelecting(text));
  page.notify((t) => (copied ? t(done) : t("records.copy-yourself")));
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const source = html("textarea", { class: "offstage" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(source);
  source.select();
  const copied = document.execCommand("copy");
  source.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * Opens the device's share sheet or, where there is none, copies the link.
 * @param {string} url
 * @param {Page} page
 */
export const shareLink = (url, page) =>
  navigator.share?.({ url }).catch(() => {}) ?? copy(url, page, "link.copied");
