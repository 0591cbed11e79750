/** What the settings do to the look of the page. */

import { all, whenChanged } from "../dom.js";

/** @param {import("./types.js").App} app */
export function mountTheme({ page, storage: { settings } }) {
  const root = document.documentElement;
  const draw = whenChanged((/** @type {string} */ theme, /** @type {boolean} */ motion) => {
    root.dataset.theme = theme;
    root.classList.toggle("still", !motion);
    for (const meta of all("meta[name=theme-color]")) {
      meta.dataset.usual ??= meta.getAttribute("content") ?? "";
      const chosen = theme !== "auto" && getComputedStyle(root).getPropertyValue("--paper");
      meta.setAttribute("content", chosen || meta.dataset.usual);
    }
  });
  page.onDraw(() => draw(settings.values.theme, settings.values.motion));
}
